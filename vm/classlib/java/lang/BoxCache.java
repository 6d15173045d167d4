package java.lang;

/** The shared boxes of 256 small values. It fills a row at a time: all of them would take 5 KiB. */
final class BoxCache {
    private Object[][] rows;

    /** The low 8 bits of value choose the slot. */
    Object find(int value) {
        Object[][] all = rows;
        if (all == null) return null;
        Object[] row = all[value >> 4 & 15];
        return row == null ? null : row[value & 15];
    }

    /** Returns the box that ends up in the slot, which another thread may have filled first. */
    synchronized Object keep(int value, Object box) {
        if (rows == null) rows = new Object[16][];
        Object[] row = rows[value >> 4 & 15];
        if (row == null) row = rows[value >> 4 & 15] = new Object[16];
        if (row[value & 15] == null) row[value & 15] = box;
        return row[value & 15];
    }
}
