package javax.microedition.midlet;

import javax.microedition.io.ConnectionNotFoundException;
import wkheap.Native;

/** The VM keeps the life cycle's state, and drives it through the private static methods. */
public abstract class MIDlet {
    private static boolean launching;
    private static MIDlet running;

    protected MIDlet() {
        if (!launching) throw new SecurityException("only the phone may create a MIDlet");
        launching = false;
        running = this;
    }

    private static void create(Class<?> type) throws InstantiationException, IllegalAccessException {
        launching = true;
        type.newInstance();
    }

    /** Returns false if the MIDlet asks to be started later. */
    private static boolean start(boolean lastChance) throws MIDletStateChangeException {
        try {
            running.startApp();
            return true;
        } catch (MIDletStateChangeException notNow) {
            if (lastChance) throw notNow;
            return false;
        }
    }

    private static void pause() {
        running.pauseApp();
    }

    private static void destroy() {
        try {
            running.destroyApp(true);
        } catch (MIDletStateChangeException ignored) {
            // An unconditional end cannot be refused.
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    protected abstract void startApp() throws MIDletStateChangeException;
    protected abstract void pauseApp();
    protected abstract void destroyApp(boolean unconditional) throws MIDletStateChangeException;

    public final native void notifyDestroyed();
    public final native void notifyPaused();
    public final native void resumeRequest();
    public final native String getAppProperty(String key);

    /** 1 for what the phone allows, and 0 for what it lacks. It never has to ask its user. */
    public final native int checkPermission(String permission);

    private static native boolean handOver(String url);

    /** The phone has a browser and a dialler, and neither needs the MIDlet to exit first. */
    public final boolean platformRequest(String url) throws ConnectionNotFoundException {
        if (!handOver(url)) throw new ConnectionNotFoundException("nothing on the phone handles this URL");
        return false;
    }
}
