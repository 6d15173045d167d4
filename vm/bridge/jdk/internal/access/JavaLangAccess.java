package jdk.internal.access;

/** The JDK's way into java.lang. It is an interface there, and one instruction calls either. */
public final class JavaLangAccess extends TextAccess {}
