package javax.microedition.media;

import java.util.Vector;
import wkheap.Native;

/**
 * Tells a player's listeners, in order, on a thread that lives while the player runs or events wait.
 * The player's monitor guards the state, but is not held while a listener runs.
 */
final class PlayerEvents implements Runnable {
    private static final int BACKLOG_EVENTS = 8;

    private final ClipPlayer player;
    private final Vector<PlayerListener> listeners = new Vector<>(1);
    /** Each event's name, then its data. */
    private final Vector<Object> queue = new Vector<>(4);
    private boolean running;
    private boolean woken;

    PlayerEvents(ClipPlayer player) {
        this.player = player;
    }

    void add(PlayerListener listener) {
        if (!listeners.contains(listener)) listeners.addElement(listener);
        if (player.advance() > 0) wake();
    }

    void remove(PlayerListener listener) {
        listeners.removeElement(listener);
    }

    boolean isBacklogged() {
        return queue.size() >= 2 * BACKLOG_EVENTS;
    }

    void post(String event, Object data) {
        if (listeners.isEmpty()) return;
        queue.ensureCapacity(queue.size() + 2);
        queue.addElement(event);
        queue.addElement(data);
        wake();
    }

    void wake() {
        if (running) {
            interruptWait();
            return;
        }
        Thread thread = new Thread(this, "media");
        thread.setDaemon(true);
        thread.start();
        running = true;
    }

    // The thread waits on this object and not on the player, which programs use for their own signals.
    private synchronized void interruptWait() {
        woken = true;
        notify();
    }

    private synchronized void await(long millis) {
        try {
            if (!woken) wait(millis);
        } catch (InterruptedException ignored) {
            // A listener has interrupted its own thread; the events must still come.
        }
        woken = false;
    }

    public void run() {
        while (true) {
            long millis;
            String event = null;
            Object data = null;
            Object[] targets = null;
            synchronized (player) {
                millis = player.advance();
                if (!queue.isEmpty()) {
                    targets = listeners.toArray();
                    event = (String) queue.remove(0);
                    data = queue.remove(0);
                } else if (millis == 0 || listeners.isEmpty()) {
                    running = false;
                    return;
                }
            }
            if (event == null) {
                await(millis);
            } else {
                tell(targets, event, data);
            }
        }
    }

    private void tell(Object[] targets, String event, Object data) {
        for (Object target : targets) {
            try {
                ((PlayerListener) target).playerUpdate(player, event, data);
            } catch (Throwable thrown) {
                if (!Native.isMidlet()) thrown.printStackTrace();
                else if (!Native.survive(thrown)) throw thrown;
            }
        }
    }
}
