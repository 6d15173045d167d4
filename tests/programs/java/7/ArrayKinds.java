import static support.Out.*;

public class ArrayKinds {
    static void packed(int length) {
        boolean[] z = new boolean[length]; byte[] b = new byte[length]; char[] c = new char[length];
        short[] s = new short[length]; int[] n = new int[length]; long[] l = new long[length];
        float[] f = new float[length]; double[] d = new double[length];
        for (int step = 0; step < 2 * length; step++) {
            int at = step * 7 % length, value = (step + 1) * 0x9E3779B9;
            z[at] = value < 0; b[at] = (byte) value; c[at] = (char) value; s[at] = (short) value; n[at] = value;
            l[at] = (long) value * value * value; f[at] = value; d[at] = value / 3.0;
            for (int i = 0; i < length; i++) { fold(z[i]); fold(b[i]); fold(c[i]); fold(s[i]); fold(n[i]); fold(l[i]); fold(f[i]); fold(d[i]); }
        }
        row("neighbours are kept at length " + length);
    }

    static void touch(Object array, int kind, int i, boolean store) {
        switch (kind) {
            case 0: if (store) ((boolean[]) array)[i] = true; else fold(((boolean[]) array)[i]); break;
            case 1: if (store) ((byte[]) array)[i] = -1; else fold(((byte[]) array)[i]); break;
            case 2: if (store) ((char[]) array)[i] = 65535; else fold(((char[]) array)[i]); break;
            case 3: if (store) ((short[]) array)[i] = -1; else fold(((short[]) array)[i]); break;
            case 4: if (store) ((int[]) array)[i] = -1; else fold(((int[]) array)[i]); break;
            case 5: if (store) ((long[]) array)[i] = -1; else fold(((long[]) array)[i]); break;
            case 6: if (store) ((float[]) array)[i] = -1; else fold(((float[]) array)[i]); break;
            case 7: if (store) ((double[]) array)[i] = -1; else fold(((double[]) array)[i]); break;
            default: if (store) ((Object[]) array)[i] = null; else fold(((Object[]) array)[i] == null);
        }
    }

    static void bounds() {
        Object[] arrays = {new boolean[3], new byte[3], new char[3], new short[3], new int[3], new long[3],
            new float[3], new double[3], new String[3]};
        for (int kind = 0; kind < arrays.length; kind++) {
            StringBuilder line = new StringBuilder(arrays[kind].getClass().getName()).append(' ');
            for (int index : new int[] {Integer.MIN_VALUE, -1, 0, 2, 3, 1 << 30, Integer.MAX_VALUE}) {
                for (int way = 0; way < 4; way++) {
                    try { touch(way < 2 ? arrays[kind] : null, kind, index, way % 2 == 0); line.append('.'); }
                    catch (ArrayIndexOutOfBoundsException e) { line.append('B'); }
                    catch (NullPointerException e) { line.append('N'); }
                }
            }
            row(line.toString());
        }
    }

    static void dimensions(int negative) {
        long[][][] cube = new long[2][3][4];
        cube[1][2][3] = 5;
        say(cube[0][2][3] + " " + cube[1][2][3] + " " + (cube[0][0] != cube[0][1]) + " " + cube[1].getClass().getName());
        String[][][][] partial = new String[2][3][][];
        say(partial[1][2] + " " + partial[1].length + " " + partial[1].getClass().getName());
        say(new int[0][5].length + " " + new byte[3][0][9][2].length + " " + new char[2][0].clone()[1].length);
        try { say(new int[negative]); } catch (NegativeArraySizeException e) { thrown("primitive", e); }
        try { say(new Object[negative]); } catch (NegativeArraySizeException e) { thrown("reference", e); }
        try { say(new int[2][negative]); } catch (NegativeArraySizeException e) { thrown("inner", e); }
        try { say(new int[0][negative]); } catch (NegativeArraySizeException e) { thrown("inner under an empty one", e); }
        int[][] ragged = {{1}, null, {2, 3}}, copy = ragged.clone();
        copy[0][0] = 9; copy[2] = null;
        say(ragged[0][0] + " " + ragged[2][1] + " " + ragged.equals(copy) + " " + (copy.getClass() == int[][].class));
    }

    static void copies() {
        for (int from = 0; from < 5; from++) {
            for (int to = 0; to < 5; to++) {
                for (int count : new int[] {0, 1, 4, 9}) {
                    byte[] b = new byte[13]; char[] c = new char[13]; long[] l = new long[13];
                    for (int i = 0; i < 13; i++) { b[i] = (byte) (i - 6); c[i] = (char) (i - 6); l[i] = (i - 6L) << 31; }
                    System.arraycopy(b, from, b, to, count); System.arraycopy(c, from, c, to, count); System.arraycopy(l, from, l, to, count);
                    for (int i = 0; i < 13; i++) { fold(b[i]); fold(c[i]); fold(l[i]); }
                }
            }
            row("overlapping copies from " + from);
        }
        Object[] mixed = {"a", null, 3, "d"};
        String[] strings = {"w", "x", "y", "z"};
        try { System.arraycopy(mixed, 0, strings, 0, 4); } catch (ArrayStoreException e) { say(strings[0] + strings[1] + strings[2] + strings[3]); }
        Object[][] pairs = {{new int[2], new long[2]}, {new int[2], mixed}, {"text", mixed}, {null, mixed}, {mixed, null}};
        for (Object[] pair : pairs) {
            try { System.arraycopy(pair[0], 0, pair[1], 0, 0); say("copied"); } catch (RuntimeException e) { thrown("copy", e); }
        }
        int[][] ranges = {{-1, 0, 1}, {0, -1, 1}, {0, 0, -1}, {1, 0, 4}, {4, 4, 0}, {5, 0, 0}, {1, 1, Integer.MAX_VALUE}};
        for (int[] r : ranges) {
            try { System.arraycopy(mixed, r[0], mixed, r[1], r[2]); say("copied"); } catch (RuntimeException e) { thrown("range", e); }
        }
    }

    public static void main(String[] args) {
        for (int length : new int[] {1, 2, 3, 4, 5, 9}) packed(length);
        bounds();
        dimensions(-1);
        copies();
    }
}
