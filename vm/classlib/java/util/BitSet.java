package java.util;

import java.io.Serializable;

public class BitSet implements Cloneable, Serializable {
    private long[] words;

    public BitSet() {
        this(64);
    }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[bits + 63 >>> 6];
    }

    public static BitSet valueOf(long[] words) {
        BitSet set = new BitSet(0);
        set.words = words.clone();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        BitSet set = new BitSet(0);
        set.words = new long[bytes.length + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) set.words[i >> 3] |= (bytes[i] & 0xFFL) << 8 * i;
        return set;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[length() + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i >> 3] >>> 8 * i);
        return bytes;
    }

    private static int wordOf(int bit) {
        if (bit < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + bit);
        return bit >> 6;
    }

    private long word(int index) {
        return index < words.length ? words[index] : 0;
    }

    private int used() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count;
    }

    private void reserve(int count) {
        if (count > words.length) words = Arrays.copyOf(words, Math.max(count, 2 * words.length));
    }

    private void change(int from, int to, boolean clear, boolean flip) {
        if (from < 0 || from > to)
            throw new IndexOutOfBoundsException("fromIndex: " + from + ", toIndex: " + to);
        if (from == to) return;
        int last = to - 1 >> 6;
        if (flip) reserve(last + 1);
        for (int i = from >> 6; i <= last && i < words.length; i++) {
            long mask = (i == from >> 6 ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L);
            if (clear) words[i] &= ~mask;
            if (flip) words[i] ^= mask;
        }
    }

    public boolean get(int bit) {
        return (word(wordOf(bit)) >> bit & 1) != 0;
    }

    public BitSet get(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        BitSet part = new BitSet();
        for (int i = nextSetBit(from); i >= 0 && i < to; i = nextSetBit(i + 1)) part.set(i - from);
        return part;
    }

    public void set(int bit) {
        int index = wordOf(bit);
        reserve(index + 1);
        words[index] |= 1L << bit;
    }

    public void set(int bit, boolean value) {
        change(bit, bit + 1, true, value);
    }

    public void set(int from, int to) {
        change(from, to, true, true);
    }

    public void set(int from, int to, boolean value) {
        change(from, to, true, value);
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public void clear(int bit) {
        if (wordOf(bit) < words.length) words[bit >> 6] &= ~(1L << bit);
    }

    public void clear(int from, int to) {
        change(from, to, true, false);
    }

    public void flip(int bit) {
        change(bit, bit + 1, false, true);
    }

    public void flip(int from, int to) {
        change(from, to, false, true);
    }

    private int scan(int from, long invert) {
        int index = wordOf(from);
        long bits = (word(index) ^ invert) & -1L << from;
        while (bits == 0 && index < words.length) bits = word(++index) ^ invert;
        return bits == 0 ? -1 : index * 64 + Long.numberOfTrailingZeros(bits);
    }

    public int nextSetBit(int from) {
        return scan(from, 0);
    }

    public int nextClearBit(int from) {
        return scan(from, -1);
    }

    public int previousSetBit(int from) {
        from = Math.min(from, length() - 1);
        while (from != -1 && !get(from)) from--;
        return from;
    }

    public int previousClearBit(int from) {
        while (from != -1 && get(from)) from--;
        return from;
    }

    public int length() {
        int count = used();
        return count == 0 ? 0 : count * 64 - Long.numberOfLeadingZeros(words[count - 1]);
    }

    public int size() {
        return words.length * 64;
    }

    public boolean isEmpty() {
        return used() == 0;
    }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < words.length; i++) {
            if ((words[i] & other.word(i)) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = 0; i < words.length; i++) words[i] &= ~other.word(i);
    }

    public void or(BitSet other) {
        reserve(other.used());
        for (int i = 0; i < words.length; i++) words[i] |= other.word(i);
    }

    public void xor(BitSet other) {
        reserve(other.used());
        for (int i = 0; i < words.length; i++) words[i] ^= other.word(i);
    }

    public long[] toLongArray() {
        return Arrays.copyOf(words, used());
    }

    public Object clone() {
        return valueOf(words);
    }

    public boolean equals(Object other) {
        return other instanceof BitSet && Arrays.equals(toLongArray(), ((BitSet) other).toLongArray());
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = nextSetBit(0); i >= 0; i = nextSetBit(i + 1)) text.add(Integer.toString(i));
        return text.toString();
    }
}
