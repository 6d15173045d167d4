package java.util.regex;

import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import wkheap.Lacking;
import wkheap.Text;

/** The sets of characters that reach beyond ASCII, apart from the general categories. */
final class UnicodeSets {
    private UnicodeSets() {}

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }

    /** The name of the set that takes this one's place when case is ignored. */
    static String caseless(String name) {
        switch (name) {
            case "Lower":
            case "Upper":
                return "Alpha";
            case "Lu":
            case "Ll":
            case "Lt":
            case "IsLu":
            case "IsLl":
            case "IsLt":
                return "LC";
            case "IsLowercase":
            case "IsUppercase":
            case "javaLowerCase":
            case "javaUpperCase":
                return "IsCased";
            default:
                return name;
        }
    }

    static IntPredicate escaped(int letter) {
        switch (letter) {
            case 'd':
                return Character::isDigit;
            case 's':
                return CharSets.named("Z").or(c -> c >= '\t' && c <= '\r' || c == 0x85);
            case 'w':
                return posix("Alnum")
                        .or(CharSets.named("M"))
                        .or(CharSets.named("Pc"))
                        .or(c -> c == 0x200C || c == 0x200D);
            case 'D':
            case 'S':
            case 'W':
                return escaped(letter | 0x20).negate();
            default:
                return CharSets.escaped(letter);
        }
    }

    /** What a POSIX name means under UNICODE_CHARACTER_CLASS. Returns null for any other name. */
    static IntPredicate posix(String name) {
        switch (name.toLowerCase(Locale.ROOT)) {
            case "lower":
                return Character::isLowerCase;
            case "upper":
                return Character::isUpperCase;
            case "alpha":
                return Character::isAlphabetic;
            case "digit":
                return Character::isDigit;
            case "alnum":
                return c -> Character.isAlphabetic(c) || Character.isDigit(c);
            case "punct":
                return CharSets.named("P");
            case "cntrl":
                return CharSets.named("Cc");
            case "space":
                return escaped('s');
            case "blank":
                return CharSets.named("Zs").or(c -> c == '\t');
            case "graph":
            case "print":
            case "xdigit":
                return ofTheJdk(name, true);
            default:
                return null;
        }
    }

    /** Returns null for a name that the JDK does not know either. */
    static IntPredicate named(String name) {
        switch (name) {
            case "LC":
                return CharSets.named("Lu").or(CharSets.named("Ll")).or(CharSets.named("Lt"));
            case "IsCased":
                return UnicodeSets::isCased;
            case "IsAlphabetic":
            case "javaAlphabetic":
                return Character::isAlphabetic;
            case "IsLetter":
            case "javaLetter":
                return Character::isLetter;
            case "IsDigit":
            case "javaDigit":
                return Character::isDigit;
            case "IsLowercase":
            case "javaLowerCase":
                return Character::isLowerCase;
            case "IsUppercase":
            case "javaUpperCase":
                return Character::isUpperCase;
            case "LD":
            case "javaLetterOrDigit":
                return Character::isLetterOrDigit;
            case "javaWhitespace":
                return Character::isWhitespace;
            case "IsWhite_Space":
                return escaped('s');
            case "IsPunctuation":
                return CharSets.named("P");
            default:
                return name.matches("(Is|In|java|\\w+=).+|L1|all") ? ofTheJdk(name, false) : null;
        }
    }

    private static IntPredicate ofTheJdk(String name, boolean isPosix) {
        Object properties = Text.jdkProperties();
        if (properties == null) throw new Lacking("the character property " + name + " in regular expressions");
        return ((BiFunction<String, Boolean, IntPredicate>) properties).apply(name, isPosix);
    }
}
