package javax.microedition.lcdui;

public class Spacer extends Item {
    private int width, height;

    public Spacer(int minWidth, int minHeight) {
        super(null);
        resize(minWidth, minHeight);
    }

    public void setMinimumSize(int minWidth, int minHeight) {
        resize(minWidth, minHeight);
    }

    private void resize(int minWidth, int minHeight) {
        if (minWidth < 0 || minHeight < 0) throw new IllegalArgumentException();
        width = Math.min(minWidth, MAX_SIZE);
        height = Math.min(minHeight, MAX_SIZE);
        itemChanged();
    }

    public void addCommand(Command command) {
        throw new IllegalStateException();
    }

    public void setDefaultCommand(Command command) {
        throw new IllegalStateException();
    }

    public void setLabel(String label) {
        throw new IllegalStateException();
    }

    final boolean flowsInline() {
        return true;
    }

    final int leastContentWidth() {
        return width;
    }

    final int bestContentWidth() {
        return width;
    }

    final int bestContentHeight(int width) {
        return height;
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        Theme.fill(g, Theme.PAPER, 0, 0, width, height);
    }

    final void describeItem() {
        Host.addItem(Host.SPACER, null, null, 0, 0);
    }
}
