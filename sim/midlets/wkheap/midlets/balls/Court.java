package wkheap.midlets.balls;

import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** The canvas: a status line, and the balls below it. */
class Court extends Canvas {
    private static final int MAX_BALLS = 40;
    private static final int DELAY_STEP = 10;
    private static final int MAX_DELAY = 100;
    private static final int PAINTS_PER_STATUS = 20;

    private final Ball[] balls = new Ball[MAX_BALLS];
    private final Random random = new Random(2005);
    private final int statusHeight = Font.getDefaultFont().getHeight() + 2;

    /** When the last few status lines were made, to average the rate of painting over. */
    private final long[] statusTimes = new long[8];

    private int count;
    private boolean stopped;
    private String status = "";
    private int paints;
    private int retiredSteps;
    private int retiredBounces;

    /** Milliseconds between a ball's steps. */
    volatile int delay = 20;

    Court() {
        balls[count++] = new Ball(this, statusHeight, random);
    }

    protected void showNotify() {
        resume();
    }

    protected void hideNotify() {
        halt();
    }

    void setStopped(boolean stopped) {
        this.stopped = stopped;
        if (stopped) {
            halt();
        } else {
            resume();
        }
        System.out.println((stopped ? "stop" : "go") + " with " + count + " balls at " + delay + " ms");
    }

    void halt() {
        for (int i = 0; i < count; i++) {
            balls[i].stop();
        }
    }

    private void resume() {
        for (int i = 0; i < count && !stopped; i++) {
            balls[i].start();
        }
    }

    protected void keyPressed(int key) {
        switch (getGameAction(key)) {
            case RIGHT:
                if (count < MAX_BALLS) {
                    balls[count] = new Ball(this, statusHeight, random);
                    count++;
                    resume();
                }
                break;
            case LEFT:
                if (count > 1) {
                    Ball last = balls[--count];
                    balls[count] = null;
                    last.stop();
                    retiredSteps += last.steps;
                    retiredBounces += last.bounces;
                }
                break;
            case UP:
                delay = Math.max(DELAY_STEP, delay - DELAY_STEP);
                break;
            case DOWN:
                delay = Math.min(MAX_DELAY, delay + DELAY_STEP);
                break;
            default:
                return;
        }
        repaint();
    }

    protected void paint(Graphics g) {
        int x = g.getClipX();
        int y = g.getClipY();
        int width = g.getClipWidth();
        int height = g.getClipHeight();
        g.setColor(0xFFFFFF);
        g.fillRect(x, y, width, height);
        for (int i = 0; i < count; i++) {
            if (balls[i].touches(x, y, width, height)) {
                balls[i].paint(g);
            }
        }
        if (y < statusHeight) {
            g.setColor(0x000000);
            g.drawString(status, 2, 0, Graphics.TOP | Graphics.LEFT);
            g.drawLine(0, statusHeight - 1, getWidth(), statusHeight - 1);
        }
        if (++paints % PAINTS_PER_STATUS == 0) {
            updateStatus();
        }
    }

    private void updateStatus() {
        int slot = paints / PAINTS_PER_STATUS % statusTimes.length;
        long now = System.currentTimeMillis();
        long elapsed = Math.max(1, now - statusTimes[slot]);
        statusTimes[slot] = now;
        status = count + " balls, " + 1000L * PAINTS_PER_STATUS * statusTimes.length / elapsed + " paints/s";
        repaint(0, 0, getWidth(), statusHeight);
    }

    String summary() {
        int steps = retiredSteps;
        int bounces = retiredBounces;
        StringBuffer places = new StringBuffer();
        for (int i = 0; i < count; i++) {
            steps += balls[i].steps;
            bounces += balls[i].bounces;
            places.append(' ').append(balls[i].x).append(',').append(balls[i].y);
        }
        return count + " balls, " + steps + " steps, " + bounces + " bounces, " + paints + " paints\nat"
                + places.toString();
    }
}
