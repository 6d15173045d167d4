package wkheap.midlets.audio;

import java.io.IOException;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;

/** Plays tones, tunes and sampled sound from the jar, a record store and the web. Stands in for the paper's Audiodemo. */
public class AudioDemo extends MIDlet implements CommandListener {
    private final Command exit = new Command("Exit", Command.EXIT, 9);
    private final Command back = new Command("Back", Command.BACK, 1);
    private final Command pause = new Command("Pause", Command.SCREEN, 1);
    private final Command play = new Command("Play", Command.SCREEN, 1);

    private final List tracks = new List("Audio Demo", Choice.IMPLICIT);
    private final PlayerScreen screen;

    public AudioDemo() throws IOException {
        for (int n = 1; getAppProperty("Track-Title-" + n) != null; n++) {
            tracks.append(getAppProperty("Track-Title-" + n), null);
        }
        tracks.addCommand(exit);
        tracks.setCommandListener(this);
        screen = new PlayerScreen(this);
        screen.addCommand(back);
        screen.setCommandListener(this);
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(tracks);
    }

    protected void pauseApp() {
        screen.close();
    }

    protected void destroyApp(boolean unconditional) {
        screen.close();
    }

    public void commandAction(Command command, Displayable source) {
        if (command == List.SELECT_COMMAND) {
            int index = tracks.getSelectedIndex();
            open(tracks.getString(index), getAppProperty("Track-URL-" + (index + 1)));
        } else if (command == pause || command == play) {
            screen.setPaused(command == pause);
            offer(command == pause ? play : pause);
        } else if (command == back) {
            screen.close();
            Display.getDisplay(this).setCurrent(tracks);
        } else if (command == exit) {
            destroyApp(true);
            notifyDestroyed();
        }
    }

    private void open(String title, String url) {
        if (url.equals("beep:")) {
            try {
                Manager.playTone(ToneControl.C4 + 9, 400, 80);
                System.out.println(title + ": played");
            } catch (MediaException e) {
                fail(title, e);
            }
        } else {
            offer(pause);
            screen.open(title, url);
            Display.getDisplay(this).setCurrent(screen);
        }
    }

    private void offer(Command command) {
        screen.removeCommand(command == pause ? play : pause);
        screen.addCommand(command);
    }

    void fail(String title, Exception cause) {
        System.out.println(title + ": error: " + cause);
        Display.getDisplay(this).setCurrent(new Alert(title, "It cannot be played", null, AlertType.ERROR), tracks);
    }
}
