package wkheap.midlets.audio;

import java.io.IOException;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.VolumeControl;

/** Plays one track over and over, and shows how far it has got. The keys * and # set the volume. */
class PlayerScreen extends Canvas implements Runnable, PlayerListener {
    private static final int REFRESH_MILLIS = 100;
    private static final int VOLUME_STEP = 10;
    private static final int MARGIN = 8;

    private final AudioDemo midlet;
    private final Image logo;

    private String title;
    private String url;
    private Thread thread;
    private Player player;
    private String state;
    private String clock;
    private long position;
    private long duration;
    private int volume = 70;
    private int laps;

    PlayerScreen(AudioDemo midlet) throws IOException {
        this.midlet = midlet;
        logo = Image.createImage("/icons/speaker.png");
    }

    void open(String title, String url) {
        this.title = title;
        this.url = url;
        state = "Loading";
        clock = "";
        position = 0;
        duration = 0;
        laps = 0;
        thread = new Thread(this);
        thread.start();
    }

    /** Returns once the player is closed. */
    void close() {
        Thread old = thread;
        thread = null;
        try {
            if (old != null) {
                old.join();
            }
        } catch (InterruptedException e) {
            System.out.println("error: " + e);
        }
    }

    void setPaused(boolean paused) {
        try {
            if (player != null) {
                if (paused) {
                    player.stop();
                } else {
                    player.start();
                }
                state = paused ? "Paused" : "Playing";
            }
        } catch (MediaException e) {
            midlet.fail(title, e);
        }
    }

    public void run() {
        try {
            player = Sources.open(url);
            player.addPlayerListener(this);
            player.setLoopCount(-1);
            player.prefetch();
            duration = player.getDuration();
            setVolume(volume);
            setPaused(false);
            while (thread == Thread.currentThread()) {
                position = player.getMediaTime();
                clock = format(position) + " / " + format(duration);
                repaint();
                Thread.sleep(REFRESH_MILLIS);
            }
            System.out.println(title + ": " + player.getContentType() + ", " + laps + " laps, left at " + clock
                    + ", volume " + volume);
        } catch (IOException e) {
            midlet.fail(title, e);
        } catch (MediaException e) {
            midlet.fail(title, e);
        } catch (InterruptedException e) {
            midlet.fail(title, e);
        } finally {
            if (player != null) {
                player.close();
                player = null;
            }
        }
    }

    public void playerUpdate(Player source, String event, Object data) {
        if (event.equals(END_OF_MEDIA)) {
            laps++;
        }
    }

    protected void keyPressed(int key) {
        if (key == KEY_STAR) {
            setVolume(volume - VOLUME_STEP);
        } else if (key == KEY_POUND) {
            setVolume(volume + VOLUME_STEP);
        }
    }

    private void setVolume(int level) {
        if (player != null && player.getState() >= Player.REALIZED) {
            VolumeControl control = (VolumeControl) player.getControl("VolumeControl");
            if (control != null) {
                volume = control.setLevel(level);
            }
        }
    }

    protected void paint(Graphics g) {
        int width = getWidth();
        int line = g.getFont().getHeight() + 2;
        int anchor = Graphics.TOP | Graphics.HCENTER;
        g.setColor(0x203050);
        g.fillRect(0, 0, width, getHeight());
        g.drawImage(logo, width / 2, MARGIN, anchor);
        int y = logo.getHeight() + 2 * MARGIN;
        g.setColor(0xFFFFFF);
        g.drawString(title, width / 2, y, anchor);
        g.drawString(state, width / 2, y + line, anchor);
        g.drawString(clock, width / 2, y + 2 * line, anchor);
        g.drawString("Volume " + volume, width / 2, y + 4 * line, anchor);
        int bar = width - 2 * MARGIN;
        g.drawRect(MARGIN, y + 3 * line + 2, bar, 6);
        if (duration > 0) {
            g.setColor(0xF0B030);
            g.fillRect(MARGIN + 1, y + 3 * line + 3, (int) ((bar - 1) * position / duration), 5);
        }
    }

    private static String format(long micros) {
        if (micros == Player.TIME_UNKNOWN) {
            return "?";
        }
        int tenths = (int) (micros / 100000);
        int seconds = tenths / 10 % 60;
        return tenths / 600 + (seconds < 10 ? ":0" : ":") + seconds + "." + tenths % 10;
    }
}
