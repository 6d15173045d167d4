package java.lang.invoke;

/** A handle takes a box for a primitive of its own type, or of a wider one. */
final class Unboxing {
    private Unboxing() {}

    static boolean toBoolean(Object box) {
        return (Boolean) box;
    }

    static char toChar(Object box) {
        return (Character) box;
    }

    static byte toByte(Object box) {
        return (Byte) box;
    }

    static short toShort(Object box) {
        return box instanceof Byte ? toByte(box) : (short) (Short) box;
    }

    static int toInt(Object box) {
        if (box instanceof Character) return toChar(box);
        return box instanceof Byte || box instanceof Short ? toShort(box) : (int) (Integer) box;
    }

    static long toLong(Object box) {
        return box instanceof Long ? (long) (Long) box : toInt(box);
    }

    static float toFloat(Object box) {
        return box instanceof Float ? (float) (Float) box : toLong(box);
    }

    static double toDouble(Object box) {
        return box instanceof Double || box instanceof Float ? ((Number) box).doubleValue() : toLong(box);
    }
}
