package javax.microedition.media;

import java.util.Vector;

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
            player.notifyAll();
            return;
        }
        Thread thread = new Thread(this, "media");
        thread.setDaemon(true);
        thread.start();
        running = true;
    }

    /** Returns false if no event can come until the player is used again. */
    private boolean awaitEvent() {
        while (true) {
            long millis = player.advance();
            if (!queue.isEmpty()) return true;
            if (millis == 0 || listeners.isEmpty()) return false;
            try {
                player.wait(millis);
            } catch (InterruptedException ignored) {
                // A listener has interrupted its own thread; the events must still come.
            }
        }
    }

    public void run() {
        while (true) {
            String event;
            Object data;
            Object[] targets;
            synchronized (player) {
                running = awaitEvent();
                if (!running) return;
                event = (String) queue.remove(0);
                data = queue.remove(0);
                targets = listeners.toArray();
            }
            for (Object target : targets) {
                try {
                    ((PlayerListener) target).playerUpdate(player, event, data);
                } catch (RuntimeException | Error e) {
                    e.printStackTrace();
                }
            }
        }
    }
}
