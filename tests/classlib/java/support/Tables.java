package support;

/** Prints the JDK's answers for test_text.py, which needs more of them than the VM has time for. */
public final class Tables extends Draw {
    private static void number(StringBuilder out, double value) {
        out.append(Double.toHexString(value)).append(' ').append(value).append(' ');
        out.append(Double.toHexString((float) value)).append(' ').append((float) value).append('\n');
    }

    public static void main(String[] args) {
        StringBuilder out = new StringBuilder();
        if (args[0].equals("numbers")) {
            for (int i = 1; i < 300; i++) {
                number(out, Double.MIN_VALUE * i);
                number(out, Float.MIN_VALUE * i);
            }
            for (int power = -1074; power < 1024; power++) number(out, Math.scalb(1.0, power));
            for (int power = -323; power < 308; power++) {
                for (int digit = 1; digit < 10; digit++) number(out, Double.parseDouble(digit + "e" + power));
            }
            for (int i = Integer.parseInt(args[1]); i > 0; i--) {
                number(out, Double.longBitsToDouble((long) bits() << 32 ^ bits()));
                number(out, Float.intBitsToFloat(bits()));
                number(out, aLong() / Math.pow(10, between(-8, 20)));
            }
        } else {
            for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
                if (!Character.isDefined(c) || c > 0x1FFFF) continue;
                int letterCase = Character.isLowerCase(c) ? 1 : Character.isUpperCase(c) ? 2 : 0;
                for (int answer : new int[] {c, Character.getType(c), letterCase, Character.toUpperCase(c),
                         Character.toLowerCase(c), Character.toTitleCase(c),
                         Character.isDigit(c) ? Character.digit(c, 10) : -1,
                         Character.isLetter(c) && Character.digit(c, 36) >= 0 ? -1
                                                                              : Character.getNumericValue(c)})
                    out.append(answer).append(' ');
                out.append('\n');
            }
        }
        System.out.print(out);
    }
}
