package javax.microedition.rms;

/** The stores' contents, which lie outside the heap. A store is known by a handle that is never reused. */
final class Flash {
    private Flash() {}

    /** Returns 0 if there is no such store. */
    static native int find(String name);
    /** Returns 0 if there is no room. */
    static native int create(String name);
    static native void drop(int store);
    static native int storeCount();
    static native String storeName(int index);
    static native boolean isOwnSuite(String vendor, String suite);
    static native int freeBytes();

    static native int usedBytes(int store);
    static native int version(int store);
    static native long modified(int store);
    static native int nextId(int store);
    static native int recordCount(int store);
    /** Fills an array of recordCount elements, in rising order. */
    static native void listIds(int store, int[] ids);

    /** Returns -1 if there is no such record. */
    static native int size(int store, int id);
    static native void read(int store, int id, byte[] buffer, int offset);
    /** Adds the record if the id is the next one. Returns false, and changes nothing, if there is no room. */
    static native boolean write(int store, int id, byte[] data, int offset, int count);
    static native void delete(int store, int id);
}
