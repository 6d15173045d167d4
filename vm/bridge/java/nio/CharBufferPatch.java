package java.nio;

import java.util.stream.IntStream;

final class CharBufferPatch {
    public static IntStream chars(CharBuffer self) {
        return IntStream.range(self.position(), self.limit()).map(self::get);
    }
}
