package java.lang;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Libraries ask for the release as they start, and the JDK's class would compile a pattern to answer. */
public final class Runtime$Version implements Comparable<Runtime$Version> {
    static final Runtime$Version CURRENT = new Runtime$Version(
            System.getProperty("java.specification.version", "17"), null, null, null);

    private final List<Integer> numbers;
    private final String pre;
    private final Integer build;
    private final String optional;

    private Runtime$Version(String dotted, String pre, String build, String optional) {
        List<Integer> parts = new ArrayList<>();
        for (int from = 0, to; from < dotted.length(); from = to + 1) {
            to = (dotted + '.').indexOf('.', from);
            parts.add(Integer.valueOf(dotted.substring(from, to)));
        }
        numbers = List.copyOf(parts);
        this.pre = pre;
        this.build = build == null ? null : Integer.valueOf(build);
        this.optional = optional;
    }

    public static Runtime$Version parse(String text) {
        Matcher parts = Pattern.compile("([1-9]\\d*(?:(?:\\.0)*\\.[1-9]\\d*)*)(?:-(\\p{Alnum}+))?"
                + "(\\+(0|[1-9]\\d*)?)?(?:-([-.\\p{Alnum}]+))?").matcher(text);
        // A bare plus is there just when optional text has neither a pre-release nor a build before it.
        if (!parts.matches() || "+".equals(parts.group(3))
                != (parts.group(5) != null && parts.group(2) == null && parts.group(4) == null))
            throw new IllegalArgumentException("Invalid version string: '" + text + "'");
        return new Runtime$Version(parts.group(1), parts.group(2), parts.group(4), parts.group(5));
    }

    private int number(int index) {
        return index < numbers.size() ? numbers.get(index) : 0;
    }

    public int feature() {
        return number(0);
    }

    public int interim() {
        return number(1);
    }

    public int update() {
        return number(2);
    }

    public int patch() {
        return number(3);
    }

    public int major() {
        return number(0);
    }

    public int minor() {
        return number(1);
    }

    public int security() {
        return number(2);
    }

    public List<Integer> version() {
        return numbers;
    }

    public Optional<String> pre() {
        return Optional.ofNullable(pre);
    }

    public Optional<Integer> build() {
        return Optional.ofNullable(build);
    }

    public Optional<String> optional() {
        return Optional.ofNullable(optional);
    }

    private static <T extends Comparable<T>> int compareAbsentFirst(T one, T other) {
        return one == null || other == null ? Boolean.compare(one != null, other != null) : one.compareTo(other);
    }

    /** Numbers come first, by value, then other text, and then a version that is no pre-release. */
    private static int comparePre(String one, String other) {
        if (one == null || other == null) return -compareAbsentFirst(one, other);
        boolean isNumber = one.matches("\\d+");
        if (isNumber != other.matches("\\d+")) return isNumber ? -1 : 1;
        return isNumber ? new BigInteger(one).compareTo(new BigInteger(other)) : one.compareTo(other);
    }

    public int compareToIgnoreOptional(Runtime$Version other) {
        for (int i = 0; i < Math.max(numbers.size(), other.numbers.size()); i++) {
            if (number(i) != other.number(i)) return Integer.compare(number(i), other.number(i));
        }
        int side = comparePre(pre, other.pre);
        return side != 0 ? side : compareAbsentFirst(build, other.build);
    }

    public int compareTo(Runtime$Version other) {
        int side = compareToIgnoreOptional(other);
        return side != 0 ? side : compareAbsentFirst(optional, other.optional);
    }

    public boolean equalsIgnoreOptional(Object other) {
        return other instanceof Runtime$Version && compareToIgnoreOptional((Runtime$Version) other) == 0;
    }

    public boolean equals(Object other) {
        return other instanceof Runtime$Version && compareTo((Runtime$Version) other) == 0;
    }

    public int hashCode() {
        return Objects.hash(numbers, build, optional);
    }

    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int each : numbers) text.append(text.length() > 0 ? "." : "").append(each);
        if (pre != null) text.append('-').append(pre);
        if (build != null) text.append('+').append(build);
        if (optional != null) text.append(pre == null && build == null ? "+-" : "-").append(optional);
        return text.toString();
    }
}
