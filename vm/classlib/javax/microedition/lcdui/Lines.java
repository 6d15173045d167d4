package javax.microedition.lcdui;

/** Breaks text into lines, and makes no garbage. Null is text of no lines. */
final class Lines {
    private Lines() {}

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    /** Where the line that begins at start ends. It takes at least one character, unless that is a break. */
    private static native int end(String text, int start, int font, int width, boolean wholeWords);

    private static native int widest(String text, int font, int limit);

    private static int next(String text, int end) {
        if (end == text.length() || !isBreak(text.charAt(end))) return end;
        boolean pair = text.charAt(end) == '\r' && end + 1 < text.length() && text.charAt(end + 1) == '\n';
        return end + (pair ? 2 : 1);
    }

    /** The width of the longest line, or limit if one must be wrapped. */
    static int width(String text, Font font, int limit) {
        return text == null ? 0 : widest(text, font.code, limit);
    }

    static int height(String text, Font font, int width) {
        int count = 0;
        for (int start = 0; text != null && start < text.length(); count++) {
            start = next(text, end(text, start, font.code, width, true));
        }
        return count * font.getHeight();
    }

    /** Returns the row below the text, or one below the clip if the text goes on past that. */
    static int paint(Graphics g, String text, Font font, int x, int y, int width) {
        int top = g.getClipY();
        int bottom = top + g.getClipHeight();
        int step = font.getHeight();
        g.setFont(font);
        for (int start = 0; text != null && start < text.length() && y < bottom; y += step) {
            int end = end(text, start, font.code, width, true);
            if (y + step > top) g.drawSubstring(text, start, end - start, x, y, Theme.TOP_LEFT);
            start = next(text, end);
        }
        return y;
    }

    /** As much of the first line as fits. */
    static void paintFirst(Graphics g, String text, Font font, int x, int y, int width) {
        g.setFont(font);
        g.drawSubstring(text, 0, end(text, 0, font.code, width, false), x, y, Theme.TOP_LEFT);
    }
}
