package javax.microedition.lcdui;

import wkheap.Native;

public abstract class CustomItem extends Item {
    protected static final int NONE = 0, TRAVERSE_HORIZONTAL = 1, TRAVERSE_VERTICAL = 2;
    protected static final int KEY_PRESS = 4, KEY_RELEASE = 8, KEY_REPEAT = 0x10;
    protected static final int POINTER_PRESS = 0x20, POINTER_RELEASE = 0x40, POINTER_DRAG = 0x80;

    private static final int ALL_MODES = 0xFF;

    /** The content's size as sizeChanged last gave it. */
    private int toldWidth = -1, toldHeight = -1;
    private boolean toldVisible;
    /** What the item asked to have in view when it last traversed within itself, or null. */
    private int[] wantedInView;

    protected CustomItem(String label) {
        super(label);
    }

    public int getGameAction(int keyCode) {
        return Keys.gameAction(keyCode);
    }

    protected final int getInteractionModes() {
        return ALL_MODES;
    }

    protected final void invalidate() {
        itemChanged();
    }

    protected final void repaint() {
        Screen screen = owner;
        if (screen != null && toldVisible) screen.repaintBody();
    }

    protected final void repaint(int x, int y, int width, int height) {
        if (width > 0 && height > 0 && x < toldWidth && y < toldHeight) repaint();
    }

    protected abstract int getMinContentWidth();
    protected abstract int getMinContentHeight();
    protected abstract int getPrefContentWidth(int height);
    protected abstract int getPrefContentHeight(int width);
    protected abstract void paint(Graphics g, int width, int height);

    protected boolean traverse(int direction, int viewportWidth, int viewportHeight, int[] visibleRect) {
        return false;
    }

    // Callbacks that the specification leaves empty, for subclasses to override.
    protected void traverseOut() {}
    protected void sizeChanged(int width, int height) {}
    protected void keyPressed(int keyCode) {}
    protected void keyReleased(int keyCode) {}
    protected void keyRepeated(int keyCode) {}
    protected void pointerPressed(int x, int y) {}
    protected void pointerReleased(int x, int y) {}
    protected void pointerDragged(int x, int y) {}
    protected void showNotify() {}
    protected void hideNotify() {}

    private static int bounded(int size) {
        return Math.max(0, Math.min(size, MAX_SIZE));
    }

    final int leastContentWidth() {
        try {
            return bounded(getMinContentWidth());
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
            return 0;
        }
    }

    final int leastContentHeight() {
        try {
            return bounded(getMinContentHeight());
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
            return 0;
        }
    }

    final int bestContentWidth() {
        try {
            return Math.max(leastContentWidth(), bounded(getPrefContentWidth(lockedHeight)));
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
            return leastContentWidth();
        }
    }

    final int bestContentHeight(int width) {
        try {
            return Math.max(leastContentHeight(), bounded(getPrefContentHeight(width)));
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
            return leastContentHeight();
        }
    }

    final boolean flowsInline() {
        return true;
    }

    final void tellSize() {
        int height = boxHeight - labelHeight();
        if (boxWidth == toldWidth && height == toldHeight) return;
        toldWidth = boxWidth;
        toldHeight = height;
        try {
            sizeChanged(boxWidth, height);
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final void tellVisible(boolean visible) {
        if (visible == toldVisible) return;
        toldVisible = visible;
        try {
            if (visible) showNotify();
            else hideNotify();
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final void leftForm() {
        if (!toldVisible) return;
        EventLoop.later(new Runnable() {
            public void run() {
                if (owner == null || owner != EventLoop.shown) tellVisible(false);
            }
        });
    }

    /** The Graphics is narrowed to the content, so that no setClip reaches the label. */
    final void paintContent(Graphics g, int width, int height, boolean focused) {
        Screen screen = owner;
        if (screen == null) return;
        int top = boxTop + boxHeight - height - screen.scroll;
        int hidden = Math.max(0, -top);
        int visible = Math.min(height, screen.bodyHeight() - top) - hidden;
        if (visible <= 0) return;
        g.reset(boxLeft, screen.bodyTop() + top + hidden, width, visible);
        g.translate(0, -hidden);
        try {
            paint(g, width, height);
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final void describeItem() {
        Host.addItem(Host.CUSTOM, label, null, 0, 0);
    }

    final boolean takesFocus() {
        return true;
    }

    final void focusChanged(boolean gained, int direction) {
        wantedInView = null;
        try {
            if (gained) moveCursor(direction);
            else traverseOut();
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final boolean moveCursor(int direction) {
        Screen screen = owner;
        if (screen == null) return false;
        int top = boxTop + boxHeight - toldHeight - screen.scroll;
        int hidden = Math.max(0, Math.min(-top, toldHeight));
        int[] rect = {0, hidden, toldWidth, Math.max(0, Math.min(toldHeight, screen.bodyHeight() - top) - hidden)};
        if (!traverse(direction, Theme.ROW_WIDTH, screen.bodyHeight(), rect)) return false;
        wantedInView = rect;
        return true;
    }

    final int cursorTop() {
        return wantedInView == null ? 0 : boxHeight - toldHeight + bounded(wantedInView[1]);
    }

    final int cursorHeight() {
        return wantedInView == null ? boxHeight : bounded(wantedInView[3]);
    }

    final boolean keyEvent(int phase, int code) {
        if (Keys.isArrow(code) || code == Keys.FIRE && defaultCommand != null) return false;
        if (phase == Input.PRESSED) keyPressed(code);
        else if (phase == Input.MOVED) keyRepeated(code);
        else keyReleased(code);
        return true;
    }

    final void pointerEvent(int phase, int x, int y) {
        if (phase == Input.PRESSED) pointerPressed(x, y);
        else if (phase == Input.MOVED) pointerDragged(x, y);
        else pointerReleased(x, y);
    }
}
