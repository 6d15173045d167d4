import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.jsoup.Jsoup;
import org.jsoup.nodes.*;
import org.jsoup.parser.Parser;
import org.jsoup.safety.Safelist;
import org.jsoup.select.Selector;

public class JsoupPages {
    static final String BASE = "https://example.org/docs/guide/";
    static final String MESSY = "<!doctype html><TITLE>Caf&eacute; &amp; bar</title><!-- note --><body onload=go()>"
            + "<h1 id=top class='a b'>Menu &#x4e2d;&nbsp;&notin;</h1><p>one<p>two <b>bold <i>both</b> italic</i>"
            + "<table><tr><td>1<td data-price=2.50>2<tr><td colspan=2>3</table><ul><li><a href=../a.html?x=1&y=2>a</a>"
            + "<li><a href='//cdn.example.org/b#c'>b</a><li><a href=\"javascript:alert(1)\">c</a></ul>"
            + "<img src=pic.png alt='\ud83d\ude00'><script>if (a < b) go();</script>"
            + "<form><input name=q value=tea></form>";

    static Document parse(byte[] bytes) throws Exception {
        return Jsoup.parse(new ByteArrayInputStream(bytes), null, BASE);
    }

    public static void main(String[] args) throws Exception {
        Document page = Jsoup.parse(MESSY, BASE);
        System.out.println(page.outerHtml());
        String[] queries = {"h1#top.b", "td[data-price^=2]", "li:nth-child(2n+1) > a", "p:has(i):not(:empty)",
            "p:matches((?i)^ONE)", "b + i, img[src$=.png]", ":containsOwn(menu)"};
        for (String query : queries) System.out.println(query + " " + page.select(query).eachText());
        for (Element link : page.select("a, img")) System.out.println(link.absUrl(link.is("a") ? "href" : "src"));
        try {
            page.select("p:nothing(");
        } catch (Selector.SelectorParseException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(page.select("form").forms().get(0).formData());

        Document copy = page.clone();
        copy.select("script, table").remove();
        copy.selectFirst("ul").prependElement("li").addClass("new").text("<first>").wrap("<div></div>");
        copy.select("b").unwrap();
        copy.outputSettings().charset("US-ASCII").escapeMode(Entities.EscapeMode.extended).prettyPrint(false);
        System.out.println(copy.body().html() + "\n" + copy.selectFirst("li.new").cssSelector());
        System.out.println(Jsoup.clean(MESSY, BASE, Safelist.basicWithImages()));
        System.out.println(Parser.unescapeEntities("&lt;&Aring;&#65;&bogus;&NotEqualTilde;", false));

        Document[] read = {
            parse("<meta charset=windows-1251><p>\u0447\u0430\u0439 &euro;&eacute;".getBytes("windows-1251")),
            parse("<meta http-equiv=content-type content='text/html; charset=Shift_JIS'>\u8336".getBytes("Shift_JIS")),
            parse("\ufeff<p>th\u00e9".getBytes(StandardCharsets.UTF_16LE)),
            parse("<meta charset='no such'><p>th\u00e9".getBytes(StandardCharsets.UTF_8))
        };
        for (Document each : read) System.out.println(each.charset() + " " + each.body().html());
        String xml = "<?xml version='1.0'?><A><b x='1'/><![CDATA[<c>]]></A>";
        System.out.println(Jsoup.parse(xml, "", Parser.xmlParser()));
    }
}
