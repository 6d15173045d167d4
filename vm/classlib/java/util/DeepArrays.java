package java.util;

/** Equality, hashing and text for nested arrays of any type. */
final class DeepArrays {
    private DeepArrays() {}

    static boolean equal(Object a, Object b) {
        if (a == b || a == null || b == null) return a == b;
        if (a instanceof Object[] && b instanceof Object[]) {
            Object[] left = (Object[]) a;
            Object[] right = (Object[]) b;
            if (left.length != right.length) return false;
            int i = 0;
            while (i < left.length && equal(left[i], right[i])) i++;
            return i == left.length;
        }
        if (a instanceof int[] && b instanceof int[]) return Arrays.equals((int[]) a, (int[]) b);
        if (a instanceof long[] && b instanceof long[]) return Arrays.equals((long[]) a, (long[]) b);
        if (a instanceof short[] && b instanceof short[]) return Arrays.equals((short[]) a, (short[]) b);
        if (a instanceof char[] && b instanceof char[]) return Arrays.equals((char[]) a, (char[]) b);
        if (a instanceof byte[] && b instanceof byte[]) return Arrays.equals((byte[]) a, (byte[]) b);
        if (a instanceof float[] && b instanceof float[]) return Arrays.equals((float[]) a, (float[]) b);
        if (a instanceof double[] && b instanceof double[]) return Arrays.equals((double[]) a, (double[]) b);
        if (a instanceof boolean[] && b instanceof boolean[])
            return Arrays.equals((boolean[]) a, (boolean[]) b);
        return a.equals(b);
    }

    static int hash(Object a) {
        if (a instanceof Object[]) {
            int hash = 1;
            for (Object item : (Object[]) a) hash = hash * 31 + hash(item);
            return hash;
        }
        if (a instanceof int[]) return Arrays.hashCode((int[]) a);
        if (a instanceof long[]) return Arrays.hashCode((long[]) a);
        if (a instanceof short[]) return Arrays.hashCode((short[]) a);
        if (a instanceof char[]) return Arrays.hashCode((char[]) a);
        if (a instanceof byte[]) return Arrays.hashCode((byte[]) a);
        if (a instanceof float[]) return Arrays.hashCode((float[]) a);
        if (a instanceof double[]) return Arrays.hashCode((double[]) a);
        if (a instanceof boolean[]) return Arrays.hashCode((boolean[]) a);
        return Objects.hashCode(a);
    }

    static String text(Object a, List<Object> enclosing) {
        if (a instanceof Object[]) {
            if (enclosing.contains(a)) return "[...]";
            enclosing.add(a);
            StringJoiner text = new StringJoiner(", ", "[", "]");
            for (Object item : (Object[]) a) text.add(text(item, enclosing));
            enclosing.remove(enclosing.size() - 1);
            return text.toString();
        }
        if (a instanceof int[]) return Arrays.toString((int[]) a);
        if (a instanceof long[]) return Arrays.toString((long[]) a);
        if (a instanceof short[]) return Arrays.toString((short[]) a);
        if (a instanceof char[]) return Arrays.toString((char[]) a);
        if (a instanceof byte[]) return Arrays.toString((byte[]) a);
        if (a instanceof float[]) return Arrays.toString((float[]) a);
        if (a instanceof double[]) return Arrays.toString((double[]) a);
        if (a instanceof boolean[]) return Arrays.toString((boolean[]) a);
        return String.valueOf(a);
    }
}
