package java.lang;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** As in Java 19 and later, a group is never destroyed, and its parent holds it weakly. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    static final ThreadGroup MAIN = new ThreadGroup(new ThreadGroup(), "main");

    private final ThreadGroup parent;
    private final String name;
    private List<WeakReference<ThreadGroup>> children;
    private int maxPriority = Thread.MAX_PRIORITY;
    private boolean daemon;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().getThreadGroup(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        daemon = parent.daemon;
        synchronized (parent) {
            if (parent.children == null) parent.children = new ArrayList<>(1);
            parent.children.add(new WeakReference<>(this));
        }
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final int getMaxPriority() {
        return maxPriority;
    }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) return;
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        for (ThreadGroup child : groups(false)) child.setMaxPriority(priority);
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        this.daemon = daemon;
    }

    public boolean isDestroyed() {
        return false;
    }

    public final void destroy() {}

    public final void checkAccess() {}

    public final boolean parentOf(ThreadGroup group) {
        while (group != null && group != this) group = group.parent;
        return group != null;
    }

    private List<Thread> threads(boolean deep) {
        List<Thread> found = new ArrayList<>();
        for (Thread thread : Thread.all()) {
            ThreadGroup group = thread.getThreadGroup();
            if (!thread.isVirtual() && (deep ? parentOf(group) : group == this)) found.add(thread);
        }
        return found;
    }

    private synchronized List<ThreadGroup> groups(boolean deep) {
        List<ThreadGroup> found = new ArrayList<>();
        for (int i = 0; children != null && i < children.size(); i++) {
            ThreadGroup child = children.get(i).get();
            if (child != null) found.add(child);
        }
        for (int i = 0, own = found.size(); deep && i < own; i++) found.addAll(found.get(i).groups(true));
        return found;
    }

    private static int copy(List<?> found, Object[] target) {
        int count = Math.min(found.size(), target.length);
        for (int i = 0; i < count; i++) target[i] = found.get(i);
        return count;
    }

    public int activeCount() {
        return threads(true).size();
    }

    public int activeGroupCount() {
        return groups(true).size();
    }

    public int enumerate(Thread[] found) {
        return enumerate(found, true);
    }

    public int enumerate(Thread[] found, boolean deep) {
        return copy(threads(deep), found);
    }

    public int enumerate(ThreadGroup[] found) {
        return enumerate(found, true);
    }

    public int enumerate(ThreadGroup[] found, boolean deep) {
        return copy(groups(deep), found);
    }

    public final void interrupt() {
        for (Thread thread : threads(true)) thread.interrupt();
    }

    public void uncaughtException(Thread thread, Throwable thrown) {
        Thread.UncaughtExceptionHandler next = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (next != null) {
            next.uncaughtException(thread, thrown);
        } else {
            thread.print(thrown);
        }
    }

    public String toString() {
        return getClass().getName() + "[name=" + name + ",maxpri=" + maxPriority + ']';
    }
}
