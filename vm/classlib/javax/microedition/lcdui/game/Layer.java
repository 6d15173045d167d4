package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Something with a place and a size that can be painted. */
public abstract class Layer {
    int x;
    int y;
    int width;
    int height;
    boolean visible = true;

    Layer() {}

    public void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void move(int dx, int dy) {
        x += dx;
        y += dy;
    }

    public final int getX() {
        return x;
    }

    public final int getY() {
        return y;
    }

    public final int getWidth() {
        return width;
    }

    public final int getHeight() {
        return height;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    public final boolean isVisible() {
        return visible;
    }

    public abstract void paint(Graphics g);

    /** How many frames or tiles of a size an image is cut into. */
    static int countPieces(Image image, int width, int height) {
        int imageWidth = image.getWidth();
        int imageHeight = image.getHeight();
        if (width < 1 || height < 1 || imageWidth % width != 0 || imageHeight % height != 0) {
            throw new IllegalArgumentException("the image does not divide into pieces of that size");
        }
        return imageWidth / width * (imageHeight / height);
    }
}
