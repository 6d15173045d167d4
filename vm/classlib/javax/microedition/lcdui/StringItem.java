package javax.microedition.lcdui;

public class StringItem extends Item {
    private String text;
    private Font font;
    private final int appearance;

    public StringItem(String label, String text) {
        this(label, text, PLAIN);
    }

    public StringItem(String label, String text, int appearanceMode) {
        super(label);
        this.text = text;
        appearance = checkedAppearance(appearanceMode);
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        this.text = text;
        itemChanged();
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public Font getFont() {
        return usedFont();
    }

    public void setFont(Font font) {
        this.font = font;
        itemChanged();
    }

    private Font usedFont() {
        Font chosen = font;
        return chosen == null ? Theme.plain() : chosen;
    }

    private int padding() {
        return appearance == BUTTON ? Theme.MARGIN : 0;
    }

    final boolean flowsInline() {
        return true;
    }

    final boolean breaksAfter() {
        String shown = text;
        return super.breaksAfter()
            || shown != null && shown.length() > 0 && shown.charAt(shown.length() - 1) == '\n';
    }

    final int leastContentWidth() {
        return Math.min(bestContentWidth(), super.leastContentWidth());
    }

    final int leastContentHeight() {
        return Math.min(super.leastContentHeight(), usedFont().getHeight() + 2 * padding());
    }

    final int bestContentWidth() {
        return Lines.width(text, usedFont(), Theme.ROW_WIDTH - 2 * padding()) + 2 * padding();
    }

    final int bestContentHeight(int width) {
        return Lines.height(text, usedFont(), width - 2 * padding()) + 2 * padding();
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        boolean lit = focused && takesFocus();
        if (lit || appearance == BUTTON) Theme.fill(g, lit ? Theme.ACCENT : Theme.SHADE, 0, 0, width, height);
        if (appearance == BUTTON) Theme.outline(g, lit, 0, 0, width, height);
        g.setColor(lit ? Theme.PAPER : appearance == HYPERLINK ? Theme.ACCENT : Theme.INK);
        Lines.paint(g, text, usedFont(), padding(), padding(), width - 2 * padding());
        if (appearance == HYPERLINK) g.drawLine(0, height - 1, width - 1, height - 1);
    }

    final void describeItem() {
        Host.addItem(Host.STRING, label, text, appearance, 0);
    }
}
