package java.util;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.stream.IntStream;

final class BitSetPatch {
    public static BitSet valueOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        for (int i = 0; i < bytes.length; i++) bytes[i] = buffer.get(buffer.position() + i);
        return BitSet.valueOf(bytes);
    }

    public static BitSet valueOf(LongBuffer buffer) {
        long[] words = new long[buffer.remaining()];
        for (int i = 0; i < words.length; i++) words[i] = buffer.get(buffer.position() + i);
        return BitSet.valueOf(words);
    }

    public static IntStream stream(BitSet self) {
        int[] bits = new int[self.cardinality()];
        for (int i = 0, bit = -1; i < bits.length; i++) bits[i] = bit = self.nextSetBit(bit + 1);
        return IntStream.of(bits);
    }
}
