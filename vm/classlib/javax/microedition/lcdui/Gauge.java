package javax.microedition.lcdui;

public class Gauge extends Item {
    public static final int INDEFINITE = -1;
    public static final int CONTINUOUS_IDLE = 0, INCREMENTAL_IDLE = 1,
        CONTINUOUS_RUNNING = 2, INCREMENTAL_UPDATING = 3;

    private static final int HEIGHT = 14, BLOCKS = 8;

    final boolean interactive;
    private int maxValue;
    private int value;
    /** Which block an indefinite gauge lights. */
    private int block;

    public Gauge(String label, boolean interactive, int maxValue, int initialValue) {
        super(label);
        this.interactive = interactive;
        checkMaximum(maxValue);
        this.maxValue = maxValue;
        store(initialValue);
    }

    public boolean isInteractive() {
        return interactive;
    }

    public int getValue() {
        return value;
    }

    public void setValue(int value) {
        store(value);
    }

    public int getMaxValue() {
        return maxValue;
    }

    public void setMaxValue(int maxValue) {
        checkMaximum(maxValue);
        synchronized (Host.LOCK) {
            // Between a definite and an indefinite range, both 0 and CONTINUOUS_IDLE are the fresh start.
            if ((maxValue == INDEFINITE) != (this.maxValue == INDEFINITE)) value = 0;
            else if (maxValue != INDEFINITE) value = Math.min(value, maxValue);
            this.maxValue = maxValue;
        }
        itemChanged();
    }

    private void checkMaximum(int maxValue) {
        if (maxValue <= 0 && (interactive || maxValue != INDEFINITE)) throw new IllegalArgumentException();
    }

    private void store(int wanted) {
        synchronized (Host.LOCK) {
            if (maxValue != INDEFINITE) wanted = Math.max(0, Math.min(wanted, maxValue));
            else if (wanted < CONTINUOUS_IDLE || wanted > INCREMENTAL_UPDATING)
                throw new IllegalArgumentException();
            else if (wanted == INCREMENTAL_UPDATING) block = (block + 1) % BLOCKS;
            value = wanted;
        }
        itemChanged();
    }

    final void userSet(int wanted) {
        if (!interactive) return;
        int before = value;
        store(wanted);
        if (value != before) tellStateListener();
    }

    final boolean takesFocus() {
        return interactive || super.takesFocus();
    }

    final boolean moveCursor(int direction) {
        if (!interactive || direction != Canvas.LEFT && direction != Canvas.RIGHT) return false;
        userSet(direction == Canvas.LEFT ? value - 1 : value < maxValue ? value + 1 : value);
        return true;
    }

    final void pointerEvent(int phase, int x, int y) {
        if (!interactive) super.pointerEvent(phase, x, y);
        else if (y >= 0 && y < HEIGHT)
            userSet((int) (((long) Math.min(x, boxWidth) * maxValue + boxWidth / 2) / boxWidth));
    }

    final int bestContentHeight(int width) {
        return HEIGHT;
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        int inner = width - 6;
        int range = maxValue;
        Theme.outline(g, focused, 0, 0, width, HEIGHT);
        if (range != INDEFINITE)
            Theme.fill(g, Theme.ACCENT, 3, 3, (int) ((long) inner * value / range), HEIGHT - 6);
        for (int i = 0; range == INDEFINITE && i < BLOCKS; i++) {
            boolean lit = value == CONTINUOUS_RUNNING ? i % 2 == 0 : value == INCREMENTAL_UPDATING && i == block;
            int x = 4 + i * inner / BLOCKS;
            Theme.fill(g, lit ? Theme.ACCENT : Theme.SHADE, x, 3, inner / BLOCKS - 2, HEIGHT - 6);
        }
    }

    final void describeItem() {
        Host.addItem(Host.GAUGE, label, null, interactive ? 1 : 0, maxValue);
        Host.addValue(value);
    }
}
