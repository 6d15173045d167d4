import static javax.microedition.media.control.ToneControl.*;

import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

public class Sounds {
    /** Half a note at 120 beats a minute. */
    static final byte[] ONE_SECOND = {VERSION, 1, C4, 32};

    static Player second() throws Exception {
        return Manager.createPlayer(new ByteArrayInputStream(ONE_SECOND), "audio/x-tone-seq");
    }

    static void states() throws Exception {
        Player p = second();
        Check.equal(Player.TIME_UNKNOWN, p.getDuration());
        Check.fails(IllegalStateException.class, p::getContentType);
        Check.fails(IllegalStateException.class, () -> p.setMediaTime(0));
        Check.fails(IllegalStateException.class, p::getControls);
        Check.fails(IllegalArgumentException.class, () -> p.setLoopCount(0));
        p.start();
        Check.equal(Player.STARTED, p.getState());
        Check.equal(1000000L, p.getDuration());
        Check.fails(IllegalStateException.class, () -> p.setLoopCount(2));
        Thread.sleep(400);
        p.stop();
        Thread.sleep(5000);
        Check.within(400000, 405000, p.getMediaTime());
        p.start();
        Thread.sleep(590);
        Check.equal(Player.STARTED, p.getState());
        Thread.sleep(20);
        Check.equal(Player.PREFETCHED, p.getState());
        Check.equal(1000000L, p.getMediaTime());
        p.setLoopCount(-1);
        p.start();
        Thread.sleep(3600250);
        Check.within(250000, 255000, p.getMediaTime());
        p.deallocate();
        Check.equal(Player.REALIZED, p.getState());
        Check.equal(0L, p.setMediaTime(-5));
        Check.equal(1000000L, p.setMediaTime(Long.MAX_VALUE));
        Check.equal(1, Thread.activeCount());
        p.close();
        p.close();
        Check.fails(IllegalStateException.class, p::start);
        Check.fails(IllegalStateException.class, p::getMediaTime);
    }

    static void events() throws Exception {
        Player p = second();
        StringBuffer log = new StringBuffer();
        long start = System.currentTimeMillis();
        p.addPlayerListener((player, event, data) -> {
            log.append((System.currentTimeMillis() - start) / 100 + ":" + event + " ");
            if (event == PlayerListener.END_OF_MEDIA) Check.equal(1000000L, data);
        });
        p.setLoopCount(2);
        p.start();
        synchronized (p) {
            p.wait(3000); // The library must leave the player's own monitor to the program.
        }
        Check.equal(1, Thread.activeCount());
        p.start();
        p.setMediaTime(800000);
        Thread.sleep(500);
        VolumeControl volume = (VolumeControl) p.getControl("VolumeControl");
        Check.equal(100, volume.setLevel(101));
        Check.equal(0, volume.setLevel(-1));
        p.close();
        Thread.sleep(100);
        Check.equal("0:started 10:endOfMedia 10:started 20:endOfMedia 30:started 32:endOfMedia 32:started "
                        + "35:volumeChanged 35:stopped 35:closed ",
                log.toString());
    }

    static void tones() throws Exception {
        Player p = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        p.realize();
        ToneControl tones = (ToneControl) p.getControl("javax.microedition.media.control.ToneControl");
        Check.equal(tones, p.getControl("ToneControl"));
        Check.equal(2, p.getControls().length);
        Check.equal(null, p.getControl("VideoControl"));
        Check.fails(IllegalArgumentException.class, () -> tones.setSequence(new byte[] {VERSION, 1, C4}));
        tones.setSequence(ONE_SECOND);
        Check.equal(1000000L, p.getDuration());
        p.prefetch();
        Check.fails(IllegalStateException.class, () -> tones.setSequence(ONE_SECOND));
        Manager.playTone(C4, 100, 500);
        Check.fails(IllegalArgumentException.class, () -> Manager.playTone(128, 100, 50));
        Check.fails(IllegalArgumentException.class, () -> Manager.playTone(C4, 0, 50));
    }

    static void sources() throws Exception {
        Player p = Manager.createPlayer("http://h.test/beep");
        p.realize();
        Check.equal("audio/x-wav 50000", p.getContentType() + " " + p.getDuration());
        Check.equal(null, p.getControl("ToneControl"));
        Check.fails(IOException.class, () -> Manager.createPlayer("http://h.test/missing"));
        Check.fails(MediaException.class, () -> Manager.createPlayer("capture://audio"));
        Check.fails(MediaException.class, () -> Manager.createPlayer("http://"));
        Check.fails(MediaException.class, Manager.createPlayer("http://h.test/page?id=1")::realize);
        InputStream in = new ByteArrayInputStream(ONE_SECOND);
        Check.fails(MediaException.class, () -> Manager.createPlayer(in, "video/mpeg"));
        Player wrong = Manager.createPlayer(in, "audio/X-WAV");
        Check.fails(MediaException.class, wrong::start);
        Check.fails(MediaException.class, wrong::start);
        Check.equal(Player.UNREALIZED, wrong.getState());
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "states": states(); break;
            case "events": events(); break;
            case "tones": tones(); break;
            case "sources": sources(); break;
            case "resource":
                InputStream in = Sounds.class.getResourceAsStream("/clip.wav");
                Player p = Manager.createPlayer(in, null);
                p.realize();
                System.out.print(p.getDuration() + " " + in.available());
                return;
            default: return;
        }
        System.out.print("passed");
    }
}
