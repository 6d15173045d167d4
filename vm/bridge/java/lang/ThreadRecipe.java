package java.lang;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import wkheap.ThreadExtras;

/** The builders of threads. A virtual thread is an ordinary daemon that says it is virtual. */
abstract class ThreadRecipe implements Thread$Builder, Cloneable {
    private String name;
    /** What follows the next thread's name, or -1. */
    private long number = -1;
    boolean inherits = true;
    Thread.UncaughtExceptionHandler handler;

    /** The name is null if none was given. */
    abstract Thread make(Runnable task, String name);

    final void setName(String name, long number) {
        this.name = Objects.requireNonNull(name);
        this.number = number;
    }

    private synchronized String nextName() {
        return number < 0 ? name : name + number++;
    }

    public final Thread unstarted(Runnable task) {
        Thread thread = make(Objects.requireNonNull(task), nextName());
        if (handler != null) thread.setUncaughtExceptionHandler(handler);
        return thread;
    }

    public final Thread start(Runnable task) {
        Thread thread = unstarted(task);
        thread.start();
        return thread;
    }

    public final ThreadFactory factory() {
        try {
            return ((ThreadRecipe) clone())::unstarted;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    static final class Virtual extends ThreadRecipe implements Thread$Builder$OfVirtual {
        private static final ThreadGroup GROUP = new ThreadGroup(ThreadGroup.MAIN.getParent(), "VirtualThreads");

        Thread make(Runnable task, String name) {
            Thread thread = new Thread(GROUP, task, name == null ? "" : name, 0, inherits);
            thread.setDaemon(true);
            thread.setPriority(Thread.NORM_PRIORITY);
            ThreadExtras.of(thread).isVirtual = true;
            return thread;
        }

        public Virtual name(String name) {
            setName(name, -1);
            return this;
        }

        public Virtual name(String prefix, long first) {
            if (first < 0) throw new IllegalArgumentException("'start' is negative");
            setName(prefix, first);
            return this;
        }

        public Virtual inheritInheritableThreadLocals(boolean inherits) {
            this.inherits = inherits;
            return this;
        }

        public Virtual uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
            this.handler = Objects.requireNonNull(handler);
            return this;
        }
    }

    static final class Platform extends ThreadRecipe implements Thread$Builder$OfPlatform {
        private ThreadGroup group;
        /** Null and 0 leave them to be inherited. */
        private Boolean daemon;
        private int priority;

        Thread make(Runnable task, String name) {
            Thread thread = new Thread(group, task, name == null ? Thread.nextName() : name, 0, inherits);
            if (daemon != null) thread.setDaemon(daemon);
            if (priority != 0) thread.setPriority(priority);
            return thread;
        }

        public Platform name(String name) {
            setName(name, -1);
            return this;
        }

        public Platform name(String prefix, long first) {
            if (first < 0) throw new IllegalArgumentException("'start' is negative");
            setName(prefix, first);
            return this;
        }

        public Platform inheritInheritableThreadLocals(boolean inherits) {
            this.inherits = inherits;
            return this;
        }

        public Platform uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler) {
            this.handler = Objects.requireNonNull(handler);
            return this;
        }

        public Platform group(ThreadGroup group) {
            this.group = Objects.requireNonNull(group);
            return this;
        }

        public Platform daemon(boolean daemon) {
            this.daemon = daemon;
            return this;
        }

        public Platform priority(int priority) {
            if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) throw new IllegalArgumentException();
            this.priority = priority;
            return this;
        }

        public Platform stackSize(long bytes) {
            if (bytes < 0) throw new IllegalArgumentException();
            return this;
        }
    }
}
