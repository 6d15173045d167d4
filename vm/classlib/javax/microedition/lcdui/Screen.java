package javax.microedition.lcdui;

/** A scrolling column of items, one of which has the focus. A List and a TextBox hold one item each. */
public abstract class Screen extends Displayable {
    private static final int SCROLL_STEP = 96;

    Item focused;
    /** The item that has been told that it has the focus. It lags behind, as only the event thread may tell. */
    private Item entered;
    private boolean revealFocus;
    int scroll;
    int pageHeight;

    Screen(String title) {
        this.title = title;
    }

    /** Null past the last. Other threads may change the items between two calls, and then ask for a new layout. */
    abstract Item itemAt(int index);

    abstract int viewKind();

    final void moveFocus(Item item) {
        focused = item;
        revealFocus = true;
        contentChanged();
    }

    final void tellFocus(int direction) {
        Item last = entered;
        Item next = focused;
        if (last == next) return;
        entered = next;
        if (last instanceof CustomItem) ((CustomItem) last).focusChanged(false, direction);
        if (next instanceof CustomItem) ((CustomItem) next).focusChanged(true, direction);
    }

    final Command[] focusCommands() {
        Item item = focused;
        return item == null ? null : item.commands;
    }

    void visibilityChanged(boolean visible) {
        if (visible) return;
        Item item = entered;
        entered = null;
        if (item instanceof CustomItem) ((CustomItem) item).focusChanged(false, CustomItem.NONE);
        for (int i = 0; (item = itemAt(i)) != null; i++) {
            if (item instanceof CustomItem) ((CustomItem) item).tellVisible(false);
        }
    }

    void layOutBody() {
        pageHeight = Rows.layOut(this);
        Item item;
        for (int i = 0; focused == null && (item = itemAt(i)) != null; i++) {
            if (item.takesFocus()) focused = item;
        }
        tellFocus(CustomItem.NONE);
        item = focused;
        if (revealFocus && item != null) {
            int top = item.boxTop + item.cursorTop();
            scroll = Math.max(scroll, top + item.cursorHeight() + Theme.GAP - bodyHeight());
            scroll = Math.min(scroll, top - Theme.GAP);
        }
        revealFocus = false;
        limitScroll();
        describeFrame(viewKind());
        for (int i = 0; (item = itemAt(i)) != null; i++) {
            item.describeItem();
            Commands.describe(item.commands);
        }
    }

    final void limitScroll() {
        scroll = Math.max(0, Math.min(scroll, pageHeight - bodyHeight()));
    }

    void paintBody(Graphics g) {
        int height = bodyHeight();
        Theme.fill(g, Theme.PAPER, 0, 0, Graphics.SCREEN_WIDTH, height);
        Item item;
        for (int i = 0; (item = itemAt(i)) != null; i++) {
            int y = item.boxTop - scroll;
            boolean visible = y < height && y + item.boxHeight > 0;
            if (item instanceof CustomItem) ((CustomItem) item).tellVisible(visible);
            if (!visible) continue;
            int hidden = Math.max(0, -y);
            int rows = Math.min(item.boxHeight, height - y) - hidden;
            g.reset(item.boxLeft, bodyTop() + y + hidden, item.boxWidth, rows);
            g.translate(0, -hidden);
            item.paintItem(g, item == focused);
        }
        paintScrollBar(g);
    }

    final void paintScrollBar(Graphics g) {
        int height = bodyHeight();
        if (pageHeight <= height) return;
        g.reset(Graphics.SCREEN_WIDTH - 3, bodyTop(), 3, height);
        Theme.fill(g, Theme.SHADE, 0, 0, 3, height);
        Theme.fill(g, Theme.ACCENT, 0, scroll * height / pageHeight, 3, height * height / pageHeight + 2);
    }

    final void keyEvent(int phase, int code) {
        Item item = focused;
        if (item != null && item.keyEvent(phase, code) || phase == Input.RELEASED) return;
        if (Keys.isArrow(code)) traverse(Keys.gameAction(code));
        else if (code == Keys.FIRE && phase == Input.PRESSED && item != null) item.fireCommand(item.defaultCommand);
    }

    /** Goes to the next item that takes the focus if one is near, and otherwise scrolls towards it. */
    private void traverse(int direction) {
        Item from = focused;
        if (from != null && from.moveCursor(direction)) {
            moveFocus(from);
            return;
        }
        boolean forward = direction == Canvas.DOWN || direction == Canvas.RIGHT;
        Item next = neighbour(from, forward);
        int reach = scroll + (forward ? bodyHeight() + SCROLL_STEP : -SCROLL_STEP);
        if (next != null && (forward ? next.boxTop < reach : next.boxTop + next.boxHeight > reach)) {
            moveFocus(next);
            tellFocus(direction);
        } else if (direction == Canvas.UP || direction == Canvas.DOWN) {
            scroll += forward ? SCROLL_STEP : -SCROLL_STEP;
            limitScroll();
            repaintBody();
        }
    }

    final void repaintBody() {
        EventLoop.repaint(this, 0, 0, Graphics.SCREEN_WIDTH, Graphics.SCREEN_HEIGHT);
    }

    private Item neighbour(Item from, boolean forward) {
        Item before = null;
        boolean passed = false;
        Item item;
        for (int i = 0; (item = itemAt(i)) != null; i++) {
            if (item == from) {
                if (!forward) return before;
                passed = true;
            } else if (item.takesFocus()) {
                if (passed) return item;
                before = item;
            }
        }
        return null;
    }

    /** A press picks the item, which then gets the drag and the release too. */
    final void pointerEvent(int phase, int x, int y) {
        y += scroll;
        Item item = focused;
        if (phase == Input.PRESSED) {
            for (int i = 0; (item = itemAt(i)) != null && !item.boxHolds(x, y); ) i++;
            if (item == null || !item.takesFocus()) return;
            moveFocus(item);
            tellFocus(CustomItem.NONE);
        }
        if (item != null) item.pointerEvent(phase, x - item.boxLeft, y - item.boxTop - item.labelHeight());
    }
}
