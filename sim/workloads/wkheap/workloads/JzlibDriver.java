package wkheap.workloads;

import com.jcraft.jzlib.CRC32;
import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.GZIPException;
import com.jcraft.jzlib.Inflater;
import com.jcraft.jzlib.JZlib;
import java.util.Random;

/** JZlib deflates documents with a 1 KiB window at three levels, and inflates them again. */
public final class JzlibDriver {
    private static final int WINDOW_BITS = 10;
    private static final int MEMORY_LEVEL = 2;
    private static final int DOCUMENT_BYTES = 3000;
    private static final int[] LEVELS = {1, 6, 9};

    private static byte[] document(Random random, String[] vocabulary) {
        byte[] text = new byte[DOCUMENT_BYTES];
        int length = 0;
        while (length < text.length) {
            String word = vocabulary[random.nextInt(1 + random.nextInt(vocabulary.length))];
            for (int i = 0; i <= word.length() && length < text.length; i++) {
                text[length++] = (byte) (i < word.length() ? word.charAt(i) : ' ');
            }
        }
        return text;
    }

    private static void check(int status, int wanted, String step) {
        if (status != wanted) {
            throw new IllegalStateException(step + " gave status " + status);
        }
    }

    private static int deflate(byte[] text, int level, byte[] packed) throws GZIPException {
        Deflater deflater = new Deflater(level, WINDOW_BITS, MEMORY_LEVEL);
        deflater.setInput(text);
        deflater.setOutput(packed);
        check(deflater.deflate(JZlib.Z_FINISH), JZlib.Z_STREAM_END, "deflate");
        check(deflater.end(), JZlib.Z_OK, "ending deflate");
        return (int) deflater.getTotalOut();
    }

    /** Inflates a piece at a time, and returns the CRC of what came out. */
    private static long inflate(byte[] packed, int length) throws GZIPException {
        Inflater inflater = new Inflater(WINDOW_BITS);
        inflater.setInput(packed, 0, length, false);
        CRC32 crc = new CRC32();
        byte[] piece = new byte[512];
        int status;
        do {
            inflater.setOutput(piece);
            status = inflater.inflate(JZlib.Z_NO_FLUSH);
            crc.update(piece, 0, inflater.getNextOutIndex());
        } while (status == JZlib.Z_OK);
        check(status, JZlib.Z_STREAM_END, "inflate");
        check(inflater.end(), JZlib.Z_OK, "ending inflate");
        return crc.getValue();
    }

    private static long crc(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return crc.getValue();
    }

    public static void main(String[] args) throws GZIPException {
        int documents = LEVELS.length * Scale.of(args);
        Random random = new Random(10);
        String[] vocabulary = new String[40];
        for (int i = 0; i < vocabulary.length; i++) {
            vocabulary[i] = Words.word(random, 1 + random.nextInt(3));
        }
        byte[] packed = new byte[DOCUMENT_BYTES];
        for (int i = 0; i < documents; i++) {
            int level = LEVELS[i % LEVELS.length];
            byte[] text = document(random, vocabulary);
            int length = deflate(text, level, packed);
            if (inflate(packed, length) != crc(text, text.length)) {
                throw new IllegalStateException("document " + i + " came back changed");
            }
            System.out.println("level " + level + ": " + text.length + " -> " + length + " bytes, CRC "
                    + Long.toString(crc(packed, length), 16) + ", round trip intact");
        }
    }
}
