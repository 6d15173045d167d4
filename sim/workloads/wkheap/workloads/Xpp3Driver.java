package wkheap.workloads;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Random;
import java.util.Vector;
import org.xmlpull.mxp1.MXParser;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** A news reader: XPP3 parses feeds with namespaces, entities and CDATA, and the latest stories are kept. */
public final class Xpp3Driver {
    private static final int FEEDS = 16;
    private static final int STORIES_A_FEED = 5;
    private static final int STORIES_KEPT = 40;
    private static final String META = "urn:example:meta";

    private static final class Story {
        int id;
        String title;
        String author;
        String summary;
    }

    private static byte[] feed(Random random, int firstId) throws IOException {
        StringBuilder xml = new StringBuilder("<?xml version='1.0' encoding='UTF-8'?>\n");
        xml.append("<feed xmlns:m='").append(META).append("'><!-- newest last -->\n");
        for (int i = 0; i < STORIES_A_FEED; i++) {
            xml.append("<story id='").append(firstId + i).append("'><title>").append(Words.name(random));
            xml.append(" &amp; ").append(Words.name(random)).append(" &#x2014; caf\u00e9</title>");
            xml.append("<m:author>").append(Words.name(random)).append("</m:author><summary><![CDATA[<p>");
            for (int words = 4 + random.nextInt(6); words > 0; words--) {
                xml.append(Words.word(random, 2)).append(' ');
            }
            xml.append("</p>]]></summary></story>\n");
        }
        return xml.append("</feed>").toString().getBytes("UTF-8");
    }

    private static Story story(XmlPullParser parser) throws IOException, XmlPullParserException {
        parser.require(XmlPullParser.START_TAG, "", "story");
        Story story = new Story();
        story.id = Integer.parseInt(parser.getAttributeValue(null, "id"));
        while (parser.nextTag() == XmlPullParser.START_TAG) {
            if (parser.getNamespace().equals(META)) {
                story.author = parser.nextText();
            } else if (parser.getName().equals("title")) {
                story.title = parser.nextText();
            } else {
                story.summary = parser.nextText();
            }
        }
        return story;
    }

    private static XmlPullParser open(byte[] xml) throws IOException, XmlPullParserException {
        XmlPullParser parser = new MXParser();
        parser.setFeature(XmlPullParser.FEATURE_PROCESS_NAMESPACES, true);
        parser.setInput(new ByteArrayInputStream(xml), "UTF-8");
        parser.nextTag();
        return parser;
    }

    public static void main(String[] args) throws IOException, XmlPullParserException {
        int feeds = FEEDS * Scale.of(args);
        Random random = new Random(11);
        Vector<Story> latest = new Vector<>();
        int hash = 0;
        for (int i = 0; i < feeds; i++) {
            XmlPullParser parser = open(feed(random, i * STORIES_A_FEED));
            while (parser.nextTag() == XmlPullParser.START_TAG) {
                Story story = story(parser);
                hash = 31 * hash + story.summary.hashCode();
                latest.addElement(story);
                if (latest.size() > STORIES_KEPT) {
                    latest.removeElementAt(0);
                }
            }
        }
        for (int i = 0; i < latest.size(); i += 10) {
            Story story = latest.elementAt(i);
            System.out.println(story.id + ": " + story.title + ", by " + story.author);
        }
        System.out.println(feeds * STORIES_A_FEED + " stories, hash of summaries " + Integer.toHexString(hash));
        try {
            open("<feed>\n<story></feed>".getBytes("UTF-8")).nextText();
        } catch (XmlPullParserException e) {
            System.out.println("a broken feed is refused at line " + e.getLineNumber());
        }
    }
}
