package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import wkheap.Probes;

/** The audio device's decoder. It lies outside the heap, and is fed one clip through a buffer in it. */
final class Decoder {
    static final String WAV = "audio/x-wav";
    static final String MIDI = "audio/midi";
    static final String TONES = "audio/x-tone-seq";

    private static final int BUFFER_BYTES = 512;

    /** Known once a clip is decoded. */
    String type;
    long durationMicros;

    private static native int begin();
    private static native void feed(int clip, byte[] data, int count) throws MediaException;
    /** The type that the clip's first bytes show. */
    private static native String sniff(int clip) throws MediaException;
    private static native long measure(int clip, String type) throws MediaException;
    private static native void end(int clip);

    /** For the natives, which can make only the exceptions of java.lang themselves. */
    private static void refuse(String cause) throws MediaException {
        throw new MediaException(cause);
    }

    /** Our name for a content type, or null if it is not supported, which is noted. */
    static String supported(String type) {
        int semicolon = type.indexOf(';');
        type = (semicolon < 0 ? type : type.substring(0, semicolon)).trim().toLowerCase();
        switch (type) {
            case WAV:
            case "audio/wav":
            case "audio/wave":
                return WAV;
            case MIDI:
            case "audio/mid":
            case "audio/x-midi":
            case "audio/sp-midi":
                return MIDI;
            case TONES:
                return TONES;
            default:
                Probes.mediaType(type);
                return null;
        }
    }

    /** Reads the stream to its end. The type may be null. */
    Decoder(InputStream source, String type) throws IOException, MediaException {
        byte[] buffer = new byte[BUFFER_BYTES];
        int clip = begin();
        try {
            for (int count; (count = source.read(buffer, 0, buffer.length)) > 0;) {
                feed(clip, buffer, Math.min(count, buffer.length));
            }
            this.type = type == null ? sniff(clip) : type;
            durationMicros = measure(clip, this.type);
        } finally {
            end(clip);
        }
    }

    static long measureTones(byte[] sequence) throws MediaException {
        int clip = begin();
        try {
            feed(clip, sequence, sequence.length);
            return measure(clip, TONES);
        } finally {
            end(clip);
        }
    }
}
