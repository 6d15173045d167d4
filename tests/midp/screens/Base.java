import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

/** A MIDlet that says what happens to it. */
abstract class Base extends MIDlet implements CommandListener {
    final Display display = Display.getDisplay(this);

    static void say(Object... words) {
        StringBuffer line = new StringBuffer();
        for (Object word : words) line.append(line.length() > 0 ? " " : "").append(word);
        System.out.println(line);
    }

    static long now() {
        return System.nanoTime() / 1000000;
    }

    static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new Error();
        }
    }

    <T extends Displayable> T with(T screen, String... labels) {
        for (String label : labels) {
            screen.addCommand(new Command(label, label.equals("Back") ? Command.BACK : Command.SCREEN, 1));
        }
        screen.setCommandListener(this);
        return screen;
    }

    public void commandAction(Command command, Displayable screen) {
        say("command", command.getLabel());
    }

    protected void pauseApp() {
        say("pauseApp");
    }

    protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
        say("destroyApp", unconditional);
    }
}
