package javax.microedition.lcdui;

/** Also the body of a List. A POPUP is drawn as its selected element alone. */
public class ChoiceGroup extends Item implements Choice {
    private static final int MARK = 11, PADDING = 2;

    private static final class Element {
        String text;
        Image image, snapshot;
        Font font;
        boolean ticked;
    }

    final int type;
    private Element[] elements;
    private int count;
    /** Unused if the type is MULTIPLE. */
    private int selected = -1;
    /** The highlighted element. In an IMPLICIT list or a POPUP it is always the selected one. */
    private int cursor;
    private int fitPolicy;

    public ChoiceGroup(String label, int choiceType) {
        this(label, choiceType, new String[0], null, POPUP);
    }

    public ChoiceGroup(String label, int choiceType, String[] texts, Image[] images) {
        this(label, choiceType, texts, images, POPUP);
    }

    ChoiceGroup(String label, int type, String[] texts, Image[] images, int thirdType) {
        super(label);
        if (type != EXCLUSIVE && type != MULTIPLE && type != thirdType) throw new IllegalArgumentException();
        this.type = type;
        elements = new Element[texts.length];
        if (images != null && images.length != texts.length) throw new IllegalArgumentException();
        for (int i = 0; i < texts.length; i++) add(i, texts[i], images == null ? null : images[i]);
    }

    public int size() {
        return count;
    }

    public String getString(int index) {
        return element(index).text;
    }

    public Image getImage(int index) {
        return element(index).image;
    }

    public int append(String text, Image image) {
        synchronized (Host.LOCK) {
            return add(count, text, image);
        }
    }

    public void insert(int index, String text, Image image) {
        add(index, text, image);
    }

    public void delete(int index) {
        synchronized (Host.LOCK) {
            element(index);
            System.arraycopy(elements, index + 1, elements, index, --count - index);
            elements[count] = null;
            if (selected > index || selected == count) selected--;
            if (cursor > index || cursor == count && cursor > 0) cursor--;
        }
        itemChanged();
    }

    public void deleteAll() {
        synchronized (Host.LOCK) {
            while (count > 0) elements[--count] = null;
            selected = -1;
            cursor = 0;
        }
        itemChanged();
    }

    public void set(int index, String text, Image image) {
        fill(element(index), text, image);
        itemChanged();
    }

    public boolean isSelected(int index) {
        synchronized (Host.LOCK) {
            element(index);
            return isOn(index);
        }
    }

    public int getSelectedIndex() {
        return selected;
    }

    public int getSelectedFlags(boolean[] flags) {
        synchronized (Host.LOCK) {
            if (flags.length < count) throw new IllegalArgumentException();
            int on = 0;
            for (int i = 0; i < flags.length; i++) {
                flags[i] = i < count && isOn(i);
                if (flags[i]) on++;
            }
            return on;
        }
    }

    public void setSelectedIndex(int index, boolean on) {
        synchronized (Host.LOCK) {
            Element element = element(index);
            if (type == MULTIPLE) element.ticked = on;
            else if (on) select(index);
        }
        itemChanged();
    }

    public void setSelectedFlags(boolean[] flags) {
        synchronized (Host.LOCK) {
            if (flags.length < count) throw new IllegalArgumentException();
            int first = 0;
            for (int i = count - 1; i >= 0; i--) {
                if (type == MULTIPLE) elements[i].ticked = flags[i];
                if (flags[i]) first = i;
            }
            if (type != MULTIPLE && count > 0) select(first);
        }
        itemChanged();
    }

    public void setFitPolicy(int fitPolicy) {
        if (fitPolicy < TEXT_WRAP_DEFAULT || fitPolicy > TEXT_WRAP_OFF) throw new IllegalArgumentException();
        this.fitPolicy = fitPolicy;
        itemChanged();
    }

    public int getFitPolicy() {
        return fitPolicy;
    }

    public void setFont(int index, Font font) {
        element(index).font = font;
        itemChanged();
    }

    public Font getFont(int index) {
        return fontOf(element(index));
    }

    private Element element(int index) {
        synchronized (Host.LOCK) {
            if (index < 0 || index >= count) throw new IndexOutOfBoundsException();
            return elements[index];
        }
    }

    private static Element fill(Element element, String text, Image image) {
        if (text == null) throw new NullPointerException();
        Image snapshot = Image.snapshot(image);
        synchronized (Host.LOCK) {
            element.text = text;
            element.image = image;
            element.snapshot = snapshot;
        }
        return element;
    }

    private int add(int index, String text, Image image) {
        synchronized (Host.LOCK) {
            if (index < 0 || index > count) throw new IndexOutOfBoundsException();
            Element element = fill(new Element(), text, image);
            if (count == elements.length) {
                Element[] grown = new Element[count + count / 2 + 2];
                System.arraycopy(elements, 0, grown, 0, count);
                elements = grown;
            }
            System.arraycopy(elements, index, elements, index + 1, count - index);
            elements[index] = element;
            if (type != MULTIPLE && (count == 0 || selected >= index)) selected++;
            if (count++ > 0 && cursor >= index) cursor++;
        }
        itemChanged();
        return index;
    }

    private void select(int index) {
        selected = cursor = index;
        if (owner instanceof List) owner.moveFocus(this);
    }

    private boolean isOn(int index) {
        return type == MULTIPLE ? elements[index].ticked : index == selected;
    }

    // The user's side.

    final void userChose(int index) {
        boolean changed;
        synchronized (Host.LOCK) {
            if (index < 0 || index >= count) return;
            changed = index != selected;
            cursor = index;
            if (type == MULTIPLE) elements[index].ticked ^= true;
            else selected = index;
        }
        itemChanged();
        if (type == IMPLICIT) ((List) owner).fireSelectCommand();
        else if (changed) tellStateListener();
    }

    final boolean takesFocus() {
        return count > 0 || super.takesFocus();
    }

    final boolean moveCursor(int direction) {
        boolean vertical = direction == Canvas.UP || direction == Canvas.DOWN;
        int step = direction == Canvas.UP || direction == Canvas.LEFT ? -1 : 1;
        if (vertical == (type == POPUP)) return false;
        int next;
        synchronized (Host.LOCK) {
            next = cursor + step;
            if (next < 0 || next >= count) return false;
            cursor = next;
            if (type == IMPLICIT) selected = next;
        }
        if (type == POPUP) userChose(next);
        return true;
    }

    final boolean keyEvent(int phase, int code) {
        if (phase != Input.PRESSED || code != Keys.FIRE || type == POPUP) return false;
        userChose(cursor);
        return true;
    }

    final void pointerEvent(int phase, int x, int y) {
        if (phase != Input.PRESSED || y < 0) return;
        int index = 0;
        synchronized (Host.LOCK) {
            if (type == POPUP) index = selected + 1 < count ? selected + 1 : 0;
            else while (index < count && (y -= rowHeight(index, boxWidth)) >= 0) index++;
        }
        userChose(index);
    }

    // Drawing.

    private static Font fontOf(Element element) {
        Font font = element.font;
        return font == null ? Theme.plain() : font;
    }

    private int textLeft(Element element) {
        int left = type == IMPLICIT ? PADDING : PADDING + MARK + Theme.MARGIN;
        return element.snapshot == null ? left : left + element.snapshot.getWidth() + Theme.MARGIN;
    }

    private int rowHeight(int index, int width) {
        Element element = elements[index];
        Font font = fontOf(element);
        int height = font.getHeight();
        if (fitPolicy == TEXT_WRAP_ON) height = Math.max(height, Lines.height(element.text, font, width - textLeft(element)));
        if (element.snapshot != null) height = Math.max(height, element.snapshot.getHeight());
        return height + 2 * PADDING;
    }

    /** The height of the rows that are drawn before an element's. */
    private int heightBefore(int end, int width) {
        int height = 0;
        for (int i = 0; i < end; i++) {
            if (type != POPUP || i == selected) height += rowHeight(i, width);
        }
        return height;
    }

    final int bestContentHeight(int width) {
        synchronized (Host.LOCK) {
            return heightBefore(count, width);
        }
    }

    final int cursorTop() {
        synchronized (Host.LOCK) {
            return cursor == 0 || type == POPUP ? 0 : labelHeight() + heightBefore(cursor, boxWidth);
        }
    }

    final int cursorHeight() {
        synchronized (Host.LOCK) {
            return count == 0 || type == POPUP ? boxHeight : rowHeight(cursor, boxWidth) + (cursor == 0 ? labelHeight() : 0);
        }
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        int top = g.getClipY();
        int bottom = top + g.getClipHeight();
        synchronized (Host.LOCK) {
            for (int i = 0, y = 0; i < count && y < bottom; i++) {
                if (type == POPUP && i != selected) continue;
                int rowHeight = rowHeight(i, width);
                if (y + rowHeight > top) paintRow(g, i, y, width, rowHeight, focused && i == cursor);
                y += rowHeight;
            }
        }
    }

    private void paintRow(Graphics g, int index, int y, int width, int height, boolean lit) {
        Element element = elements[index];
        if (lit || type == POPUP) Theme.fill(g, lit ? Theme.ACCENT : Theme.SHADE, 0, y, width, height);
        g.setColor(lit ? Theme.PAPER : Theme.INK);
        if (type != IMPLICIT) paintMark(g, PADDING, y + (height - MARK) / 2, isOn(index));
        int left = textLeft(element);
        if (element.snapshot != null) {
            g.drawImage(element.snapshot, left - Theme.MARGIN, y + height / 2, Graphics.RIGHT | Graphics.VCENTER);
        }
        Font font = fontOf(element);
        if (fitPolicy == TEXT_WRAP_ON) Lines.paint(g, element.text, font, left, y + PADDING, width - left);
        else Lines.paintFirst(g, element.text, font, left, y + (height - font.getHeight()) / 2, width - left);
    }

    private void paintMark(Graphics g, int x, int y, boolean on) {
        if (type == POPUP) {
            g.fillTriangle(x, y + 3, x + MARK - 1, y + 3, x + MARK / 2, y + MARK - 3);
        } else if (type == MULTIPLE) {
            g.drawRect(x, y, MARK - 1, MARK - 1);
            if (on) g.fillRect(x + 3, y + 3, MARK - 6, MARK - 6);
        } else {
            g.drawArc(x, y, MARK - 1, MARK - 1, 0, 360);
            if (on) g.fillArc(x + 3, y + 3, MARK - 6, MARK - 6, 0, 360);
        }
    }

    final void describeItem() {
        synchronized (Host.LOCK) {
            Host.addItem(Host.CHOICE, label, null, type, 0);
            for (int i = 0; i < count; i++) Host.addElement(elements[i].text, isOn(i));
        }
    }
}
