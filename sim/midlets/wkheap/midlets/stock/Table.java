package wkheap.midlets.stock;

import java.util.Vector;
import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordFilter;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** A record store of text lines, each found by a key that is part of it. */
abstract class Table implements RecordComparator {
    private final String name;
    private final RecordStore store;

    Table(String name) throws RecordStoreException {
        this.name = name;
        store = RecordStore.openRecordStore(name, true);
    }

    abstract String keyOf(String line);

    public int compare(byte[] first, byte[] second) {
        int order = new String(first).compareTo(new String(second));
        return order < 0 ? PRECEDES : order > 0 ? FOLLOWS : EQUIVALENT;
    }

    /** The line with this key, or null. */
    synchronized String get(String key) throws RecordStoreException {
        int id = find(key);
        return id == 0 ? null : new String(store.getRecord(id));
    }

    synchronized void put(String line) throws RecordStoreException {
        byte[] record = line.getBytes();
        int id = find(keyOf(line));
        if (id == 0) {
            store.addRecord(record, 0, record.length);
        } else {
            store.setRecord(id, record, 0, record.length);
        }
    }

    synchronized void remove(String key) throws RecordStoreException {
        int id = find(key);
        if (id != 0) {
            store.deleteRecord(id);
        }
    }

    /** All lines, sorted. */
    synchronized Vector lines() throws RecordStoreException {
        Vector lines = new Vector();
        RecordEnumeration records = store.enumerateRecords(null, this, false);
        while (records.hasNextElement()) {
            lines.addElement(new String(records.nextRecord()));
        }
        records.destroy();
        return lines;
    }

    synchronized void close() throws RecordStoreException {
        boolean empty = store.getNumRecords() == 0;
        store.closeRecordStore();
        if (empty) {
            RecordStore.deleteRecordStore(name);
        }
    }

    private int find(final String key) throws RecordStoreException {
        RecordEnumeration found = store.enumerateRecords(new RecordFilter() {
            public boolean matches(byte[] record) {
                return keyOf(new String(record)).equals(key);
            }
        }, null, false);
        int id = found.hasNextElement() ? found.nextRecordId() : 0;
        found.destroy();
        return id;
    }
}
