package wkheap.midlets.balls;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.midlet.MIDlet;

/** Bouncing balls with a thread each. Stands in for the paper's Manyballs. */
public class ManyBalls extends MIDlet implements CommandListener {
    private final Command exit = new Command("Exit", Command.EXIT, 9);
    private final Command stop = new Command("Stop", Command.SCREEN, 1);
    private final Command go = new Command("Go", Command.SCREEN, 1);
    private final Command help = new Command("Help", Command.HELP, 2);
    private final Command back = new Command("Back", Command.BACK, 1);

    private final Court court = new Court();
    private Form helpForm;

    public ManyBalls() {
        court.addCommand(exit);
        court.addCommand(stop);
        court.addCommand(help);
        court.setCommandListener(this);
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(court);
    }

    protected void pauseApp() {
        court.halt();
    }

    protected void destroyApp(boolean unconditional) {
        court.halt();
        System.out.println(court.summary());
    }

    public void commandAction(Command command, Displayable source) {
        if (command == stop || command == go) {
            court.setStopped(command == stop);
            court.removeCommand(command);
            court.addCommand(command == stop ? go : stop);
        } else if (command == help) {
            Display.getDisplay(this).setCurrent(helpForm());
        } else if (command == back) {
            Display.getDisplay(this).setCurrent(court);
        } else if (command == exit) {
            destroyApp(true);
            notifyDestroyed();
        }
    }

    private Form helpForm() {
        if (helpForm == null) {
            helpForm = new Form("Keys");
            helpForm.append("Right: one more ball\n");
            helpForm.append("Left: one ball fewer\n");
            helpForm.append("Up: faster\n");
            helpForm.append("Down: slower\n");
            helpForm.addCommand(back);
            helpForm.setCommandListener(this);
        }
        return helpForm;
    }
}
