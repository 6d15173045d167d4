package javax.microedition.lcdui;

/** A face, a style and a size. Each combination is made once, when it is first asked for. */
public final class Font {
    public static final int STYLE_PLAIN = 0;
    public static final int STYLE_BOLD = 1;
    public static final int STYLE_ITALIC = 2;
    public static final int STYLE_UNDERLINED = 4;
    public static final int SIZE_MEDIUM = 0;
    public static final int SIZE_SMALL = 8;
    public static final int SIZE_LARGE = 16;
    public static final int FACE_SYSTEM = 0;
    public static final int FACE_MONOSPACE = 32;
    public static final int FACE_PROPORTIONAL = 64;
    public static final int FONT_STATIC_TEXT = 0;
    public static final int FONT_INPUT_TEXT = 1;

    private static final int STYLES = STYLE_BOLD | STYLE_ITALIC | STYLE_UNDERLINED;
    private static Font made;

    /** Face, style and size, whose bits do not overlap. The default font's is 0. */
    final int code;
    private final Font next;

    private Font(int code, Font next) {
        this.code = code;
        this.next = next;
    }

    static synchronized Font of(int code) {
        for (Font font = made; font != null; font = font.next) {
            if (font.code == code) return font;
        }
        return made = new Font(code, made);
    }

    public static Font getDefaultFont() {
        return of(0);
    }

    public static Font getFont(int fontSpecifier) {
        if (fontSpecifier != FONT_STATIC_TEXT && fontSpecifier != FONT_INPUT_TEXT) {
            throw new IllegalArgumentException("no such font specifier");
        }
        return of(0);
    }

    public static Font getFont(int face, int style, int size) {
        if (face != FACE_SYSTEM && face != FACE_MONOSPACE && face != FACE_PROPORTIONAL) {
            throw new IllegalArgumentException("no such face");
        }
        if ((style & ~STYLES) != 0) throw new IllegalArgumentException("no such style");
        if (size != SIZE_SMALL && size != SIZE_MEDIUM && size != SIZE_LARGE) {
            throw new IllegalArgumentException("no such size");
        }
        return of(face | style | size);
    }

    public int getFace() {
        return code & (FACE_MONOSPACE | FACE_PROPORTIONAL);
    }

    public int getStyle() {
        return code & STYLES;
    }

    public int getSize() {
        return code & (SIZE_SMALL | SIZE_LARGE);
    }

    public boolean isPlain() {
        return (code & STYLES) == 0;
    }

    public boolean isBold() {
        return (code & STYLE_BOLD) != 0;
    }

    public boolean isItalic() {
        return (code & STYLE_ITALIC) != 0;
    }

    public boolean isUnderlined() {
        return (code & STYLE_UNDERLINED) != 0;
    }

    public int getHeight() {
        return height(code);
    }

    public int getBaselinePosition() {
        return baseline(code);
    }

    public int charWidth(char ch) {
        return width(code, ch);
    }

    public int charsWidth(char[] ch, int offset, int length) {
        checkRange(ch, offset, length);
        return width(code, ch, offset, length);
    }

    public int stringWidth(String str) {
        return width(code, str, 0, str.length());
    }

    public int substringWidth(String str, int offset, int len) {
        checkRange(str, offset, len);
        return width(code, str, offset, len);
    }

    static void checkRange(char[] chars, int offset, int length) {
        if (length > chars.length - offset || (offset | length) < 0) throw new ArrayIndexOutOfBoundsException();
    }

    static void checkRange(String text, int offset, int length) {
        if (length > text.length() - offset || (offset | length) < 0) throw new StringIndexOutOfBoundsException();
    }

    private static native int height(int code);
    private static native int baseline(int code);
    private static native int width(int code, char ch);
    private static native int width(int code, char[] chars, int offset, int length);
    private static native int width(int code, String text, int offset, int length);
}
