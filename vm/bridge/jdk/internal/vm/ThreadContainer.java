package jdk.internal.vm;

/** The JDK groups threads so that its tools can list them. Nothing here looks. */
public abstract class ThreadContainer {
    protected ThreadContainer(boolean isShared) {}
}
