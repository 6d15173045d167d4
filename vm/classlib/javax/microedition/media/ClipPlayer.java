package javax.microedition.media;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;
import wkheap.Probes;

/**
 * Plays one clip on virtual time. Its position is worked out from the clock whenever somebody asks, so it
 * needs a thread only while it has listeners.
 */
final class ClipPlayer implements Player {
    private static final int FOREVER = -1;
    /** A looping clip of no length must still let time pass. */
    private static final int MIN_PASS_MICROS = 1000;

    /** Null once read, and for the tone device. */
    private InputStream source;
    private final boolean ownsSource;
    private String type;
    /** Why realizing failed. The stream is spent by then, so it cannot be tried again. */
    private String failure;
    private int state = UNREALIZED;
    private long durationMicros = TIME_UNKNOWN;
    private long positionMicros;
    /** While started: when the present pass was at position 0. */
    private long originMicros;
    private int loopCount = 1;
    private int passesLeft = 1;
    private Volume volume;
    private Tones tones;
    private PlayerEvents events;

    ClipPlayer(InputStream source, String type, boolean ownsSource) {
        this.source = source;
        this.type = type;
        this.ownsSource = ownsSource;
    }

    private static long nowMicros() {
        return System.nanoTime() / 1000;
    }

    private long passMicros() {
        return Math.max(durationMicros, MIN_PASS_MICROS);
    }

    /** Catches up with the clock. Returns the milliseconds to the end of this pass, or 0 if not started. */
    long advance() {
        if (state != STARTED) return 0;
        long elapsed = nowMicros() - originMicros;
        long passes = elapsed / passMicros();
        if (passes > 0) {
            originMicros += passes * passMicros();
            elapsed %= passMicros();
            endPasses(passes);
            if (state != STARTED) return 0;
        }
        positionMicros = Math.max(0, Math.min(elapsed, durationMicros));
        return (passMicros() - elapsed + 999) / 1000;
    }

    private void endPasses(long passes) {
        boolean finished = passesLeft != FOREVER && passes >= passesLeft;
        long restarts = finished ? passesLeft - 1 : passes;
        if (finished) {
            state = PREFETCHED;
            positionMicros = Math.max(durationMicros, 0);
            passesLeft = loopCount;
        } else if (passesLeft != FOREVER) {
            passesLeft -= passes;
        }
        if (events == null) return;
        // An endless loop must not fill the heap with events that a slow listener will never reach.
        if (passesLeft == FOREVER) restarts = events.isBacklogged() ? 0 : 1;
        for (; restarts > 0; restarts--) {
            post(PlayerListener.END_OF_MEDIA, Math.max(durationMicros, 0));
            post(PlayerListener.STARTED, 0);
        }
        if (finished) post(PlayerListener.END_OF_MEDIA, positionMicros);
    }

    private void post(String event, long micros) {
        if (events != null) events.post(event, new Long(micros));
    }

    private void checkOpen() {
        if (state == CLOSED) throw new IllegalStateException("the player is closed");
        advance();
    }

    private void checkRealized() {
        checkOpen();
        if (state == UNREALIZED) throw new IllegalStateException("the player is not realized");
    }

    public synchronized void realize() throws MediaException {
        checkOpen();
        if (state != UNREALIZED) return;
        if (source != null) {
            try {
                Decoder decoder = new Decoder(source, type);
                type = decoder.type;
                durationMicros = decoder.durationMicros;
            } catch (IOException e) {
                failure = "the stream cannot be read";
            } catch (MediaException e) {
                failure = e.getMessage();
            }
            dropSource();
        }
        if (failure != null) throw new MediaException(failure);
        state = REALIZED;
    }

    private void dropSource() {
        try {
            if (ownsSource && source != null) source.close();
        } catch (IOException ignored) {
            // Nothing more is wanted from it.
        }
        source = null;
    }

    public synchronized void prefetch() throws MediaException {
        realize();
        if (state == REALIZED) state = PREFETCHED;
    }

    public synchronized void start() throws MediaException {
        prefetch();
        if (state == STARTED) return;
        if (positionMicros >= durationMicros) positionMicros = 0;
        originMicros = nowMicros() - positionMicros;
        state = STARTED;
        post(PlayerListener.STARTED, positionMicros);
    }

    public synchronized void stop() {
        checkOpen();
        if (state != STARTED) return;
        state = PREFETCHED;
        post(PlayerListener.STOPPED, positionMicros);
    }

    public synchronized void deallocate() {
        stop();
        if (state == PREFETCHED) state = REALIZED;
    }

    public synchronized void close() {
        if (state == CLOSED) return;
        deallocate();
        dropSource();
        state = CLOSED;
        if (events != null) events.post(PlayerListener.CLOSED, null);
    }

    public synchronized long setMediaTime(long micros) {
        checkRealized();
        positionMicros = Math.max(0, Math.min(micros, durationMicros));
        originMicros = nowMicros() - positionMicros;
        if (events != null) events.wake();
        return positionMicros;
    }

    public synchronized long getMediaTime() {
        checkOpen();
        return positionMicros;
    }

    public synchronized int getState() {
        advance();
        return state;
    }

    public synchronized long getDuration() {
        checkOpen();
        return durationMicros;
    }

    public synchronized String getContentType() {
        checkRealized();
        return type;
    }

    public synchronized void setLoopCount(int count) {
        checkOpen();
        if (state == STARTED) throw new IllegalStateException("the player is started");
        if (count < 1 && count != FOREVER) throw new IllegalArgumentException("bad loop count");
        loopCount = passesLeft = count;
    }

    public synchronized void addPlayerListener(PlayerListener listener) {
        checkOpen();
        if (listener == null) return;
        if (events == null) events = new PlayerEvents(this);
        events.add(listener);
    }

    public synchronized void removePlayerListener(PlayerListener listener) {
        checkOpen();
        if (events != null) events.remove(listener);
    }

    public synchronized Control[] getControls() {
        Control level = getControl("VolumeControl");
        Control sequence = getControl("ToneControl");
        return sequence == null ? new Control[] {level} : new Control[] {level, sequence};
    }

    public synchronized Control getControl(String name) {
        checkRealized();
        if (name == null) throw new IllegalArgumentException("null control type");
        String home = "javax.microedition.media.control.";
        if (name.startsWith(home)) name = name.substring(home.length());
        if (name.equals("VolumeControl")) return volume == null ? volume = new Volume() : volume;
        if (name.equals("ToneControl") && type.equals(Decoder.TONES)) {
            return tones == null ? tones = new Tones() : tones;
        }
        Probes.control(name);
        return null;
    }

    synchronized void volumeChanged() {
        advance();
        if (events != null && state != CLOSED) events.post(PlayerListener.VOLUME_CHANGED, volume);
    }

    synchronized void setSequence(byte[] sequence) {
        checkOpen();
        if (state >= PREFETCHED) throw new IllegalStateException("the player is prefetched or started");
        if (sequence == null) throw new IllegalArgumentException("null sequence");
        try {
            durationMicros = Decoder.measureTones(sequence);
        } catch (MediaException e) {
            throw new IllegalArgumentException(e.getMessage());
        }
        positionMicros = 0;
        post(PlayerListener.DURATION_UPDATED, durationMicros);
    }

    final class Volume implements VolumeControl {
        private int level = 100;
        private boolean muted;

        public void setMute(boolean mute) {
            if (mute == muted) return;
            muted = mute;
            volumeChanged();
        }

        public boolean isMuted() {
            return muted;
        }

        public int setLevel(int wanted) {
            wanted = Math.max(0, Math.min(wanted, 100));
            if (wanted != level) {
                level = wanted;
                volumeChanged();
            }
            return wanted;
        }

        public int getLevel() {
            return level;
        }
    }

    final class Tones implements ToneControl {
        public void setSequence(byte[] sequence) {
            ClipPlayer.this.setSequence(sequence);
        }
    }
}
