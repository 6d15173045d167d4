import java.io.ByteArrayInputStream;
import java.io.InputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.PushRegistry;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;

/** Asks the phone for things, and puts up with any refusal. The property Case lists them as KIND=NAME. */
public class Curious extends Base {
    private Object ask(String kind, String name) throws Exception {
        InputStream bytes = new ByteArrayInputStream(name.getBytes());
        switch (kind) {
            case "property": return System.getProperty(name);
            case "open": return Connector.open(name);
            case "request": return platformRequest(name);
            case "permission": return checkPermission(name);
            case "alarm": return PushRegistry.registerAlarm(name, 0);
            case "locator": return Manager.createPlayer(name);
            case "type": return Manager.createPlayer(bytes, name);
            case "protocols": return Manager.getSupportedProtocols(name).length;
            case "types": return Manager.getSupportedContentTypes(name).length;
            case "clip": return realized(Manager.createPlayer(bytes, null));
            case "control": return realized(Manager.createPlayer("device://tone")).getControl(name);
            case "picture": return Image.createImage(bytes);
            case "encoding": return "".getBytes(name);
            case "image": return Image.createImage(name).getWidth();
            case "resource": return (char) getClass().getResourceAsStream(name).read();
            default: throw new Error(kind);
        }
    }

    private static Player realized(Player player) throws Exception {
        player.realize();
        return player;
    }

    protected void startApp() {
        for (String question : getAppProperty("Case").split(" ")) {
            try {
                say(ask(question.split("=")[0], question.split("=")[1]));
            } catch (Exception refused) {
                say("refused");
            }
        }
        notifyDestroyed();
    }
}
