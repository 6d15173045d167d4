import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

public class Drawing extends Expect {
    static final int MAX = Integer.MAX_VALUE;
    static Image paper;
    static Graphics g;

    static void fresh(int width, int height) {
        paper = Image.createImage(width, height);
        g = paper.getGraphics();
    }

    static void shows(String expected) {
        same(expected, sketch(paper));
        fresh(paper.getWidth(), paper.getHeight());
    }

    public static void main(String[] args) {
        state();
        shapes();
        regions();
        arrays();
        text();
        fonts();
    }

    static void clip(String expected) {
        same(expected, g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight());
    }

    static void state() {
        fresh(10, 8);
        same("0 0 true", g.getColor(), g.getStrokeStyle(), g.getFont() == Font.getDefaultFont());
        g.setColor(0x7F102030);
        same("1056816 16 32 48", g.getColor(), g.getRedComponent(), g.getGreenComponent(), g.getBlueComponent());
        g.setGrayScale(201);
        same("201 c9c9c9", g.getGrayScale(), Integer.toHexString(g.getColor()));
        fails(ARGUMENT, () -> g.setColor(0, 256, 0));
        fails(ARGUMENT, () -> g.setGrayScale(-1));
        fails(ARGUMENT, () -> g.setStrokeStyle(2));
        g.translate(3, 1);
        g.translate(-1, 0);
        same("2 1", g.getTranslateX(), g.getTranslateY());
        clip("-2 -1 10 8");
        g.clipRect(1, 1, MAX, 2);
        clip("1 1 7 2");
        g.clipRect(0, 2, 4, 9);
        clip("1 2 3 1");
        g.setClip(-50, -50, 52, 53);
        clip("-2 -1 4 4");
        g.setClip(MAX, 0, MAX, -5);
        same("0 0", g.getClipWidth(), g.getClipHeight());
    }

    static void shapes() {
        fresh(5, 3);
        g.setColor('x');
        g.translate(1, 0);
        g.drawRect(0, 0, 3, 2);
        shows(".xxxx .x..x .xxxx");
        g.setColor('x');
        g.setClip(1, 1, 2, 9);
        g.fillRect(-MAX / 2, -9, MAX, MAX);
        shows("..... .xx.. .xx..");
        g.setColor('x');
        g.setStrokeStyle(Graphics.DOTTED);
        g.drawLine(0, 0, MAX, 0);
        g.fillTriangle(0, 1, 1, 2, 0, 2);
        shows("x.x.x x.... xx...");
        fresh(5, 5);
        g.setColor('o');
        g.fillArc(0, 0, 4, 4, 90, 90);
        g.setColor('x');
        g.drawArc(0, 0, 4, 4, 0, -90);
        shows(".o... oo... ....x ....x ..xx.");
        g.setColor('o');
        g.fillRoundRect(0, 0, 4, 4, 4, 4);
        g.setColor('x');
        g.drawRoundRect(0, 0, 4, 4, 4, 4);
        shows(".xxx. xooox xooox xoo.x .xxx.");
    }

    static void turned(int transform, String expected) {
        Image source = image(".... .abc .def");
        Image part = Image.createImage(source, 1, 1, 3, 2, transform);
        same(expected, sketch(part));
        fresh(part.getWidth(), part.getHeight());
        g.drawRegion(source, 1, 1, 3, 2, transform, part.getWidth(), part.getHeight(), Graphics.RIGHT | Graphics.BOTTOM);
        shows(expected);
    }

    static void regions() {
        turned(Sprite.TRANS_NONE, "abc def");
        turned(Sprite.TRANS_ROT90, "da eb fc");
        turned(Sprite.TRANS_ROT180, "fed cba");
        turned(Sprite.TRANS_ROT270, "cf be ad");
        turned(Sprite.TRANS_MIRROR, "cba fed");
        turned(Sprite.TRANS_MIRROR_ROT90, "fc eb da");
        turned(Sprite.TRANS_MIRROR_ROT180, "def abc");
        turned(Sprite.TRANS_MIRROR_ROT270, "ad be cf");

        Image source = image("a-c def");
        fresh(4, 3);
        g.drawImage(source, 2, 2, Graphics.HCENTER | Graphics.VCENTER);
        g.translate(1, 1);
        g.copyArea(0, 0, 3, 2, -1, -1, 0);
        shows("a.c. defc .def");
        fails(NULL, () -> g.drawImage(null, 0, 0, 0));
        fails(ARGUMENT, () -> g.drawImage(source, 0, 0, Graphics.LEFT | Graphics.BASELINE));
        fails(ARGUMENT, () -> g.drawImage(source, 0, 0, Graphics.LEFT));
        fails(ARGUMENT, () -> g.drawRegion(source, 1, 0, MAX, 1, 0, 0, 0, 0));
        fails(ARGUMENT, () -> g.drawRegion(source, 0, 0, 1, 1, 8, 0, 0, 0));
        fails(ARGUMENT, () -> g.drawRegion(paper, 0, 0, 1, 1, 0, 0, 0, 0));
        fails(ARGUMENT, () -> g.copyArea(2, 0, 3, 1, 0, 0, 0));
        fails(STATE, () -> source.getGraphics());
        fails(ARGUMENT, () -> Image.createImage(0, 1));
        fails(ARGUMENT, () -> Image.createImage(source, 0, 0, 0, 1, 0));

        Image before = Image.createImage(paper);
        g.fillRect(0, 0, 4, 3);
        same("false true .... .... ....", before.isMutable(), Image.createImage(source) == source, sketch(before));
    }

    static void arrays() {
        int[] rgb = {'a', 'b', 'c', 'd', 'e', 'f'};
        fresh(3, 2);
        g.drawRGB(rgb, 3, -3, -1, 0, 3, 2, false);
        shows("ef. bc.");
        g.drawRGB(rgb, 0, 3, 0, 0, 3, 2, true);
        g.drawRGB(rgb, 99, 0, 0, 0, 0, 2, false);
        fails(ARRAY_INDEX, () -> g.drawRGB(rgb, 1, 3, 0, 0, 3, 2, false));
        fails(ARRAY_INDEX, () -> g.drawRGB(rgb, 0, 1 << 30, 0, 0, 1, 5, false));
        shows("... ...");
        g.drawRGB(rgb, 1, 0, 0, -5, 2, MAX, false);
        shows("bc. bc.");
        g.drawRGB(new int[] {0x80FF0000}, 0, 1, 0, 0, 1, 1, true);
        same("ffff7f7f", Integer.toHexString(pixels(paper)[0]));

        int[] out = new int[6];
        Image opaque = Image.createRGBImage(rgb, 3, 2, false);
        opaque.getRGB(out, 4, -3, 1, 0, 2, 2);
        same("0 e f 0 b c", out[0], (char) out[1], (char) out[2], out[3], (char) out[4], (char) out[5]);
        same("255", out[1] >>> 24);
        fails(ARGUMENT, () -> opaque.getRGB(out, 0, 1, 0, 0, 2, 2));
        fails(ARGUMENT, () -> opaque.getRGB(out, 0, 3, 1, 0, 3, 1));
        fails(ARRAY_INDEX, () -> opaque.getRGB(out, 1, 3, 0, 0, 3, 2));
        fails(ARRAY_INDEX, () -> Image.createRGBImage(rgb, 1 << 16, 1 << 16, true));
        fails(NULL, () -> Image.createRGBImage(null, 1, 1, true));
    }

    static void text() {
        Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_UNDERLINED, Font.SIZE_SMALL);
        int width = font.stringWidth("Hi");
        String expected = null;
        for (int way = 0; way < 4; way++) {
            fresh(width, font.getHeight());
            g.setFont(font);
            g.setColor('x');
            if (way == 0) g.drawString("Hi", 0, 0, 0);
            if (way == 1) g.drawSubstring("oHio", 1, 2, width, font.getHeight(), Graphics.RIGHT | Graphics.BOTTOM);
            if (way == 2) {
                int anchor = Graphics.HCENTER | Graphics.BASELINE;
                g.drawChars("oHi".toCharArray(), 1, 2, width / 2, font.getBaselinePosition(), anchor);
            }
            if (way == 3) {
                g.drawChar('H', 0, 0, 0);
                g.drawChar('i', font.charWidth('H'), 0, Graphics.TOP | Graphics.LEFT);
            }
            if (way == 0) expected = sketch(paper);
            shows(expected);
        }
        // The letters stand on the baseline, and the underline is one row below it.
        int baseline = font.getBaselinePosition() * (width + 1);
        that(expected.substring(baseline - width - 1, baseline).indexOf('x') >= 0);
        same("........... xxxxxxxxxxx", expected.substring(baseline, baseline + 2 * width + 1));

        g.setFont(null);
        that(g.getFont() == Font.getDefaultFont());
        fails(NULL, () -> g.drawString(null, 0, 0, 0));
        fails(ARGUMENT, () -> g.drawString("", 0, 0, Graphics.LEFT | Graphics.VCENTER));
        fails(ARGUMENT, () -> g.drawChar('a', 0, 0, Graphics.LEFT | Graphics.RIGHT | Graphics.TOP));
        fails(STRING_INDEX, () -> g.drawSubstring("ab", 1, MAX, 0, 0, 0));
        fails(ARRAY_INDEX, () -> g.drawChars(new char[2], -1, 1, 0, 0, 0));
    }

    static void fonts() {
        Font font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_ITALIC, Font.SIZE_LARGE);
        same("32 3 16 20 16", font.getFace(), font.getStyle(), font.getSize(), font.getHeight(), font.getBaselinePosition());
        same("false true true false", font.isPlain(), font.isBold(), font.isItalic(), font.isUnderlined());
        same("11 11 22", font.charWidth('i'), font.charWidth('W'), font.stringWidth("\ud83d\ude00"));
        Font plain = Font.getFont(Font.FONT_INPUT_TEXT);
        same("16 32 14 0", plain.getHeight(), plain.stringWidth("Hello"), plain.substringWidth("Hello", 1, 3),
                plain.charsWidth(new char[1], 1, 0));
        fails(ARGUMENT, () -> Font.getFont(2));
        fails(ARGUMENT, () -> Font.getFont(96, 0, 0));
        fails(ARGUMENT, () -> Font.getFont(0, 8, 0));
        fails(ARGUMENT, () -> Font.getFont(0, 0, 24));
        fails(STRING_INDEX, () -> plain.substringWidth("ab", 3, 0));
    }
}
