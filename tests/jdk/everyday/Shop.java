import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

public class Shop {
    public static void main(String[] args) throws Exception {
        var text = new StringReader("<shop><book id='1'>Dune &amp; more</book></shop>");
        var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(text));
        var book = (Element) document.getElementsByTagName("book").item(0);
        System.out.println(book.getAttribute("id") + " " + book.getTextContent());
    }
}
