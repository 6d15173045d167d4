package wkheap.midlets.mail;

import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Messages in a record store, one a record, with an index in memory. */
final class Folder {
    final String name;

    /** Envelopes, the newest first. */
    final Vector index = new Vector();

    private final Hashtable byMessageId = new Hashtable();
    private final RecordStore store;

    Folder(String name) throws RecordStoreException {
        this.name = name;
        store = RecordStore.openRecordStore(name, true);
        RecordEnumeration records = store.enumerateRecords(null, null, false);
        while (records.hasNextElement()) {
            int id = records.nextRecordId();
            enter(new Envelope(id, new Mime(new String(store.getRecord(id)))));
        }
        records.destroy();
    }

    /** Returns false if the folder has the message already. */
    boolean add(String source) throws RecordStoreException {
        Mime message = new Mime(source);
        if (byMessageId.containsKey(message.header("message-id"))) {
            return false;
        }
        byte[] record = source.getBytes();
        enter(new Envelope(store.addRecord(record, 0, record.length), message));
        return true;
    }

    Mime load(Envelope envelope) throws RecordStoreException {
        return new Mime(new String(store.getRecord(envelope.recordId)));
    }

    void delete(Envelope envelope) throws RecordStoreException {
        store.deleteRecord(envelope.recordId);
        index.removeElement(envelope);
        byMessageId.remove(envelope.messageId);
    }

    /** The envelopes of the messages with these words in their sender, subject or text, in any letter case. */
    Vector search(String words) throws RecordStoreException {
        words = words.toLowerCase();
        Vector found = new Vector();
        for (int i = 0; i < index.size(); i++) {
            Envelope envelope = (Envelope) index.elementAt(i);
            if (has(envelope.from, words) || has(envelope.subject, words) || has(load(envelope).text(), words)) {
                found.addElement(envelope);
            }
        }
        return found;
    }

    int unread() {
        int count = 0;
        for (int i = 0; i < index.size(); i++) {
            if (!((Envelope) index.elementAt(i)).read) {
                count++;
            }
        }
        return count;
    }

    void close() throws RecordStoreException {
        store.closeRecordStore();
    }

    private void enter(Envelope envelope) {
        int at = 0;
        while (at < index.size() && ((Envelope) index.elementAt(at)).time > envelope.time) {
            at++;
        }
        index.insertElementAt(envelope, at);
        byMessageId.put(envelope.messageId, envelope);
    }

    private static boolean has(String text, String words) {
        return text.toLowerCase().indexOf(words) >= 0;
    }
}
