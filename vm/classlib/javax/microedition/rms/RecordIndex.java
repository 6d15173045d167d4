package javax.microedition.rms;

/** An enumeration: the ids of the records that match, in order. The store's monitor guards it. */
final class RecordIndex implements RecordEnumeration, RecordListener {
    private static final int UNSTARTED = -2;

    private final RecordStore store;
    private final RecordFilter filter;
    private final RecordComparator comparator;
    /** Null once destroyed. */
    private int[] ids = new int[0];
    private int count;
    /**
     * Where a step backward and a step forward lead. The current record lies between them, unless it has
     * been removed. Before the first step, they lead to the last record and to the first.
     */
    private int behind = UNSTARTED;
    private int ahead;
    private boolean keptUpdated;

    RecordIndex(RecordStore store, RecordFilter filter, RecordComparator comparator) {
        this.store = store;
        this.filter = filter;
        this.comparator = comparator;
    }

    private void checkAlive() {
        if (ids == null) throw new IllegalStateException("the enumeration is destroyed");
    }

    public int numRecords() {
        checkAlive();
        return count;
    }

    public boolean hasNextElement() {
        checkAlive();
        return store.isOpen() && ahead < count;
    }

    public boolean hasPreviousElement() {
        checkAlive();
        return store.isOpen() && previous() >= 0;
    }

    private int previous() {
        return behind == UNSTARTED ? count - 1 : behind;
    }

    private int step(boolean forward) throws InvalidRecordIDException {
        synchronized (store) {
            checkAlive();
            int index = forward ? ahead : previous();
            if (index < 0 || index >= count) throw new InvalidRecordIDException("no more records");
            behind = index - 1;
            ahead = index + 1;
            return ids[index];
        }
    }

    public int nextRecordId() throws InvalidRecordIDException {
        return step(true);
    }

    public int previousRecordId() throws InvalidRecordIDException {
        return step(false);
    }

    public byte[] nextRecord() throws RecordStoreException {
        return record(true);
    }

    public byte[] previousRecord() throws RecordStoreException {
        return record(false);
    }

    private byte[] record(boolean forward) throws RecordStoreException {
        checkAlive();
        if (!store.isOpen()) throw new RecordStoreNotOpenException();
        return store.getRecord(step(forward));
    }

    public void reset() {
        synchronized (store) {
            checkAlive();
            behind = UNSTARTED;
            ahead = 0;
        }
    }

    public void rebuild() {
        synchronized (store) {
            reset();
            count = 0;
            if (!store.isOpen()) return;
            // Sorted in place: the index never grows past the id that is being read.
            int[] all = ids = store.ids();
            for (int id : all) insert(id);
        }
    }

    public void keepUpdated(boolean keepUpdated) {
        synchronized (store) {
            checkAlive();
            if (keepUpdated) {
                rebuild();
                store.addRecordListener(this);
            } else {
                store.removeRecordListener(this);
            }
            keptUpdated = keepUpdated;
        }
    }

    public boolean isKeptUpdated() {
        checkAlive();
        return keptUpdated;
    }

    public void destroy() {
        synchronized (store) {
            keepUpdated(false);
            ids = null;
        }
    }

    public void recordAdded(RecordStore source, int id) {
        recordChanged(source, id);
    }

    /** An earlier listener may have destroyed this index, or changed or deleted the record again. */
    public void recordChanged(RecordStore source, int id) {
        if (ids == null) return;
        int wasBehind = behind;
        int wasAhead = ahead;
        int from = remove(id);
        int to = store.contains(id) ? insert(id) : -1;
        if (from == to) {
            behind = wasBehind;
            ahead = wasAhead;
        }
    }

    public void recordDeleted(RecordStore source, int id) {
        if (ids != null) remove(id);
    }

    /** Returns where the record was, or -1. */
    private int remove(int id) {
        int index = count - 1;
        while (index >= 0 && ids[index] != id) index--;
        if (index < 0) return -1;
        System.arraycopy(ids, index + 1, ids, index, --count - index);
        if (index <= behind) behind--;
        if (index < ahead) ahead--;
        return index;
    }

    /** Returns where the record went, or -1 if the filter refuses it. */
    private int insert(int id) {
        byte[] data = filter == null && comparator == null ? null : store.contents(id);
        if (filter != null && !filter.matches(data)) return -1;
        int index = placeOf(id, data);
        if (count == ids.length) {
            int[] larger = new int[count + count / 2 + 2];
            System.arraycopy(ids, 0, larger, 0, count);
            ids = larger;
        }
        if (index < count) System.arraycopy(ids, index, ids, index + 1, count - index);
        ids[index] = id;
        count++;
        if (index < ahead) {
            ahead++;
            behind++;
        }
        return index;
    }

    /** A binary search, which holds two records in the heap at a time. Equivalent records go by id. */
    private int placeOf(int id, byte[] data) {
        if (comparator == null && (count == 0 || ids[count - 1] < id)) return count;
        int low = 0;
        for (int high = count; low < high;) {
            int middle = (low + high) >>> 1;
            int order = comparator == null ? 0 : comparator.compare(store.contents(ids[middle]), data);
            if (order < 0 || order == 0 && ids[middle] < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
