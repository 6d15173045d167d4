package javax.microedition.lcdui;

/** Also the body of a List. A POPUP is drawn as its selected element alone. */
public class ChoiceGroup extends Item implements Choice {
    private static final int MARK = 11, PADDING = 2;

    /** What only some elements have. */
    private static final class Look {
        Image image, snapshot;
        Font font;
    }

    final int type;
    private String[] texts;
    /** Null unless the type is MULTIPLE. */
    private boolean[] ticks;
    /** Null until an element has an image or a font. */
    private Look[] looks;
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
        this.texts = new String[texts.length];
        if (type == MULTIPLE) ticks = new boolean[texts.length];
        if (images != null && images.length != texts.length) throw new IllegalArgumentException();
        for (int i = 0; i < texts.length; i++) add(i, texts[i], images == null ? null : images[i]);
    }

    public int size() {
        return count;
    }

    public String getString(int index) {
        synchronized (Host.LOCK) {
            return texts[checked(index)];
        }
    }

    public Image getImage(int index) {
        synchronized (Host.LOCK) {
            Look look = lookAt(checked(index));
            return look == null ? null : look.image;
        }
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
            shift(checked(index) + 1, index);
            clear(--count);
            if (selected > index || selected == count) selected--;
            if (cursor > index || cursor == count && cursor > 0) cursor--;
        }
        itemChanged();
    }

    public void deleteAll() {
        synchronized (Host.LOCK) {
            while (count > 0) clear(--count);
            selected = -1;
            cursor = 0;
        }
        itemChanged();
    }

    public void set(int index, String text, Image image) {
        synchronized (Host.LOCK) {
            checked(index);
            if (text == null) throw new NullPointerException();
            fill(index, text, image);
        }
        itemChanged();
    }

    public boolean isSelected(int index) {
        synchronized (Host.LOCK) {
            return isOn(checked(index));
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
            checked(index);
            if (type == MULTIPLE) ticks[index] = on;
            else if (on) select(index);
        }
        itemChanged();
    }

    public void setSelectedFlags(boolean[] flags) {
        synchronized (Host.LOCK) {
            if (flags.length < count) throw new IllegalArgumentException();
            int first = 0;
            for (int i = count - 1; i >= 0; i--) {
                if (type == MULTIPLE) ticks[i] = flags[i];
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
        synchronized (Host.LOCK) {
            ownLook(checked(index)).font = font;
        }
        itemChanged();
    }

    public Font getFont(int index) {
        synchronized (Host.LOCK) {
            return fontAt(checked(index));
        }
    }

    private int checked(int index) {
        if (index < 0 || index >= count) throw new IndexOutOfBoundsException();
        return index;
    }

    private Look lookAt(int index) {
        return looks == null ? null : looks[index];
    }

    private Look ownLook(int index) {
        if (looks == null) looks = new Look[texts.length];
        if (looks[index] == null) looks[index] = new Look();
        return looks[index];
    }

    private void fill(int index, String text, Image image) {
        texts[index] = text;
        if (image == null && lookAt(index) == null) return;
        Look look = ownLook(index);
        look.snapshot = Image.snapshot(image);
        look.image = image;
    }

    private void clear(int index) {
        texts[index] = null;
        if (ticks != null) ticks[index] = false;
        if (looks != null) looks[index] = null;
    }

    /** Moves all elements from one index on. */
    private void shift(int from, int to) {
        System.arraycopy(texts, from, texts, to, count - from);
        if (ticks != null) System.arraycopy(ticks, from, ticks, to, count - from);
        if (looks != null) System.arraycopy(looks, from, looks, to, count - from);
    }

    /** The texts come last: their length is the capacity, also after an OutOfMemoryError. */
    private void grow() {
        int capacity = count + count / 2 + 2;
        if (ticks != null) ticks = (boolean[]) copied(ticks, new boolean[capacity]);
        if (looks != null) looks = (Look[]) copied(looks, new Look[capacity]);
        texts = (String[]) copied(texts, new String[capacity]);
    }

    private Object copied(Object from, Object to) {
        System.arraycopy(from, 0, to, 0, count);
        return to;
    }

    private int add(int index, String text, Image image) {
        synchronized (Host.LOCK) {
            if (index < 0 || index > count) throw new IndexOutOfBoundsException();
            if (text == null) throw new NullPointerException();
            if (count == texts.length) grow();
            if (index < count) shift(index, index + 1);
            clear(index);
            texts[index] = text;
            if (type != MULTIPLE && (count == 0 || selected >= index)) selected++;
            if (count++ > 0 && cursor >= index) cursor++;
            fill(index, text, image);
        }
        itemChanged();
        return index;
    }

    private void select(int index) {
        selected = cursor = index;
        if (owner instanceof List) owner.moveFocus(this);
    }

    private boolean isOn(int index) {
        return type == MULTIPLE ? ticks[index] : index == selected;
    }

    // The user's side.

    final void userChose(int index) {
        boolean changed;
        synchronized (Host.LOCK) {
            if (index < 0 || index >= count) return;
            changed = index != selected;
            cursor = index;
            if (type == MULTIPLE) ticks[index] ^= true;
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

    private Font fontAt(int index) {
        Look look = lookAt(index);
        return look == null || look.font == null ? Theme.plain() : look.font;
    }

    private Image pictureAt(int index) {
        Look look = lookAt(index);
        return look == null ? null : look.snapshot;
    }

    private int textLeft(Image picture) {
        int left = type == IMPLICIT ? PADDING : PADDING + MARK + Theme.MARGIN;
        return picture == null ? left : left + picture.getWidth() + Theme.MARGIN;
    }

    private int rowHeight(int index, int width) {
        Image picture = pictureAt(index);
        Font font = fontAt(index);
        int height = font.getHeight();
        if (fitPolicy == TEXT_WRAP_ON)
            height = Math.max(height, Lines.height(texts[index], font, width - textLeft(picture)));
        if (picture != null) height = Math.max(height, picture.getHeight());
        return height + 2 * PADDING;
    }

    /** The height of the rows that are drawn before an element's. */
    private int heightBefore(int end, int width) {
        if (looks == null && fitPolicy != TEXT_WRAP_ON && type != POPUP) return end * rowHeight(0, width);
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
            if (count == 0 || type == POPUP) return boxHeight;
            return rowHeight(cursor, boxWidth) + (cursor == 0 ? labelHeight() : 0);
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
        Image picture = pictureAt(index);
        if (lit || type == POPUP) Theme.fill(g, lit ? Theme.ACCENT : Theme.SHADE, 0, y, width, height);
        g.setColor(lit ? Theme.PAPER : Theme.INK);
        if (type != IMPLICIT) paintMark(g, PADDING, y + (height - MARK) / 2, isOn(index));
        int left = textLeft(picture);
        if (picture != null) {
            g.drawImage(picture, left - Theme.MARGIN, y + height / 2, Graphics.RIGHT | Graphics.VCENTER);
        }
        Font font = fontAt(index);
        if (fitPolicy == TEXT_WRAP_ON) Lines.paint(g, texts[index], font, left, y + PADDING, width - left);
        else Lines.paintFirst(g, texts[index], font, left, y + (height - font.getHeight()) / 2, width - left);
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
            for (int i = 0; i < count; i++) Host.addElement(texts[i], isOn(i));
        }
    }
}
