package jdk.internal.access;

import jdk.internal.vm.ThreadContainer;

/** The part of JavaLangAccess that is about threads. */
abstract class ThreadAccess extends ClassAccess {
    public Thread currentCarrierThread() {
        return Thread.currentThread();
    }

    public void start(Thread thread, ThreadContainer container) {
        thread.start();
    }

    public boolean allowSecurityManager() {
        return false;
    }
}
