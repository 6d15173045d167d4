package wkheap.midlets.audio;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Makes a player for a track's URL: resource:NAME, rms:NAME, scale:, or whatever the phone knows. */
final class Sources {
    private static final String RESOURCE = "resource:";
    private static final String STORED = "rms:";
    private static final int[] MAJOR_SCALE = {0, 2, 4, 5, 7, 9, 11, 12};

    private Sources() {
    }

    static Player open(String url) throws IOException, MediaException {
        if (url.startsWith(RESOURCE)) {
            return Manager.createPlayer(resource(url.substring(RESOURCE.length())), typeOf(url));
        }
        if (url.startsWith(STORED)) {
            return Manager.createPlayer(new ByteArrayInputStream(stored(url.substring(STORED.length()))), typeOf(url));
        }
        return url.equals("scale:") ? scale() : Manager.createPlayer(url);
    }

    private static String typeOf(String url) {
        return url.endsWith(".mid") ? "audio/midi" : url.endsWith(".jts") ? "audio/x-tone-seq" : "audio/x-wav";
    }

    private static InputStream resource(String name) throws IOException {
        InputStream in = new Sources().getClass().getResourceAsStream(name);
        if (in == null) {
            throw new IOException(name + " is not in the jar");
        }
        return in;
    }

    /** A clip in a record store of its own, as a downloaded one would be. The first use copies it from the jar. */
    private static byte[] stored(String name) throws IOException {
        try {
            RecordStore store = RecordStore.openRecordStore(name.substring(name.lastIndexOf('/') + 1), true);
            try {
                if (store.getNumRecords() == 0) {
                    byte[] clip = readAll(resource(name));
                    store.addRecord(clip, 0, clip.length);
                }
                return store.getRecord(1);
            } finally {
                store.closeRecordStore();
            }
        } catch (RecordStoreException e) {
            throw new IOException(e.toString());
        }
    }

    private static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[1024];
        for (int count = in.read(buffer); count != -1; count = in.read(buffer)) {
            out.write(buffer, 0, count);
        }
        in.close();
        return out.toByteArray();
    }

    /** A major scale, up and down, in quavers at 120 beats a minute. */
    private static Player scale() throws IOException, MediaException {
        ByteArrayOutputStream sequence = new ByteArrayOutputStream();
        sequence.write(new byte[] {ToneControl.VERSION, 1, ToneControl.TEMPO, 30});
        for (int i = 0; i < 2 * MAJOR_SCALE.length; i++) {
            sequence.write(ToneControl.C4 + MAJOR_SCALE[Math.min(i, 2 * MAJOR_SCALE.length - 1 - i)]);
            sequence.write(8);
        }
        Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        ((ToneControl) player.getControl("ToneControl")).setSequence(sequence.toByteArray());
        return player;
    }
}
