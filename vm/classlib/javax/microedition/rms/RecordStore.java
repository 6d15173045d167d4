package javax.microedition.rms;

import wkheap.Native;

/** An open store. Changes hold its monitor, and listeners are told on the thread that made the change. */
public class RecordStore {
    public static final int AUTHMODE_PRIVATE = 0;
    public static final int AUTHMODE_ANY = 1;

    private static final int MAX_NAME_CHARS = 32;
    private static final int ADDED = 0, CHANGED = 1, DELETED = 2;

    /** The open stores. Flash.class guards this list and the open counts: a program cannot lock that. */
    private static RecordStore firstOpen;

    private final String name;
    private final int handle;
    private int openCount;
    private RecordStore nextOpen;
    /** Replaced and never changed, so that a listener may add or remove listeners. */
    private RecordListener[] listeners;

    private RecordStore(String name, int handle) {
        this.name = name;
        this.handle = handle;
    }

    public static RecordStore openRecordStore(String name, boolean create)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        checkName(name);
        synchronized (Flash.class) {
            int handle = Flash.find(name);
            if (handle == 0) {
                if (!create) throw new RecordStoreNotFoundException(name);
                handle = Flash.create(name);
                if (handle == 0) throw new RecordStoreFullException("no room for a store");
            }
            RecordStore store = findOpen(handle);
            if (store == null) {
                store = new RecordStore(name, handle);
                store.nextOpen = firstOpen;
                firstOpen = store;
            }
            store.openCount++;
            return store;
        }
    }

    /** The mode is checked but decides nothing, since a run has one suite and an owner may always write. */
    public static RecordStore openRecordStore(String name, boolean create, int mode, boolean writable)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        if (Flash.find(name) == 0) checkMode(mode);
        return openRecordStore(name, create);
    }

    public static RecordStore openRecordStore(String name, String vendor, String suite)
            throws RecordStoreException, RecordStoreNotFoundException {
        checkName(name);
        if (vendor == null || suite == null) throw new IllegalArgumentException("null vendor or suite");
        if (!Flash.isOwnSuite(vendor, suite)) throw new RecordStoreNotFoundException("no such suite");
        return openRecordStore(name, false);
    }

    public static void deleteRecordStore(String name)
            throws RecordStoreException, RecordStoreNotFoundException {
        synchronized (Flash.class) {
            int handle = Flash.find(name);
            if (handle == 0) throw new RecordStoreNotFoundException(name);
            if (findOpen(handle) != null) throw new RecordStoreException("the store is open");
            Flash.drop(handle);
        }
    }

    public static String[] listRecordStores() {
        synchronized (Flash.class) {
            int count = Flash.storeCount();
            if (count == 0) return null;
            String[] names = new String[count];
            for (int i = 0; i < count; i++) names[i] = Flash.storeName(i);
            return names;
        }
    }

    private static void checkName(String name) {
        if (name.length() == 0 || name.length() > MAX_NAME_CHARS) {
            throw new IllegalArgumentException("a store's name has 1 to 32 characters");
        }
    }

    private static void checkMode(int mode) {
        if (mode != AUTHMODE_PRIVATE && mode != AUTHMODE_ANY) throw new IllegalArgumentException("bad mode");
    }

    private static RecordStore findOpen(int handle) {
        RecordStore store = firstOpen;
        while (store != null && store.handle != handle) store = store.nextOpen;
        return store;
    }

    public void setMode(int mode, boolean writable) throws RecordStoreException {
        checkOpen();
        checkMode(mode);
    }

    public synchronized void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (Flash.class) {
            checkOpen();
            if (--openCount > 0) return;
            if (firstOpen == this) {
                firstOpen = nextOpen;
            } else {
                RecordStore before = firstOpen;
                while (before.nextOpen != this) before = before.nextOpen;
                before.nextOpen = nextOpen;
            }
            nextOpen = null;
            listeners = null;
        }
    }

    boolean isOpen() {
        return openCount > 0;
    }

    private void checkOpen() throws RecordStoreNotOpenException {
        if (openCount == 0) throw new RecordStoreNotOpenException(name);
    }

    public String getName() throws RecordStoreNotOpenException {
        checkOpen();
        return name;
    }

    public synchronized int getVersion() throws RecordStoreNotOpenException {
        checkOpen();
        return Flash.version(handle);
    }

    public synchronized int getNumRecords() throws RecordStoreNotOpenException {
        checkOpen();
        return Flash.recordCount(handle);
    }

    public synchronized int getSize() throws RecordStoreNotOpenException {
        checkOpen();
        return Flash.usedBytes(handle);
    }

    public int getSizeAvailable() throws RecordStoreNotOpenException {
        checkOpen();
        return Flash.freeBytes();
    }

    public synchronized long getLastModified() throws RecordStoreNotOpenException {
        checkOpen();
        return Flash.modified(handle);
    }

    public synchronized int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException {
        checkOpen();
        return Flash.nextId(handle);
    }

    private int indexOf(RecordListener listener) {
        int index = listeners == null ? -1 : listeners.length - 1;
        while (index >= 0 && listeners[index] != listener) index--;
        return index;
    }

    public synchronized void addRecordListener(RecordListener listener) {
        if (listener == null || indexOf(listener) >= 0) return;
        int count = listeners == null ? 0 : listeners.length;
        RecordListener[] more = new RecordListener[count + 1];
        if (count > 0) System.arraycopy(listeners, 0, more, 0, count);
        more[count] = listener;
        listeners = more;
    }

    public synchronized void removeRecordListener(RecordListener listener) {
        int index = indexOf(listener);
        if (index < 0) return;
        RecordListener[] fewer = new RecordListener[listeners.length - 1];
        System.arraycopy(listeners, 0, fewer, 0, index);
        System.arraycopy(listeners, index + 1, fewer, index, fewer.length - index);
        listeners = fewer;
    }

    private void tell(int change, int id) {
        for (RecordListener listener : listeners) {
            try {
                if (change == ADDED) listener.recordAdded(this, id);
                else if (change == CHANGED) listener.recordChanged(this, id);
                else listener.recordDeleted(this, id);
            } catch (Throwable thrown) {
                if (!Native.survive(thrown)) throw thrown;
            }
        }
    }

    public synchronized int addRecord(byte[] data, int offset, int count)
            throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException {
        int id = getNextRecordID();
        write(id, data, offset, count);
        if (listeners != null) tell(ADDED, id);
        return id;
    }

    public synchronized void setRecord(int id, byte[] data, int offset, int count)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException,
                   RecordStoreFullException {
        getRecordSize(id);
        write(id, data, offset, count);
        if (listeners != null) tell(CHANGED, id);
    }

    private void write(int id, byte[] data, int offset, int count) throws RecordStoreFullException {
        if (count != 0) checkRange(data, offset, count);
        if (!Flash.write(handle, id, data, offset, count)) {
            throw new RecordStoreFullException("no room for the record");
        }
    }

    private static void checkRange(byte[] array, int offset, int count) {
        if (count > array.length - offset || (offset | count) < 0) throw new ArrayIndexOutOfBoundsException();
    }

    public synchronized void deleteRecord(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        getRecordSize(id);
        Flash.delete(handle, id);
        if (listeners != null) tell(DELETED, id);
    }

    public synchronized int getRecordSize(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        checkOpen();
        int size = Flash.size(handle, id);
        if (size < 0) throw new InvalidRecordIDException("no record " + id);
        return size;
    }

    public synchronized int getRecord(int id, byte[] buffer, int offset)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        int size = getRecordSize(id);
        checkRange(buffer, offset, size);
        Flash.read(handle, id, buffer, offset);
        return size;
    }

    public synchronized byte[] getRecord(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        return getRecordSize(id) == 0 ? null : contents(id);
    }

    /** What filters and comparators see: an empty array for a record that is empty or has just gone. */
    byte[] contents(int id) {
        int size = Flash.size(handle, id);
        byte[] data = new byte[Math.max(size, 0)];
        if (size > 0) Flash.read(handle, id, data, 0);
        return data;
    }

    boolean contains(int id) {
        return isOpen() && Flash.size(handle, id) >= 0;
    }

    int[] ids() {
        int[] ids = new int[Flash.recordCount(handle)];
        Flash.listIds(handle, ids);
        return ids;
    }

    public synchronized RecordEnumeration enumerateRecords(RecordFilter filter, RecordComparator comparator,
            boolean keepUpdated) throws RecordStoreNotOpenException {
        checkOpen();
        RecordEnumeration records = new RecordIndex(this, filter, comparator);
        if (keepUpdated) {
            records.keepUpdated(true);
        } else {
            records.rebuild();
        }
        return records;
    }
}
