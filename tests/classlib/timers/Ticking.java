import java.util.*;
import javax.microedition.midlet.MIDlet;

public class Ticking extends MIDlet {
    private int ticks;

    protected void startApp() {
        Timer timer = new Timer();
        timer.schedule(new TimerTask() {
            public void run() {
                System.out.println("tick " + ++ticks);
                if (ticks == 3) cancel();
                throw new ArithmeticException("clumsy");
            }
        }, 10, 10);
        timer.schedule(new TimerTask() {
            public void run() {
                System.out.println("the other task");
                notifyDestroyed();
            }
        }, 100);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
