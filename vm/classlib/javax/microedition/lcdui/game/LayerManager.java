package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;

/** Layers in order of depth, the nearest first, and a window on them. */
public class LayerManager {
    private Layer[] layers = new Layer[4];
    private int size;
    private int viewX;
    private int viewY;
    private int viewWidth = Integer.MAX_VALUE;
    private int viewHeight = Integer.MAX_VALUE;

    public LayerManager() {}

    public void append(Layer l) {
        takeOut(indexOf(l));
        putIn(l, size);
    }

    public void insert(Layer l, int index) {
        int old = indexOf(l);
        if (index < 0 || index > (old < 0 ? size : size - 1)) throw new IndexOutOfBoundsException();
        takeOut(old);
        putIn(l, index);
    }

    public void remove(Layer l) {
        takeOut(indexOf(l));
    }

    public Layer getLayerAt(int index) {
        if (index < 0 || index >= size) throw new IndexOutOfBoundsException();
        return layers[index];
    }

    public int getSize() {
        return size;
    }

    public void setViewWindow(int x, int y, int width, int height) {
        if ((width | height) < 0) throw new IllegalArgumentException("the size is negative");
        viewX = x;
        viewY = y;
        viewWidth = width;
        viewHeight = height;
    }

    public void paint(Graphics g, int x, int y) {
        int clipX = g.getClipX();
        int clipY = g.getClipY();
        int clipWidth = g.getClipWidth();
        int clipHeight = g.getClipHeight();
        int dx = x - viewX;
        int dy = y - viewY;
        g.clipRect(x, y, viewWidth, viewHeight);
        g.translate(dx, dy);
        try {
            for (int i = size - 1; i >= 0; i--) {
                if (layers[i].visible) layers[i].paint(g);
            }
        } finally {
            g.translate(-dx, -dy);
            g.setClip(clipX, clipY, clipWidth, clipHeight);
        }
    }

    private int indexOf(Layer layer) {
        if (layer == null) throw new NullPointerException();
        int index = size - 1;
        while (index >= 0 && layers[index] != layer) index--;
        return index;
    }

    private void takeOut(int index) {
        if (index < 0) return;
        System.arraycopy(layers, index + 1, layers, index, --size - index);
        layers[size] = null;
    }

    private void putIn(Layer layer, int index) {
        if (size == layers.length) {
            Layer[] more = new Layer[2 * size];
            System.arraycopy(layers, 0, more, 0, size);
            layers = more;
        }
        System.arraycopy(layers, index, layers, index + 1, size++ - index);
        layers[index] = layer;
    }
}
