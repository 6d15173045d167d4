package javax.microedition.lcdui;

/** Breaks text into lines, and makes no garbage. Null is text of no lines. */
final class Lines {
    private Lines() {}

    private static boolean isBreak(char c) {
        return c == '\n' || c == '\r';
    }

    /** Where the line that begins at start ends. It takes at least one character, unless that is a break. */
    private static int end(String text, int start, Font font, int width, boolean wholeWords) {
        int afterSpace = start;
        int length = text.length();
        for (int i = start; i < length; i++) {
            char c = text.charAt(i);
            if (isBreak(c)) return i;
            width -= font.charWidth(c);
            if (c == ' ') afterSpace = i + 1;
            else if (width < 0 && i > start) return wholeWords && afterSpace > start ? afterSpace : i;
        }
        return length;
    }

    private static int next(String text, int end) {
        if (end == text.length() || !isBreak(text.charAt(end))) return end;
        boolean pair = text.charAt(end) == '\r' && end + 1 < text.length() && text.charAt(end + 1) == '\n';
        return end + (pair ? 2 : 1);
    }

    /** The width of the longest line, or limit if one must be wrapped. */
    static int width(String text, Font font, int limit) {
        int widest = 0;
        for (int i = 0, line = 0; text != null && i < text.length() && widest < limit; i++) {
            char c = text.charAt(i);
            line = isBreak(c) ? 0 : line + font.charWidth(c);
            if (line > widest) widest = line;
        }
        return Math.min(widest, limit);
    }

    static int height(String text, Font font, int width) {
        int count = 0;
        for (int start = 0; text != null && start < text.length(); count++) {
            start = next(text, end(text, start, font, width, true));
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
            int end = end(text, start, font, width, true);
            if (y + step > top) g.drawSubstring(text, start, end - start, x, y, Theme.TOP_LEFT);
            start = next(text, end);
        }
        return y;
    }

    /** As much of the first line as fits. */
    static void paintFirst(Graphics g, String text, Font font, int x, int y, int width) {
        g.setFont(font);
        g.drawSubstring(text, 0, end(text, 0, font, width, false), x, y, Theme.TOP_LEFT);
    }
}
