import java.io.*;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.*;

public class Zips extends Cases {
    /** Noise of a skewed alphabet, with repeats near and far. */
    static byte[] data(int size) {
        byte[] data = new byte[size];
        int letters = oneOf(2, 20, 256), repeats = oneOf(2, 6, 200);
        for (int at = 0; at < size; ) {
            int length = at > 0 && below(repeats) == 0 ? Math.min(3 + below(oneOf(4, 30, 300)), size - at) : 0;
            for (int from = length == 0 ? 0 : below(at); length > 0; length--) data[at++] = data[from++];
            if (at < size) data[at++] = (byte) below(1 + below(letters));
        }
        return data;
    }

    static long crc(Checksum sum, byte[] bytes) {
        sum.update(ByteBuffer.wrap(bytes));
        return sum.getValue();
    }

    static byte[] deflate(Deflater deflater, byte[] data, int piece, int flush, byte[] room) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int at = 0; at < data.length; at += piece) {
            deflater.setInput(data, at, Math.min(piece, data.length - at));
            for (int count = room.length; count == room.length || !deflater.needsInput(); )
                out.write(room, 0, count = deflater.deflate(room, 0, room.length, flush));
        }
        for (deflater.finish(); !deflater.finished(); ) out.write(room, 0, deflater.deflate(room));
        return out.toByteArray();
    }

    static String inflate(Inflater inflater, byte[] packed, byte[] words, byte[] room) throws DataFormatException {
        CRC32 sum = new CRC32();
        for (int at = 0, piece = oneOf(1, 50, 9999); !inflater.finished(); ) {
            int count = inflater.inflate(room);
            sum.update(room, 0, count);
            if (inflater.needsDictionary()) {
                inflater.setDictionary(words);
            } else if (count == 0 && !inflater.finished()) {
                if (at >= packed.length) return "cut short";
                inflater.setInput(packed, at, Math.min(piece, packed.length - at));
                at += piece;
            }
        }
        return sum.getValue() + " " + inflater.getBytesRead() + " " + inflater.getBytesWritten();
    }

    static void round(int size) {
        byte[] data = data(size), words = below(4) == 0 ? Arrays.copyOf(data, Math.min(size, 99)) : null;
        int level = size < 30_000 ? below(10) : 1 + below(9);
        int strategy = oneOf(0, 0, 0, 1, 2), flush = oneOf(0, 0, 2, 3);
        boolean isRaw = words == null && below(2) == 0;
        Deflater deflater = new Deflater(level, isRaw);
        deflater.setStrategy(strategy);
        if (words != null) deflater.setDictionary(words);
        byte[] packed = deflate(deflater, data, 1 + below(size + 1), flush, new byte[oneOf(40, 512)]);
        String name = size + " " + level + " " + strategy + " " + flush + " " + (words != null);
        show(name, () -> packed.length + " " + crc(new CRC32C(), packed) + " " + deflater.getAdler());
        show(name, () -> inflate(new Inflater(isRaw), packed, words, new byte[oneOf(7, 512)]));
        packed[below(packed.length)] ^= 1 << below(8);
        show(name + '!', () -> inflate(new Inflater(isRaw), packed, words, new byte[512]));
    }

    static Object gzip() throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        for (int member = 0; member < 2; member++) {
            try (OutputStream out = new GZIPOutputStream(sink)) {
                out.write(data(300));
            }
        }
        byte[] back = new GZIPInputStream(new ByteArrayInputStream(sink.toByteArray())).readAllBytes();
        return hex(sink.toByteArray()) + " " + crc(new Adler32(), back);
    }

    static Object zip() throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(sink)) {
            for (String name : new String[] {"a/caf\u00e9.txt", "b"}) {
                ZipEntry entry = new ZipEntry(name);
                entry.setTime(1_100_000_000_000L);
                out.putNextEntry(entry);
                out.write(data(200));
                out.closeEntry();
                out.setLevel(1);
            }
        }
        StringBuilder seen = new StringBuilder(hex(sink.toByteArray()));
        ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(sink.toByteArray()));
        for (ZipEntry entry; (entry = in.getNextEntry()) != null; )
            seen.append(" " + entry + " " + crc(new CRC32(), in.readAllBytes()) + " " + entry.getTime());
        return seen;
    }

    /** The arguments are pairs of a count of rounds and their greatest size. */
    public static void main(String[] args) {
        for (int i = 0; i < args.length; i += 2) {
            for (int round = Integer.parseInt(args[i]); round > 0; round--) round(below(Integer.parseInt(args[i + 1])));
        }
        show("gzip", Zips::gzip);
        show("zip", Zips::zip);
        Inflater ended = new Inflater();
        ended.end();
        show("ended!", () -> ended.inflate(new byte[1]));
    }
}
