package javax.microedition.lcdui;

/** Lays a screen's items out in rows, by their sizes and layout directives. */
final class Rows {
    private static final int ALIGNMENT = Item.LAYOUT_CENTER, VERTICAL_ALIGNMENT = Item.LAYOUT_VCENTER;

    private Rows() {}

    /** Sets every item's box, and returns the height of them all. */
    static int layOut(Screen screen) {
        int y = Theme.GAP;
        int alignment = Item.LAYOUT_LEFT;
        Item item = screen.itemAt(0);
        for (int end = 0; item != null; ) {
            int start = end;
            int used = -Theme.GAP;
            if ((item.layout & ALIGNMENT) != 0) alignment = item.layout & ALIGNMENT;
            do {
                int width = item.has(Item.LAYOUT_SHRINK) ? item.minimumWidth() : item.preferredWidth();
                item.boxWidth = Math.min(width, Theme.ROW_WIDTH);
                if (end > start && used + Theme.GAP + item.boxWidth > Theme.ROW_WIDTH) break;
                used += Theme.GAP + item.boxWidth;
                boolean last = item.breaksAfter();
                item = screen.itemAt(++end);
                if (last) break;
            } while (item != null && !item.breaksBefore() && keeps(alignment, item));
            int spare = widen(screen, start, end, Theme.ROW_WIDTH - used, Item.LAYOUT_SHRINK);
            spare = widen(screen, start, end, spare, Item.LAYOUT_EXPAND);
            int indent = alignment == Item.LAYOUT_LEFT ? 0 : alignment == Item.LAYOUT_RIGHT ? spare : spare / 2;
            y += place(screen, start, end, Theme.MARGIN + indent, y) + Theme.GAP;
        }
        return y;
    }

    private static boolean keeps(int alignment, Item item) {
        return (item.layout & ALIGNMENT) == 0 || (item.layout & ALIGNMENT) == alignment;
    }

    /** Shares out spare pixels, and returns the rest. A shrunk item stops at its preferred width. */
    private static int widen(Screen screen, int start, int end, int spare, int directive) {
        int takers = 0;
        Item item;
        for (int i = start; i < end && (item = screen.itemAt(i)) != null; i++) {
            if (item.has(directive)) takers++;
        }
        for (int i = start; takers > 0 && i < end && (item = screen.itemAt(i)) != null; i++) {
            if (!item.has(directive)) continue;
            int share = spare / takers--;
            if (directive == Item.LAYOUT_SHRINK)
                share = Math.max(0, Math.min(share, item.preferredWidth() - item.boxWidth));
            item.boxWidth += share;
            spare -= share;
        }
        return spare;
    }

    private static int place(Screen screen, int start, int end, int x, int y) {
        int height = 0;
        Item item;
        for (int i = start; i < end && (item = screen.itemAt(i)) != null; i++) {
            item.boxHeight =
                item.has(Item.LAYOUT_VSHRINK) ? item.minimumHeight() : item.preferredHeight(item.boxWidth);
            height = Math.max(height, item.boxHeight);
        }
        for (int i = start; i < end && (item = screen.itemAt(i)) != null; i++) {
            if (item.has(Item.LAYOUT_VEXPAND)) item.boxHeight = height;
            else if (item.has(Item.LAYOUT_VSHRINK))
                item.boxHeight = Math.min(height, item.preferredHeight(item.boxWidth));
            int spare = height - item.boxHeight;
            int alignment = item.layout & VERTICAL_ALIGNMENT;
            if (alignment == Item.LAYOUT_VCENTER) spare /= 2;
            item.boxTop = alignment == Item.LAYOUT_TOP ? y : y + spare;
            item.boxLeft = x;
            x += item.boxWidth + Theme.GAP;
            if (item instanceof CustomItem) ((CustomItem) item).tellSize();
        }
        return height;
    }
}
