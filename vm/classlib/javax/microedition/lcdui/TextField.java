package javax.microedition.lcdui;

/** The contents are a string of their own length, so a large maximum size costs no heap. */
public class TextField extends Item {
    public static final int ANY = 0, EMAILADDR = 1, NUMERIC = 2, PHONENUMBER = 3, URL = 4, DECIMAL = 5;
    public static final int PASSWORD = 0x10000, UNEDITABLE = 0x20000, SENSITIVE = 0x40000, NON_PREDICTIVE = 0x80000;
    public static final int INITIAL_CAPS_WORD = 0x100000, INITIAL_CAPS_SENTENCE = 0x200000;
    public static final int CONSTRAINT_MASK = 0xFFFF;

    private static final int ALL_FLAGS = 0x3F0000;

    private String text = "";
    private int maxSize;
    private int constraints;
    private int caret;

    public TextField(String label, String text, int maxSize, int constraints) {
        super(label);
        if (maxSize <= 0) throw new IllegalArgumentException();
        this.maxSize = maxSize;
        this.constraints = checkedConstraints(constraints);
        replace(text);
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        replace(text);
    }

    public int getChars(char[] data) {
        String now = text;
        if (data.length < now.length()) throw new ArrayIndexOutOfBoundsException();
        now.getChars(0, now.length(), data, 0);
        return now.length();
    }

    public void setChars(char[] data, int offset, int length) {
        replace(data == null ? null : slice(data, offset, length));
    }

    public void insert(String source, int position) {
        splice(source, position);
    }

    public void insert(char[] data, int offset, int length, int position) {
        splice(slice(data, offset, length), position);
    }

    public void delete(int offset, int length) {
        synchronized (Host.LOCK) {
            if (offset < 0 || length < 0 || offset > text.length() - length)
                throw new StringIndexOutOfBoundsException();
            int moved = caret <= offset ? caret : Math.max(offset, caret - length);
            store(text.substring(0, offset).concat(text.substring(offset + length)), moved);
        }
    }

    public int getMaxSize() {
        return maxSize;
    }

    public int setMaxSize(int maxSize) {
        if (maxSize <= 0) throw new IllegalArgumentException();
        synchronized (Host.LOCK) {
            if (text.length() > maxSize) store(text.substring(0, maxSize), Math.min(caret, maxSize));
            this.maxSize = maxSize;
        }
        itemChanged();
        return maxSize;
    }

    public int size() {
        return text.length();
    }

    public int getCaretPosition() {
        return caret;
    }

    public int getConstraints() {
        return constraints;
    }

    public void setConstraints(int constraints) {
        synchronized (Host.LOCK) {
            this.constraints = checkedConstraints(constraints);
            if (!allows(text)) store("", 0);
        }
        itemChanged();
    }

    public void setInitialInputMode(String characterSubset) {
        // A hint, which a phone may ignore. This one has a single input mode.
    }

    private static int checkedConstraints(int constraints) {
        int kind = constraints & ~ALL_FLAGS;
        if (kind < ANY || kind > DECIMAL) throw new IllegalArgumentException();
        return constraints;
    }

    private static String slice(char[] data, int offset, int length) {
        if (offset > data.length - length || offset < 0 || length < 0) throw new ArrayIndexOutOfBoundsException();
        return new String(data, offset, length);
    }

    private void replace(String wanted) {
        if (wanted == null) wanted = "";
        synchronized (Host.LOCK) {
            store(wanted, wanted.length());
        }
    }

    private void splice(String source, int position) {
        synchronized (Host.LOCK) {
            position = Math.max(0, Math.min(position, text.length()));
            store(joined(position, source, position), position <= caret ? caret + source.length() : caret);
        }
    }

    private String joined(int headEnd, String middle, int tailStart) {
        return text.substring(0, headEnd).concat(middle).concat(text.substring(tailStart));
    }

    private void store(String wanted, int wantedCaret) {
        if (!allows(wanted)) throw new IllegalArgumentException();
        text = wanted;
        caret = wantedCaret;
        itemChanged();
    }

    private boolean allows(String wanted) {
        int length = wanted.length();
        int kind = constraints & CONSTRAINT_MASK;
        if (length > maxSize) return false;
        if (length == 0 || kind != NUMERIC && kind != DECIMAL && kind != PHONENUMBER) return true;
        boolean negative = wanted.charAt(0) == '-';
        int digits = 0, points = 0;
        long value = 0;
        for (int i = negative ? 1 : 0; i < length; i++) {
            char c = wanted.charAt(i);
            if (c >= '0' && c <= '9') {
                digits++;
                value = value * 10 + c - '0';
                if (kind == NUMERIC && value > Integer.MAX_VALUE + (negative ? 1L : 0L)) return false;
            } else if (kind == PHONENUMBER) {
                if ("+*#-() pw".indexOf(c) < 0) return false;
            } else if (kind == NUMERIC || c != '.' || ++points > 1) {
                return false;
            }
        }
        return digits > 0 || kind == PHONENUMBER;
    }

    /** Returns whether the field took the text. */
    final boolean userTyped(String wanted, int wantedCaret) {
        synchronized (Host.LOCK) {
            if ((constraints & UNEDITABLE) != 0 || !allows(wanted)) return false;
            store(wanted, wantedCaret);
        }
        tellStateListener();
        return true;
    }

    final boolean keyEvent(int phase, int code) {
        if (phase == Input.RELEASED || code < 0 && code != Keys.CLEAR) return false;
        String wanted;
        int moved;
        synchronized (Host.LOCK) {
            moved = code > 0 ? caret + 1 : caret - 1;
            if (moved < 0) return true;
            wanted = code > 0 ? joined(caret, String.valueOf((char) code), caret) : joined(moved, "", caret);
        }
        userTyped(wanted, moved);
        return true;
    }

    final boolean moveCursor(int direction) {
        if (direction != Canvas.LEFT && direction != Canvas.RIGHT) return false;
        synchronized (Host.LOCK) {
            caret = Math.max(0, Math.min(caret + (direction == Canvas.LEFT ? -1 : 1), text.length()));
        }
        return true;
    }

    final boolean takesFocus() {
        return true;
    }

    private String shownText() {
        if ((constraints & PASSWORD) == 0) return text;
        char[] stars = new char[text.length()];
        for (int i = 0; i < stars.length; i++) stars[i] = '*';
        return new String(stars);
    }

    final int leastContentHeight() {
        return Theme.plain().getHeight() + 2 * Theme.GAP;
    }

    final int bestContentHeight(int width) {
        Screen screen = owner;
        int least = screen instanceof TextBox ? screen.bodyHeight() - 2 * Theme.GAP : leastContentHeight();
        return Math.max(least, Lines.height(shownText(), Theme.plain(), width - 2 * Theme.MARGIN) + 2 * Theme.GAP);
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        if ((constraints & UNEDITABLE) != 0) Theme.fill(g, Theme.SHADE, 0, 0, width, height);
        Theme.outline(g, focused, 0, 0, width, height);
        g.setColor(Theme.INK);
        Lines.paint(g, shownText(), Theme.plain(), Theme.MARGIN, Theme.GAP, width - 2 * Theme.MARGIN);
    }

    final void describeItem() {
        Host.addItem(Host.TEXT, label, text, constraints, maxSize);
    }
}
