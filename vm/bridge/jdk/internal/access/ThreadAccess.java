package jdk.internal.access;

/** The part of JavaLangAccess that is about threads. */
abstract class ThreadAccess extends ClassAccess {}
