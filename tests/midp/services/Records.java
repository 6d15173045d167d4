import java.util.*;
import javax.microedition.rms.*;

public class Records {
    static int add(RecordStore store, String text) throws Exception {
        return store.addRecord(text.getBytes(), 0, text.length());
    }

    static String rest(RecordEnumeration records) throws Exception {
        String all = "";
        while (records.hasNextElement()) all += new String(records.nextRecord());
        return all;
    }

    static void stores() throws Exception {
        Check.equal(null, RecordStore.listRecordStores());
        Check.fails(RecordStoreNotFoundException.class, () -> RecordStore.openRecordStore("a", false));
        Check.fails(IllegalArgumentException.class, () -> RecordStore.openRecordStore("", true));
        Check.fails(IllegalArgumentException.class,
                () -> RecordStore.openRecordStore(new String(new char[33]), true));
        Check.fails(IllegalArgumentException.class, () -> RecordStore.openRecordStore("a", true, 2, true));
        RecordStore store = RecordStore.openRecordStore("a", true);
        RecordStore.openRecordStore("A", true, RecordStore.AUTHMODE_ANY, false).closeRecordStore();
        Check.equal("[a, A]", Arrays.toString(RecordStore.listRecordStores()));
        Check.equal(store, RecordStore.openRecordStore("a", "Vendor", "Suite"));
        Check.fails(RecordStoreNotFoundException.class, () -> RecordStore.openRecordStore("a", "X", "Suite"));
        add(store, "kept");
        store.closeRecordStore();
        Check.fails(RecordStoreException.class, () -> RecordStore.deleteRecordStore("a"));
        store.closeRecordStore();
        Check.fails(RecordStoreNotOpenException.class, store::getNumRecords);
        Check.fails(RecordStoreNotOpenException.class, store::closeRecordStore);
        RecordStore again = RecordStore.openRecordStore("a", false);
        Check.equal("kept", new String(again.getRecord(1)));
        again.closeRecordStore();
        RecordStore.deleteRecordStore("a");
        Check.fails(RecordStoreNotFoundException.class, () -> RecordStore.deleteRecordStore("a"));
        Check.equal(1, RecordStore.openRecordStore("a", true).getNextRecordID());
    }

    static void records() throws Exception {
        RecordStore store = RecordStore.openRecordStore("a", true);
        StringBuilder log = new StringBuilder();
        RecordListener listener = new RecordListener() {
            public void recordAdded(RecordStore source, int id) { log.append("+" + id); }
            public void recordChanged(RecordStore source, int id) { log.append("~" + id); }
            public void recordDeleted(RecordStore source, int id) { log.append("-" + id); }
        };
        store.addRecordListener(listener);
        store.addRecordListener(listener);
        Check.equal(1, store.addRecord("abcdef".getBytes(), 1, 3));
        Check.equal(2, store.addRecord(null, 0, 0));
        Check.equal(null, store.getRecord(2));
        byte[] buffer = "......".getBytes();
        Check.equal(3, store.getRecord(1, buffer, 2));
        Check.equal("..bcd.", new String(buffer));
        Check.fails(ArrayIndexOutOfBoundsException.class, () -> store.getRecord(1, buffer, 4));
        Check.fails(ArrayIndexOutOfBoundsException.class, () -> store.addRecord(buffer, 5, 2));
        Check.fails(ArrayIndexOutOfBoundsException.class, () -> store.addRecord(buffer, 0, -1));
        Check.fails(NullPointerException.class, () -> store.addRecord(null, 0, 1));
        long before = store.getLastModified();
        Thread.sleep(5000);
        store.setRecord(1, buffer, 0, 6);
        Check.within(5000, 5100, store.getLastModified() - before);
        store.deleteRecord(2);
        Check.fails(InvalidRecordIDException.class, () -> store.getRecord(2));
        Check.fails(InvalidRecordIDException.class, () -> store.setRecord(3, buffer, 0, 1));
        Check.fails(InvalidRecordIDException.class, () -> store.deleteRecord(0));
        store.removeRecordListener(listener);
        Check.equal(3, add(store, "x"));
        Check.equal("+1+2~1-2", log.toString());
        Check.equal(5, store.getVersion());
        Check.equal(96 + 2 * 16 + 7, store.getSize());
    }

    static void quota() throws Exception {
        RecordStore store = RecordStore.openRecordStore("a", true);
        byte[] block = new byte[8192];
        Check.fails(RecordStoreFullException.class, () -> {
            while (true) store.addRecord(block, 0, block.length);
        });
        Check.equal(127, store.getNumRecords());
        int left = store.getSizeAvailable();
        Check.fails(RecordStoreFullException.class, () -> store.addRecord(block, 0, left + 1));
        Check.equal(128, store.addRecord(block, 0, left));
        Check.equal(1 << 20, store.getSize());
        Check.fails(RecordStoreFullException.class, () -> store.setRecord(128, block, 0, left + 1));
        Check.equal(left, store.getRecordSize(128));
        Check.fails(RecordStoreFullException.class, () -> RecordStore.openRecordStore("b", true));
        store.deleteRecord(1);
        Check.equal(block.length, store.getSizeAvailable());
    }

    static void enumerations() throws Exception {
        RecordStore store = RecordStore.openRecordStore("a", true);
        for (String text : "d X b f".split(" ")) add(store, text);
        RecordEnumeration plain = store.enumerateRecords(null, null, false);
        RecordEnumeration live = store.enumerateRecords(r -> r[0] >= 'a', (a, b) -> a[0] - b[0], true);
        Check.equal(4, plain.previousRecordId());
        Check.equal(3, plain.previousRecordId());
        Check.equal(4, plain.nextRecordId());
        Check.fails(InvalidRecordIDException.class, plain::nextRecordId);
        Check.equal(3, live.nextRecordId());
        store.setRecord(3, "b".getBytes(), 0, 1);
        Check.equal(false, live.hasPreviousElement());
        Check.equal(1, live.nextRecordId());
        store.deleteRecord(1);
        add(store, "a");
        add(store, "e");
        Check.equal("ef", rest(live));
        live.reset();
        Check.equal("abef", rest(live));
        plain.reset();
        Check.fails(InvalidRecordIDException.class, plain::nextRecord);
        plain.rebuild();
        Check.equal("Xbfae", rest(plain));
        live.destroy();
        Check.fails(IllegalStateException.class, live::numRecords);
        plain.reset();
        store.closeRecordStore();
        Check.equal(false, plain.hasNextElement());
        Check.fails(RecordStoreNotOpenException.class, plain::nextRecord);
    }

    /** An index that is kept updated against a sorted map, through seeded changes. */
    static void shuffle() throws Exception {
        RecordStore store = RecordStore.openRecordStore("a", true);
        RecordEnumeration live = store.enumerateRecords(r -> r[0] % 3 > 0, (a, b) -> a[0] - b[0], true);
        Random random = new Random(1);
        byte[] values = new byte[200];
        for (int step = 0; step < 150; step++) {
            int id = 1 + random.nextInt(store.getNextRecordID());
            byte[] data = {(byte) (1 + random.nextInt(12))};
            if (values[id] == 0) {
                id = store.addRecord(data, 0, 1);
            } else if (random.nextBoolean()) {
                store.setRecord(id, data, 0, 1);
            } else {
                store.deleteRecord(id);
                data[0] = 0;
            }
            values[id] = data[0];
            TreeSet<Integer> expected = new TreeSet<>();
            for (int i = 0; i < values.length; i++) {
                if (values[i] % 3 > 0) expected.add(values[i] << 8 | i);
            }
            live.reset();
            for (int key : expected) Check.equal(key & 255, live.nextRecordId());
            Check.equal(false, live.hasNextElement());
        }
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "stores": stores(); break;
            case "records": records(); break;
            case "quota": quota(); break;
            case "enumerations": enumerations(); break;
            case "shuffle": shuffle(); break;
            default: return;
        }
        System.out.print("passed");
    }
}
