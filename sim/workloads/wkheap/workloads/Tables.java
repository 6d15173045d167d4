package wkheap.workloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A phone book with two indexes, and a stream of calls that are looked up, billed and totalled by town. */
public final class Tables {
    private static final int CONTACTS = 110;
    private static final int CALLS = 2000;
    private static final String[] TOWNS = {"Aberdeen", "Bristol", "Cardiff", "Derby", "Exeter", "Glasgow"};

    private static final class Contact {
        final String name;
        final String number;
        final String town;
        int calls;
        long seconds;

        Contact(String name, String number, String town) {
            this.name = name;
            this.number = number;
            this.town = town;
        }
    }

    private final Random random = new Random(2);
    private final Map<String, Contact> byName = new HashMap<>();
    private final Map<String, Contact> byNumber = new HashMap<>();
    private final List<Contact> contacts = new ArrayList<>();
    private final Map<String, Integer> secondsByTown = new HashMap<>();
    private int strangers;

    private String anyNumber() {
        return "0" + (1200 + random.nextInt(700)) + " " + (100000 + random.nextInt(900000));
    }

    private void addContact() {
        Contact contact;
        do {
            String name = Words.name(random) + " " + Words.name(random);
            contact = new Contact(name, anyNumber(), TOWNS[random.nextInt(TOWNS.length)]);
        } while (byName.containsKey(contact.name) || byNumber.containsKey(contact.number));
        byName.put(contact.name, contact);
        byNumber.put(contact.number, contact);
        contacts.add(contact);
    }

    private void removeContact() {
        Contact contact = contacts.remove(random.nextInt(contacts.size()));
        byName.remove(contact.name);
        byNumber.remove(contact.number);
    }

    /** Most calls come from a few old friends. */
    private String nextCallRecord() {
        String number = random.nextInt(8) == 0
                ? anyNumber()
                : contacts.get(random.nextInt(1 + random.nextInt(contacts.size()))).number;
        return number + "," + (5 + random.nextInt(600));
    }

    private void bill(String record) {
        int comma = record.indexOf(',');
        Contact caller = byNumber.get(record.substring(0, comma));
        if (caller == null) {
            strangers++;
            return;
        }
        int seconds = Integer.parseInt(record.substring(comma + 1));
        caller.calls++;
        caller.seconds += seconds;
        Integer before = secondsByTown.get(caller.town);
        secondsByTown.put(caller.town, before == null ? seconds : before + seconds);
    }

    private void report() {
        for (String town : TOWNS) {
            System.out.println(town + ": " + secondsByTown.get(town) + " s");
        }
        Contact keenest = contacts.get(0);
        for (Contact contact : byName.values()) {
            if (contact.seconds > keenest.seconds
                    || contact.seconds == keenest.seconds && contact.name.compareTo(keenest.name) < 0) {
                keenest = contact;
            }
        }
        System.out.println("longest on the line: " + keenest.name + " (" + keenest.number + "), "
                + keenest.calls + " calls, " + keenest.seconds + " s");
        System.out.println(strangers + " calls from strangers");
    }

    public static void main(String[] args) {
        int calls = CALLS * Scale.of(args);
        Tables book = new Tables();
        for (int i = 0; i < CONTACTS; i++) {
            book.addContact();
        }
        for (int call = 1; call <= calls; call++) {
            book.bill(book.nextCallRecord());
            if (call % 25 == 0) {
                book.removeContact();
                book.addContact();
            }
        }
        book.report();
    }
}
