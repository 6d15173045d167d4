package java.io;

/** It is left without a logger. */
final class ObjectInputStream$LoggingPatch {
    static void classInit() {}
}
