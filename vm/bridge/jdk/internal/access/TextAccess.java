package jdk.internal.access;

/** The part of JavaLangAccess that is about strings. */
abstract class TextAccess extends ThreadAccess {}
