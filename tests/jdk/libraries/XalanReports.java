import java.io.*;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.*;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.*;
import javax.xml.xpath.*;
import org.w3c.dom.Document;

/** Turns XML into HTML and text with Xalan and Xerces, which it finds through JAXP, and asks XPath about it. */
public class XalanReports {
    static final String BOOKS = """
            <?xml version="1.0"?>
            <!DOCTYPE books [<!ENTITY house "Tea &#38;#38; Ink">]>
            <books by="&house;">
              <book year="1851" kind="novel"><title>Moby-Dick</title><price>1200.5</price></book>
              <book year="1759" kind="satire"><title>Candide, \u00e9dition</title><price>8</price></book>
              <book year="1815" kind="novel"><title>Emma</title><price>11.25</price></book>
            </books>""";
    static final String SHEET = """
            <xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
              <xsl:output method="html" indent="yes"/>
              <xsl:param name="heading"/>
              <xsl:key name="kinds" match="book" use="@kind"/>
              <xsl:template match="/books">
                <html><body><h1><xsl:value-of select="concat($heading, ': ', @by)"/></h1>
                  <xsl:for-each select="book[generate-id() = generate-id(key('kinds', @kind)[1])]">
                    <ul class="{@kind}">
                      <xsl:apply-templates select="key('kinds', @kind)"><xsl:sort select="title"/></xsl:apply-templates>
                    </ul>
                  </xsl:for-each>
                  <p><xsl:value-of select="format-number(sum(book/price), '#,##0.00')"/></p>
                </body></html>
              </xsl:template>
              <xsl:template match="book">
                <li><xsl:number format="i. "/><xsl:value-of select="title"/>
                  <xsl:if test="@year &lt; 1800"><em>old</em></xsl:if></li>
              </xsl:template>
            </xsl:stylesheet>""";

    public static void main(String[] args) throws Exception {
        TransformerFactory factory = TransformerFactory.newInstance();
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
        System.out.println(factory.getClass().getName() + " " + parsers.getClass().getName());
        Transformer report = factory.newTemplates(new StreamSource(new StringReader(SHEET))).newTransformer();
        report.setParameter("heading", "Stock");
        report.transform(new StreamSource(new StringReader(BOOKS)), new StreamResult(System.out));

        parsers.setNamespaceAware(true);
        Document books = parsers.newDocumentBuilder().parse(new ByteArrayInputStream(BOOKS.getBytes("UTF-8")));
        XPath paths = XPathFactory.newInstance().newXPath();
        System.out.println(paths.evaluate("//book[price < 10]/title", books));
        System.out.println(paths.evaluate("count(//book[@kind = 'novel']) div 4", books, XPathConstants.NUMBER));
        books.getDocumentElement().appendChild(books.createComment("checked"));
        Transformer copy = factory.newTransformer();
        copy.setOutputProperty(OutputKeys.ENCODING, "US-ASCII");
        StringWriter text = new StringWriter();
        copy.transform(new DOMSource(books), new StreamResult(text));
        System.out.println(text);
        try {
            paths.compile("//book[");
        } catch (XPathExpressionException refused) {
            System.out.println(refused.getCause().getMessage());
        }
    }
}
