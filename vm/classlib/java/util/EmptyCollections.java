package java.util;

/** Collections inherits these fields, so that only a program that reads one pays for them. */
interface EmptyCollections {
    List EMPTY_LIST = Collections.emptyList();
    Set EMPTY_SET = Collections.emptySet();
    Map EMPTY_MAP = Collections.emptyMap();
}
