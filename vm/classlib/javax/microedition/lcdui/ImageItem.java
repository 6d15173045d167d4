package javax.microedition.lcdui;

public class ImageItem extends Item {
    public static final int LAYOUT_DEFAULT = 0, LAYOUT_LEFT = 1, LAYOUT_RIGHT = 2, LAYOUT_CENTER = 3;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100, LAYOUT_NEWLINE_AFTER = 0x200;

    private Image image;
    private Image snapshot;
    private String altText;
    private final int appearance;

    public ImageItem(String label, Image image, int layout, String altText) {
        this(label, image, layout, altText, PLAIN);
    }

    public ImageItem(String label, Image image, int layout, String altText, int appearanceMode) {
        super(label);
        this.layout = checkedLayout(layout);
        appearance = checkedAppearance(appearanceMode);
        this.altText = altText;
        this.image = image;
        snapshot = Image.snapshot(image);
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        snapshot = Image.snapshot(image);
        this.image = image;
        itemChanged();
    }

    public String getAltText() {
        return altText;
    }

    public void setAltText(String text) {
        altText = text;
        itemChanged();
    }

    public int getAppearanceMode() {
        return appearance;
    }

    private int padding() {
        return appearance == PLAIN ? 0 : Theme.GAP;
    }

    final boolean flowsInline() {
        return true;
    }

    final int leastContentWidth() {
        return bestContentWidth();
    }

    final int bestContentWidth() {
        Image shown = snapshot;
        return shown == null ? 0 : shown.getWidth() + 2 * padding();
    }

    final int bestContentHeight(int width) {
        Image shown = snapshot;
        return shown == null ? 0 : shown.getHeight() + 2 * padding();
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        Image shown = snapshot;
        if (shown == null) return;
        g.drawImage(shown, padding(), padding(), Theme.TOP_LEFT);
        boolean lit = focused && takesFocus();
        if (lit || appearance != PLAIN) Theme.outline(g, lit, 0, 0, width, height);
    }

    final void describeItem() {
        Host.addItem(Host.IMAGE, label, altText, appearance, 0);
    }
}
