import java.util.*;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

/** Ways to start, misbehave and end. The property Case chooses one. */
public class Life extends Base {
    private final String mode = getAppProperty("Case");
    private final Vector<Object> hoard = new Vector<Object>();
    private int starts;
    private volatile int frames;
    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            frames++;
            if (mode.equals("repaint in paint")) repaint();
        }

        protected void keyPressed(int code) {
            say("key", code);
        }
    };

    public Life() {
        if (mode.equals("throw in constructor")) throw new IllegalStateException("in constructor");
    }

    private void hoard() {
        while (true) hoard.addElement(new Random(hoard.size()).toString());
    }

    protected void startApp() throws MIDletStateChangeException {
        say("startApp");
        starts++;
        display.setCurrent(with(canvas, "Go"));
        switch (mode) {
            case "not yet": if (starts == 1) throw new MIDletStateChangeException(); break;
            case "never": throw new MIDletStateChangeException();
            case "pause itself":
                if (starts > 1) break;
                notifyPaused();
                new Thread(() -> { sleep(300); say("shown", canvas.isShown()); resumeRequest(); }).start();
                break;
            case "loop in startApp":
                while (true) {
                    canvas.repaint();
                    canvas.serviceRepaints();
                }
            case "throw in startApp": case "throw and hang": throw new IllegalStateException();
            case "lack in startApp": say(new java.awt.Point()); break;
            case "throw and end":
                new Thread(() -> { try { throw new ArithmeticException(); } finally { notifyDestroyed(); } }).start();
                break;
            case "hoard in thread": new Thread(this::hoard).start(); break;
            case "swallow":
                try {
                    int[][] noise = new int[12][];
                    Random random = new Random(1);
                    for (int row = 0; row < noise.length; row++) {
                        noise[row] = new int[1000];
                        for (int i = 0; i < 1000; i++) noise[row][i] = random.nextInt();
                    }
                } catch (OutOfMemoryError ignored) {
                    hoard.removeAllElements();
                }
                break;
            case "show the heap":
                Form form = new Form(null);
                form.append(new Spacer(1, 1000));
                form.append("out of sight: " + Runtime.getRuntime().totalMemory());
                display.setCurrent(form);
                break;
            case "draw the heap":
                display.setCurrent(new Canvas() {
                    protected void paint(Graphics g) {
                        g.fillRect(0, 0, (int) (Runtime.getRuntime().totalMemory() >> 10), 1);
                    }
                });
                break;
            case "yield":
                new Thread(() -> { while (true) Thread.yield(); }).start();
                new Thread(() -> { while (true) sleep(0); }).start();
                break;
            case "exit": System.exit(0); break;
            case "services":
                try {
                    say(platformRequest("tel:555"), checkPermission("javax.microedition.io.Connector.http"),
                        checkPermission("javax.microedition.io.Connector.socket"));
                    platformRequest("gopher:x");
                } catch (ConnectionNotFoundException e) {
                    say("no handler");
                }
                try {
                    new Hello();
                } catch (SecurityException e) {
                    say("no second MIDlet");
                }
                break;
            default:
                new Thread(() -> { while (true) sleep(100); }).start();
        }
    }

    public synchronized void commandAction(Command command, Displayable screen) {
        switch (mode) {
            case "spin in callback": while (true) {}
            case "wait in callback":
                try {
                    wait();
                } catch (InterruptedException e) {
                    throw new Error();
                }
                break;
            default: notifyDestroyed();
        }
    }

    protected void pauseApp() {
        super.pauseApp();
        if (mode.equals("throw in pauseApp")) throw new IllegalStateException();
    }

    protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
        super.destroyApp(unconditional);
        if (mode.equals("repaint in paint") || mode.equals("loop in startApp")) say(frames);
        if (mode.equals("throw in destroyApp")) throw new IllegalStateException("in destroyApp");
        if (mode.equals("sleep in destroyApp") || mode.equals("throw and hang")) sleep(1000000);
        if (mode.equals("refuse")) throw new MIDletStateChangeException();
    }
}
