package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import wkheap.Probes;

public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";

    private Manager() {}

    public static String[] getSupportedContentTypes(String protocol) {
        if (protocol == null || protocol.equals("http") || protocol.equals("https")) {
            return new String[] {Decoder.WAV, Decoder.MIDI, Decoder.TONES};
        }
        if (protocol.equals("device")) return new String[] {Decoder.TONES};
        Probes.url(protocol);
        return new String[0];
    }

    public static String[] getSupportedProtocols(String contentType) {
        String type = contentType == null ? Decoder.TONES : Decoder.supported(contentType);
        if (type == null) return new String[0];
        return type == Decoder.TONES ? new String[] {"device", "http", "https"}
                                     : new String[] {"http", "https"};
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        if (locator == null) throw new IllegalArgumentException("null locator");
        if (locator.equals(TONE_DEVICE_LOCATOR)) return new ClipPlayer(null, Decoder.TONES, false);
        if (!locator.regionMatches(true, 0, "http:", 0, 5)
                && !locator.regionMatches(true, 0, "https:", 0, 6)) {
            Probes.url(locator);
            throw new MediaException("unsupported locator");
        }
        HttpConnection connection;
        try {
            connection = (HttpConnection) Connector.open(locator, Connector.READ);
        } catch (IllegalArgumentException e) {
            throw new MediaException(e.getMessage());
        }
        try {
            int status = connection.getResponseCode();
            if (status != HttpConnection.HTTP_OK) throw new IOException("HTTP status " + status);
            // Servers often mislabel audio, so the clip's own bytes decide its type.
            return new ClipPlayer(connection.openInputStream(), null, true);
        } finally {
            connection.close();
        }
    }

    public static Player createPlayer(InputStream stream, String contentType)
            throws IOException, MediaException {
        if (stream == null) throw new IllegalArgumentException("null stream");
        String type = contentType == null ? null : Decoder.supported(contentType);
        if (type == null && contentType != null) throw new MediaException("unsupported content type");
        return new ClipPlayer(stream, type, false);
    }

    public static void playTone(int note, int durationMillis, int volume) throws MediaException {
        if (note < 0 || note > 127) throw new IllegalArgumentException("a note is 0 to 127");
        if (durationMillis <= 0) throw new IllegalArgumentException("a duration is positive");
        sound(note, durationMillis, Math.max(0, Math.min(volume, 100)));
    }

    private static native void sound(int note, int durationMillis, int volume);
}
