import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** A game loop that never sleeps. It prints each change of the keys, and flushes only part of its buffer. */
public class Arcade extends MIDlet {
    static class Board extends GameCanvas implements Runnable {
        Board() {
            super(true);
            setTitle("Arcade");
        }

        protected void showNotify() {
            new Thread(this).start();
        }

        protected void keyPressed(int code) {
            System.out.println("key " + (char) code);
        }

        public void run() {
            flushGraphics();
            Graphics g = getGraphics();
            for (int last = 0; ; ) {
                int keys = getKeyStates();
                if (keys != last) System.out.println("states " + (last = keys));
                g.setColor(keys == 0 ? 0x0000FF : 0xFF0000);
                g.fillRect(0, 0, 240, 320);
                flushGraphics(230, 280, 50, 50);
            }
        }
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Board());
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
