import java.io.*;
import javax.microedition.io.Connector;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;

/** Its thread meets a gap and then throws. The property Case says which gap, and after a colon how. */
public class Prober extends Base implements Runnable {
    private static String gap;
    private static byte[] picture = {'B', 'M', 0, 0};

    static class Needy {
        static int value = replace();
    }

    private static void ask() throws Exception {
        switch (gap) {
            case "class": Class.forName("com.maker.Lights"); break;
            case "scheme": Connector.open("sms://1"); break;
            case "encoding": "a".getBytes("ISO-2022-KR"); break;
            case "sound": Manager.createPlayer(new ByteArrayInputStream(picture), "audio/amr"); break;
            case "image": Image.createImage(picture, 0, 4); break;
            case "link": say(new java.awt.Point()); break;
            case "zone": java.util.TimeZone.getTimeZone("SystemV/EST5"); break;
            default:
                System.getProperty("com.maker.imei");
                new DataInputStream(new ByteArrayInputStream(picture)).readLong();
        }
    }

    private static Throwable caught() {
        try {
            ask();
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    private static int replace() {
        try {
            ask();
        } catch (Throwable e) {
            if (picture != null) say("giving up");
            throw new IllegalStateException("no use");
        }
        return 0;
    }

    public void run() {
        String[] mode = getAppProperty("Case").split(":");
        gap = mode[0];
        switch (mode[1]) {
            case "as it is": throw (RuntimeException) caught();
            case "cause": throw new RuntimeException("failed", caught());
            case "text": throw new RuntimeException("failed: " + caught());
            case "message": throw new RuntimeException(caught().getMessage());
            case "replaced": say(replace()); break;
            case "initialiser": say(Needy.value); break;
            case "twice":
                try {
                    replace();
                } catch (IllegalStateException e) {
                    throw new Error();
                }
                break;
            case "falls through":
                try {
                    ask();
                } catch (Exception e) {
                    say("doing without");
                }
                throw new IllegalStateException("its own");
            case "bad fallback":
                try {
                    ask();
                } catch (Exception e) {
                    say(picture[9]);
                }
                break;
            case "then damaged":
                caught();
                picture[0] = 0;
                throw new RuntimeException(caught().toString());
            default:
                caught();
                throw new RuntimeException(new IOException("its own"));
        }
    }

    protected void startApp() {
        new Thread(this).start();
    }
}
