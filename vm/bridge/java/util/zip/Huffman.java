package java.util.zip;

import java.util.Arrays;

/** A code for writing. Of the codes that are equally short it is the one that zlib builds, which its heap decides. */
final class Huffman {
    /** They end with the last symbol that has a code. */
    final byte[] lengths;
    /** With the first bit lowest. */
    final char[] codes;

    Huffman(int[] tallies, int mostBits) {
        this(new Tree(tallies).lengths(mostBits));
    }

    Huffman(byte[] lengths) {
        this.lengths = lengths;
        codes = new char[lengths.length];
        int[] next = new int[DeflateFormat.MOST_BITS + 2];
        for (byte length : lengths) next[length + 1]++;
        next[1] = 0;
        for (int length = 2; length < next.length; length++) next[length] = next[length - 1] + next[length] << 1;
        for (int i = 0; i < lengths.length; i++) {
            if (lengths[i] > 0) codes[i] = (char) (Integer.reverse(next[lengths[i]]++) >>> 32 - lengths[i]);
        }
    }

    int lengthOf(int symbol) {
        return symbol < lengths.length ? lengths[symbol] : 0;
    }

    static int cost(int[] tallies, byte[] lengths) {
        int bits = 0;
        for (int i = Math.min(tallies.length, lengths.length); --i >= 0; ) bits += tallies[i] * lengths[i];
        return bits;
    }

    private static final class Tree {
        /** A node's weight from bit 8 up, and its height below, which breaks ties. The leaves come first. */
        private final int[] keys;
        private final char[] parents, heap, merged;
        private final int leaves;
        private int size, last = -1, mergedCount;

        Tree(int[] tallies) {
            leaves = tallies.length;
            keys = new int[2 * leaves];
            parents = new char[2 * leaves];
            merged = new char[2 * leaves];
            heap = new char[leaves + 1];
            for (int i = 0; i < leaves; i++) {
                if (tallies[i] > 0) add(last = i, tallies[i]);
            }
            // A code must have two symbols.
            while (size < 2) add(last < 2 ? ++last : 0, 1);
            for (int place = size / 2; place > 0; place--) sink(place, heap[place]);
            for (char node = (char) leaves; size > 1; node++) {
                char a = merged[mergedCount++] = heap[1];
                sink(1, heap[size--]);
                char b = merged[mergedCount++] = heap[1];
                keys[node] = (keys[a] & ~255) + (keys[b] & ~255) + Math.max(keys[a] & 255, keys[b] & 255) + 1;
                parents[a] = parents[b] = node;
                sink(1, node);
            }
        }

        private void add(int leaf, int weight) {
            heap[++size] = (char) leaf;
            keys[leaf] = weight << 8;
        }

        private void sink(int place, char node) {
            for (int child; (child = 2 * place) <= size; place = child) {
                if (child < size && keys[heap[child + 1]] <= keys[heap[child]]) child++;
                if (keys[node] <= keys[heap[child]]) break;
                heap[place] = heap[child];
            }
            heap[place] = node;
        }

        byte[] lengths(int mostBits) {
            byte[] depths = new byte[keys.length];
            int[] leavesAt = new int[mostBits + 1];
            int tooDeep = 0;
            for (int i = mergedCount; --i >= 0; ) {
                int node = merged[i], depth = depths[parents[node]] + 1;
                if (depth > mostBits) tooDeep++;
                depths[node] = (byte) Math.min(depth, mostBits);
                if (node < leaves) leavesAt[depths[node]]++;
            }
            if (tooDeep > 0) flatten(depths, leavesAt, tooDeep);
            return Arrays.copyOf(depths, last + 1);
        }

        /** Makes room by splitting the deepest leaves that can be, and deals the depths out again by weight. */
        private void flatten(byte[] depths, int[] leavesAt, int tooDeep) {
            int deepest = leavesAt.length - 1;
            for (; tooDeep > 0; tooDeep -= 2) {
                int depth = deepest - 1;
                while (leavesAt[depth] == 0) depth--;
                leavesAt[depth]--;
                leavesAt[depth + 1] += 2;
                leavesAt[deepest]--;
            }
            for (int i = 0, depth = deepest; i < mergedCount; i++) {
                if (merged[i] >= leaves) continue;
                while (leavesAt[depth] == 0) depth--;
                leavesAt[depth]--;
                depths[merged[i]] = (byte) depth;
            }
        }
    }
}
