package javax.microedition.lcdui;

import java.util.Vector;
import wkheap.Native;

/** What the event thread does between inputs: change screens, repaint, and run serial calls. */
final class EventLoop {
    /** What the MIDlet last asked for, and what is on the screen. */
    static Displayable current, shown;
    static boolean inBackground;

    /** The shown screen needs a new layout, description and frame. */
    private static boolean stale;
    /** What must be painted, in the body's coordinates. Nothing, if right is 0. */
    private static int left, top, right, bottom;
    private static boolean painting;
    private static Graphics graphics;
    private static Vector<Runnable> tasks;

    private EventLoop() {}

    static void makeCurrent(Displayable next) {
        current = next;
        if (next instanceof Alert) ((Alert) next).restartTimer();
        Host.wake();
    }

    static void invalidate(Displayable changed) {
        if (changed != shown) return;
        stale = true;
        Host.wake();
    }

    static void repaint(Displayable target, int x, int y, int width, int height) {
        if (target != shown) return;
        int endX = (int) Math.min((long) x + width, Graphics.SCREEN_WIDTH);
        int endY = (int) Math.min((long) y + height, target.bodyHeight());
        if (x < 0) x = 0;
        if (y < 0) y = 0;
        if (width <= 0 || height <= 0 || endX <= x || endY <= y) return;
        synchronized (Host.LOCK) {
            boolean first = right == 0;
            if (first || x < left) left = x;
            if (first || y < top) top = y;
            if (first || endY > bottom) bottom = endY;
            if (endX > right) right = endX;
            if (first) Host.wake();
        }
    }

    static void later(Runnable task) {
        synchronized (Host.LOCK) {
            if (tasks == null) tasks = new Vector<Runnable>(2);
            tasks.addElement(task);
        }
        Host.wake();
    }

    static void serviceRepaints(Canvas canvas) {
        if (canvas != current && canvas != shown) return;
        boolean inCallback = Thread.holdsLock(Host.CALLBACKS);
        synchronized (Host.CALLBACKS) {
            // A splash screen is often painted from startApp, before the event thread could show it.
            if (!inCallback) changeScreen();
            if (canvas == shown && !painting) paint();
        }
    }

    /** The VM calls this after Host.wake. Returns the milliseconds after which to call it again, or 0. */
    private static int update() {
        synchronized (Host.CALLBACKS) {
            // A task runs after the repaints that were asked for before it, so later tasks must wait.
            int due = tasks == null ? 0 : tasks.size();
            if (shown == current && shown instanceof Alert) ((Alert) shown).expireIfDue();
            changeScreen();
            paint();
            for (; due > 0; due--) {
                try {
                    nextTask().run();
                } catch (Throwable thrown) {
                    if (!Native.survive(thrown)) throw thrown;
                }
            }
            return shown instanceof Alert ? ((Alert) shown).millisLeft() : 0;
        }
    }

    private static Runnable nextTask() {
        synchronized (Host.LOCK) {
            return tasks.remove(0);
        }
    }

    /** The VM calls this as the MIDlet is paused and resumed. */
    private static void setBackground(boolean background) {
        synchronized (Host.CALLBACKS) {
            inBackground = background;
            if (background) changeScreen();
            else Host.wake();
        }
    }

    private static void changeScreen() {
        Displayable next = inBackground ? null : current;
        Displayable last = shown;
        if (next == last) return;
        shown = null;
        if (last != null) last.visibilityChanged(false);
        if (next == null) {
            Host.beginView(Host.NOTHING, null, null, 0);
            Host.endView();
            return;
        }
        tellSize(next);
        shown = next;
        stale = true;
        next.visibilityChanged(true);
    }

    private static void tellSize(Displayable target) {
        if (!target.resized) return;
        target.resized = false;
        try {
            target.sizeChanged(Graphics.SCREEN_WIDTH, target.bodyHeight());
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    private static void paint() {
        Displayable target = shown;
        if (target == null || !stale && right == 0) return;
        if (graphics == null) graphics = new Graphics();
        Graphics g = graphics;
        painting = true;
        try {
            boolean whole = stale;
            if (whole) {
                stale = false;
                tellSize(target);
                target.layOutBody();
                Host.endView();
                if (target.hasFrame()) Theme.paintFrame(g, target);
            }
            g.reset(0, target.bodyTop(), Graphics.SCREEN_WIDTH, target.bodyHeight());
            synchronized (Host.LOCK) {
                if (!whole && target instanceof Canvas) g.clipRect(left, top, right - left, bottom - top);
                right = 0;
            }
            target.paintBody(g);
        } finally {
            painting = false;
        }
        Host.showFrame();
    }
}
