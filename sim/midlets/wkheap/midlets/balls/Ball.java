package wkheap.midlets.balls;

import java.util.Random;
import javax.microedition.lcdui.Graphics;

/** Moves itself a pixel at a time, and asks for the square that it touched to be repainted. */
class Ball implements Runnable {
    static final int SIZE = 10;

    private final Court court;
    private final int top;
    private final int right;
    private final int bottom;
    private final int colour;
    private int dx;
    private int dy;
    private Thread thread;

    int x;
    int y;
    int steps;
    int bounces;

    Ball(Court court, int top, Random random) {
        this.court = court;
        this.top = top;
        right = court.getWidth() - SIZE;
        bottom = court.getHeight() - SIZE;
        x = 1 + random.nextInt(right - 1);
        y = top + 1 + random.nextInt(bottom - top - 1);
        dx = 2 * random.nextInt(2) - 1;
        dy = 2 * random.nextInt(2) - 1;
        colour = random.nextInt() & 0xBFBFBF;
    }

    void start() {
        if (thread == null) {
            thread = new Thread(this);
            thread.start();
        }
    }

    /** The thread ends when it next wakes. */
    void stop() {
        thread = null;
    }

    public void run() {
        Thread self = Thread.currentThread();
        while (thread == self) {
            x += dx;
            y += dy;
            steps++;
            if (x <= 0 || x >= right) {
                dx = -dx;
                bounces++;
            }
            if (y <= top || y >= bottom) {
                dy = -dy;
                bounces++;
            }
            court.repaint(x - 1, y - 1, SIZE + 2, SIZE + 2);
            try {
                Thread.sleep(court.delay);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    boolean touches(int left, int upper, int width, int height) {
        return x < left + width && x + SIZE > left && y < upper + height && y + SIZE > upper;
    }

    void paint(Graphics g) {
        g.setColor(colour);
        g.fillArc(x, y, SIZE, SIZE, 0, 360);
    }
}
