package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A grid of cells. Each is empty (0), a tile of the image (from 1) or an animated tile (from -1). */
public class TiledLayer extends Layer {
    private final int columns;
    private final int rows;
    private final int[] cells;
    Image image;
    int cellWidth;
    int cellHeight;
    private int tiles;
    private int[] animated;
    private int animatedCount;

    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        int count = countPieces(image, tileWidth, tileHeight);
        if (columns < 1 || rows < 1) throw new IllegalArgumentException("the grid needs a positive size");
        this.columns = columns;
        this.rows = rows;
        cells = new int[(int) Math.min((long) columns * rows, Integer.MAX_VALUE)];
        useTiles(image, tileWidth, tileHeight, count);
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        int count = countPieces(image, tileWidth, tileHeight);
        if (count < tiles) {
            for (int i = 0; i < cells.length; i++) cells[i] = 0;
            animated = null;
            animatedCount = 0;
        }
        useTiles(image, tileWidth, tileHeight, count);
    }

    private void useTiles(Image image, int tileWidth, int tileHeight, int count) {
        this.image = image;
        cellWidth = tileWidth;
        cellHeight = tileHeight;
        tiles = count;
        width = columns * tileWidth;
        height = rows * tileHeight;
    }

    public int createAnimatedTile(int staticTileIndex) {
        check(staticTileIndex, 0, tiles);
        if (animated == null || animatedCount == animated.length) {
            int[] more = new int[Math.max(4, 2 * animatedCount)];
            if (animated != null) System.arraycopy(animated, 0, more, 0, animatedCount);
            animated = more;
        }
        animated[animatedCount] = staticTileIndex;
        return -++animatedCount;
    }

    public void setAnimatedTile(int animatedTileIndex, int staticTileIndex) {
        check(animatedTileIndex, -animatedCount, -1);
        check(staticTileIndex, 0, tiles);
        animated[~animatedTileIndex] = staticTileIndex;
    }

    public int getAnimatedTile(int animatedTileIndex) {
        check(animatedTileIndex, -animatedCount, -1);
        return animated[~animatedTileIndex];
    }

    public void setCell(int col, int row, int tileIndex) {
        check(tileIndex, -animatedCount, tiles);
        cells[cell(col, row)] = tileIndex;
    }

    public int getCell(int col, int row) {
        return cells[cell(col, row)];
    }

    public void fillCells(int col, int row, int numCols, int numRows, int tileIndex) {
        if ((numCols | numRows) < 0) throw new IllegalArgumentException("the size is negative");
        int first = cell(col, row);
        check(numCols, 0, columns - col);
        check(numRows, 0, rows - row);
        check(tileIndex, -animatedCount, tiles);
        for (; numRows > 0; numRows--, first += columns) {
            for (int i = 0; i < numCols; i++) cells[first + i] = tileIndex;
        }
    }

    public final int getCellWidth() {
        return cellWidth;
    }

    public final int getCellHeight() {
        return cellHeight;
    }

    public final int getColumns() {
        return columns;
    }

    public final int getRows() {
        return rows;
    }

    /** Visits only the cells that the clip touches. */
    public final void paint(Graphics g) {
        int left = g.getClipX() - x;
        int top = g.getClipY() - y;
        if (!visible) return;
        int firstColumn = Math.max(left, 0) / cellWidth;
        int right = Math.min(left + g.getClipWidth(), width);
        int bottom = Math.min(top + g.getClipHeight(), height);
        for (int row = Math.max(top, 0) / cellHeight; row * cellHeight < bottom; row++) {
            for (int column = firstColumn; column * cellWidth < right; column++) {
                int tile = shown(column, row);
                if (tile == 0) continue;
                g.drawRegion(image, tileX(tile), tileY(tile), cellWidth, cellHeight, Sprite.TRANS_NONE,
                        x + column * cellWidth, y + row * cellHeight, Graphics.TOP | Graphics.LEFT);
            }
        }
    }

    /** The static tile that a cell shows now. */
    int shown(int column, int row) {
        int tile = cells[row * columns + column];
        return tile < 0 ? animated[~tile] : tile;
    }

    int tileX(int tile) {
        return (tile - 1) * cellWidth % image.getWidth();
    }

    int tileY(int tile) {
        return (tile - 1) * cellWidth / image.getWidth() * cellHeight;
    }

    private int cell(int column, int row) {
        check(column, 0, columns - 1);
        check(row, 0, rows - 1);
        return row * columns + column;
    }

    private static void check(int value, int least, int most) {
        if (value < least || value > most) throw new IndexOutOfBoundsException();
    }
}
