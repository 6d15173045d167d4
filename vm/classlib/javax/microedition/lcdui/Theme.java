package javax.microedition.lcdui;

/** The phone's look: its colours, and the bars above and below a screen's body. */
final class Theme {
    static final int PAPER = 0xFFFFFF, INK = 0x000000, ACCENT = 0x2458A6, BORDER = 0x808890, SHADE = 0xDDE3EC;
    static final int BAR = 18, MARGIN = 4, GAP = 3;
    /** The width that items have between the margins. */
    static final int ROW_WIDTH = Graphics.SCREEN_WIDTH - 2 * MARGIN;
    static final int TOP_LEFT = Graphics.TOP | Graphics.LEFT;

    private static Font bold;

    private Theme() {}

    static Font plain() {
        return Font.getDefaultFont();
    }

    static Font bold() {
        if (bold == null) bold = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
        return bold;
    }

    static void fill(Graphics g, int color, int x, int y, int width, int height) {
        g.setColor(color);
        g.fillRect(x, y, width, height);
    }

    static void outline(Graphics g, boolean focused, int x, int y, int width, int height) {
        g.setColor(focused ? ACCENT : BORDER);
        g.drawRect(x, y, width - 1, height - 1);
        if (focused) g.drawRect(x + 1, y + 1, width - 3, height - 3);
    }

    static void paintFrame(Graphics g, Displayable target) {
        g.reset(0, 0, Graphics.SCREEN_WIDTH, Graphics.SCREEN_HEIGHT);
        Ticker ticker = target.ticker;
        String title = target.title;
        if (ticker != null) paintBar(g, 0, SHADE, INK, plain(), ticker.text);
        if (title != null) paintBar(g, ticker == null ? 0 : BAR, ACCENT, PAPER, bold(), title);
        paintSoftKeys(g, target.offeredCommands(), target.focusCommands());
    }

    private static void paintBar(Graphics g, int y, int paper, int ink, Font font, String text) {
        fill(g, paper, 0, y, Graphics.SCREEN_WIDTH, BAR);
        g.setColor(ink);
        Lines.paintFirst(g, text, font, MARGIN, y + 1, ROW_WIDTH);
    }

    /** The right key has the first command that leads back, and the left key has all others. */
    private static void paintSoftKeys(Graphics g, Command[] commands, Command[] ofItem) {
        Command back = null;
        Command other = Commands.at(ofItem, 0);
        int others = Commands.count(ofItem);
        for (int i = 0; i < Commands.count(commands); i++) {
            int type = commands[i].type;
            boolean leadsBack =
                type == Command.BACK || type == Command.CANCEL || type == Command.STOP || type == Command.EXIT;
            if (leadsBack && back == null) {
                back = commands[i];
            } else {
                other = commands[i];
                others++;
            }
        }
        int y = Graphics.SCREEN_HEIGHT - BAR;
        int half = ROW_WIDTH / 2 - GAP;
        fill(g, SHADE, 0, y, Graphics.SCREEN_WIDTH, BAR);
        g.setColor(INK);
        if (others > 0) {
            String label = others > 1 ? "Options" : other.label.length() == 0 ? "OK" : other.label;
            Lines.paintFirst(g, label, bold(), MARGIN, y + 1, half);
        }
        if (back != null) {
            int width = Lines.width(back.label, bold(), half);
            Lines.paintFirst(g, back.label, bold(), MARGIN + ROW_WIDTH - width, y + 1, width);
        }
    }
}
