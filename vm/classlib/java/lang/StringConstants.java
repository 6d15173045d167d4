package java.lang;

import java.util.Comparator;

/** String inherits this field, and so needs no static initialiser. It is made when a program first reads it. */
interface StringConstants {
    Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;
}
