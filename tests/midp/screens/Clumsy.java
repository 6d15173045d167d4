import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.media.control.VolumeControl;
import javax.microedition.rms.*;

/** Throws in each callback that the property Case names. After a colon, Case may say what to throw. */
public class Clumsy extends Base
        implements ItemStateListener, ItemCommandListener, RecordListener, PlayerListener, Runnable {
    private final String[] mode = (getAppProperty("Case") + ":own").split(":");
    private final Form form = with(new Form("Form"), "Done");

    static class Spoilt {
        static int value = Integer.parseInt("x");
    }

    static class Needy {
        static Object value = new java.awt.Point();
    }

    private void trip(String place) {
        if (!mode[0].equals(place) && !mode[0].equals("everywhere")) return;
        switch (mode[1]) {
            case "linkage": say(new java.awt.Point()); break;
            case "memory": say(new int[1 << 20]); break;
            case "wrapped":
                try {
                    say(Needy.value);
                } catch (Throwable e) {
                    throw new RuntimeException(new Exception(e));
                }
                break;
            case "lacking": say(java.util.TimeZone.getTimeZone("SystemV/EST5")); break;
            case "initialiser": say(Spoilt.value); break;
            case "stack": trip(place); break;
            case "circle":
                RuntimeException first = new RuntimeException();
                first.initCause(new Error(first));
                throw first;
            case "by heap":
                if (Runtime.getRuntime().totalMemory() > 40000) throw new ArithmeticException();
                throw new ClassCastException();
            default: throw new IllegalStateException(place);
        }
    }

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            if (mode[0].equals("frames")) repaint();
            if (mode[0].equals("threads")) {
                repaint();
                new Thread(() -> trip("threads")).start();
            }
            trip("paint");
            trip("frames");
        }

        protected void showNotify() { trip("showNotify"); }
        protected void hideNotify() { trip("hideNotify"); }
        protected void sizeChanged(int width, int height) { trip("sizeChanged"); }
        protected void keyPressed(int code) { trip("keyPressed"); }
        protected void keyReleased(int code) { say("released"); }
        protected void pointerReleased(int x, int y) { trip("pointerReleased"); }
    };

    private final CustomItem custom = new CustomItem("Custom") {
        protected int getMinContentWidth() { trip("item minimum"); return 9; }
        protected int getMinContentHeight() { trip("item minimum"); return 9; }
        protected int getPrefContentWidth(int height) { trip("item preferred"); return 9; }
        protected int getPrefContentHeight(int width) { trip("item preferred"); return 9; }
        protected void paint(Graphics g, int width, int height) { trip("item paint"); }
        protected void sizeChanged(int width, int height) { trip("item sizeChanged"); }
        protected void showNotify() { trip("item showNotify"); }
        protected void traverseOut() { trip("item traverseOut"); }
    };

    protected void startApp() {
        canvas.setTitle("Canvas");
        display.setCurrent(with(canvas, "Next"));
        canvas.repaint();
        canvas.serviceRepaints();
        display.callSerially(() -> trip("callSerially"));
        display.callSerially(this);
        new Thread(() -> trip("thread")).start();
        new Timer().schedule(new TimerTask() {
            public void run() { trip("timer"); }
        }, 10);
        TextField field = new TextField("Name", "", 9, TextField.ANY);
        field.addCommand(new Command("Clear", Command.ITEM, 1));
        field.setItemCommandListener(this);
        form.append(custom);
        form.append(field);
        form.setItemStateListener(this);
        try {
            RecordStore store = RecordStore.openRecordStore("scores", true);
            store.addRecordListener(this);
            say("record", store.addRecord(null, 0, 0));
            Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
            player.realize();
            player.addPlayerListener(this);
            ((VolumeControl) player.getControl("VolumeControl")).setLevel(3);
        } catch (Exception e) {
            throw new Error(e);
        }
    }

    public void run() {
        say("second task");
    }

    public void commandAction(Command command, Displayable screen) {
        super.commandAction(command, screen);
        if (screen == canvas) {
            Alert alert = with(new Alert("Wait"), "Expire");
            alert.setTimeout(100);
            display.setCurrent(alert);
            trip("commandAction");
        } else if (screen != form) {
            display.setCurrent(form);
            trip("alert");
        }
    }

    public void commandAction(Command command, Item item) { trip("item command"); }
    public void itemStateChanged(Item item) { trip("itemStateChanged"); }
    public void recordAdded(RecordStore store, int id) { trip("recordAdded"); }
    public void recordChanged(RecordStore store, int id) {}
    public void recordDeleted(RecordStore store, int id) {}
    public void playerUpdate(Player player, String event, Object data) { trip("playerUpdate"); }
}
