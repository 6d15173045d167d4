import java.io.*;
import java.net.*;
import java.nio.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

public class Texts extends Cases {
    static void strings(String text) {
        show("chars", () -> text.chars().sum() + " " + new StringBuilder(text).chars().count());
        show("codePoints", () ->
                new int[][] {text.codePoints().toArray(), new StringBuffer(text).codePoints().toArray()});
        show("buffer", () -> CharBuffer.wrap(text).chars().toArray());
        show("lines", () -> text.lines().toList());
        show("indent", () -> text.indent(2) + text.indent(-1) + text.stripIndent() + '|');
        show("escapes!", () -> text.translateEscapes() + text.describeConstable().isPresent());
        show("url", () -> URLDecoder.decode(URLEncoder.encode(text, "UTF-16BE"), "UTF-16BE").equals(text));
        show("url", () -> URLEncoder.encode(text, StandardCharsets.UTF_8));
    }

    static void characters(int c) {
        show("block", () -> Character.UnicodeBlock.of(c) + " " + Character.UnicodeScript.of(c));
        show("name", () -> Character.getName(c) + " " + Character.codePointOf(Character.getName(c)));
        show("traits", () -> new Object[] {Character.getDirectionality(c), Character.isMirrored(c),
            Character.isIdeographic(c), Character.isUnicodeIdentifierStart(c), Character.isUnicodeIdentifierPart(c),
            Character.isAlphabetic(c)});
    }

    static void patterns() {
        String text = "a\u4e2d\u03b1 (\u0915\u093f, x1=22;\u3042";
        String names = "IsHan InHiragana sc=Grek blk=Devanagari gc=Nd IsIdeographic javaMirrored L1 IsNone";
        for (String name : names.split(" "))
            show(name, () -> text.replaceAll("\\p{" + name + "}", "#"));
        show("graph", () -> text.replaceAll("(?U)\\p{Graph}", "#"));
        Pattern pair = Pattern.compile("(?<key>\\w+)=(\\d+)");
        show("results", () -> pair.matcher("a=1 b=22").results().toList().stream().map(m -> m.group(2)).toList());
        show("split", () -> Pattern.compile(",").splitAsStream(",a,,b,,").toList());
        show("predicate", () -> pair.asMatchPredicate().test("a=1") + " " + pair.asMatchPredicate().test("a=1 "));
        show("first", () -> pair.matcher(text).replaceFirst(m -> m.group(2)));
        String[] patterns = {"ab", "a+", "^a", "b$", "\\bb", "(?<=a)b", "a(?=b)", "(a)\\1", "a\\z", "(?m)^b", "a|ab"};
        for (int i = 0; i < 150; i++) {
            String input = oneOf("ab", "aab", "a\nb", "b ab", "aba");
            Matcher m = Pattern.compile(oneOf(patterns)).matcher(input).region(below(2), input.length() - below(2));
            m.useAnchoringBounds(below(2) == 0).useTransparentBounds(below(2) == 0);
            if (below(4) == 0) m.usePattern(Pattern.compile(oneOf(patterns)));
            int way = below(3);
            boolean found = way == 0 ? m.find() : way == 1 ? m.lookingAt() : m.matches();
            show(m.pattern() + " " + input.replace('\n', 'n') + " " + way, () -> new Object[] {m.regionStart(),
                m.regionEnd(), m.hasAnchoringBounds(), m.hasTransparentBounds(), found ? m.end() : -1, m.hitEnd()});
        }
    }

    static void base64(byte[] bytes) {
        Base64.Encoder encoder = oneOf(Base64.getEncoder(), Base64.getMimeEncoder(),
                Base64.getMimeEncoder(9, new byte[] {'!'}).withoutPadding());
        byte[] text = encoder.encode(bytes);
        show("mime", () -> new String(text) + hex(Base64.getMimeDecoder().decode(text)));
        show("input", () -> Base64.getMimeDecoder().wrap(new ByteArrayInputStream(text)).readAllBytes());
        show("strict", () -> Base64.getDecoder().wrap(new ByteArrayInputStream(text)).readAllBytes());
        show("output", () -> {
            ByteArrayOutputStream sink = new ByteArrayOutputStream();
            try (OutputStream out = encoder.wrap(sink)) {
                out.write(bytes);
            }
            return sink;
        });
        show("hex", () -> HexFormat.ofDelimiter(":").withUpperCase().formatHex(bytes));
        show("hex", () -> HexFormat.of().parseHex(HexFormat.of().formatHex(bytes) + HexFormat.of().toHexDigits(77L)));
    }

    public static void main(String[] args) throws Exception {
        for (String text : new String[] {"", "  caf\u00e9\r\n   b\\t\\101\n\n  ", "\u4e2d \ud83d\ude00\r\\q\n"})
            strings(text);
        for (int c : new int[] {'(', 0xE9, 0x5D0, 0x93F, 0x4E2D, 0x1F600}) characters(c);
        show("arrays", () -> Character.codePointCount("a\ud83d\ude00".toCharArray(), 0, 3));
        patterns();
        for (int size : new int[] {0, 1, 2, 6, 7, 57, 58, 120}) base64(bytes(size));
        for (int i = 0; i < 10; i++) {
            double x = RANDOM.nextDouble() * 9;
            double[] values = {StrictMath.exp(x), StrictMath.pow(x, 1.7), StrictMath.cbrt(x), StrictMath.hypot(x, 3)};
            for (double y : values) show("strict", () -> Double.doubleToLongBits(y));
        }
        URI uri = new URI("https://me@example.org:8080/a/b%20c/../d?q=%C3%A9#top");
        show("uri", () -> new Object[] {uri.getHost(), uri.getPort(), uri.getPath(), uri.getQuery(), uri.normalize(),
            uri.resolve("../x?y"), uri.relativize(uri.resolve("e")), uri.hashCode()});
        show("quoted", () -> new URI("file", null, "/a b/\u00e9", null).toASCIIString());
        show("bad uri!", () -> new URI("a b"));
    }
}
