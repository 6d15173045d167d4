package wkheap.workloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** A small bank, in everyday object code: subclasses, interfaces, lambdas, collections, strings, exceptions. */
public final class Mixed {
    private static final int ACCOUNTS = 60;
    private static final int MONTHS = 12;
    private static final int REQUESTS_A_MONTH = 300;
    private static final int MONTHS_ON_FILE = 1;

    private enum Kind { DEPOSIT, WITHDRAWAL, TRANSFER, INTEREST, FEE }

    private static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;

        Refused(String reason) {
            super(reason);
        }
    }

    private static final class Entry {
        final Kind kind;
        final int month;
        final int cents;

        Entry(Kind kind, int month, int cents) {
            this.kind = kind;
            this.month = month;
            this.cents = cents;
        }
    }

    private abstract static class Account {
        final String id;
        final String owner;
        final List<Entry> entries = new ArrayList<>();
        int balance;

        Account(String id, String owner) {
            this.id = id;
            this.owner = owner;
        }

        abstract int overdraft();

        abstract void closeMonth(int month);

        void post(Kind kind, int month, int cents) {
            entries.add(new Entry(kind, month, cents));
            balance += cents;
        }

        void debit(Kind kind, int month, int cents) throws Refused {
            if (balance - cents < -overdraft()) {
                throw new Refused("no funds");
            }
            post(kind, month, -cents);
        }

        int total(Predicate<Entry> wanted) {
            int total = 0;
            for (Entry entry : entries) {
                if (wanted.test(entry)) {
                    total += entry.cents;
                }
            }
            return total;
        }

        void archive(int beforeMonth) {
            for (Iterator<Entry> each = entries.iterator(); each.hasNext();) {
                if (each.next().month < beforeMonth) {
                    each.remove();
                }
            }
        }

        String statement(int month) {
            int in = total(entry -> entry.month == month && entry.cents > 0);
            int out = total(entry -> entry.month == month && entry.cents < 0);
            return id + " " + owner + ": in " + money(in) + ", out " + money(-out) + ", now " + money(balance);
        }
    }

    private static class Current extends Account {
        Current(String id, String owner) {
            super(id, owner);
        }

        @Override
        int overdraft() {
            return 20000;
        }

        @Override
        void closeMonth(int month) {
            if (balance < 0) {
                post(Kind.FEE, month, balance / 50 - 500);
            }
        }
    }

    private static final class Business extends Current {
        Business(String id, String owner) {
            super(id, owner + " Ltd");
        }

        @Override
        int overdraft() {
            return 10 * super.overdraft();
        }

        @Override
        void closeMonth(int month) {
            super.closeMonth(month);
            post(Kind.FEE, month, -15 * entries.size());
        }
    }

    private static final class Savings extends Account {
        Savings(String id, String owner) {
            super(id, owner);
        }

        @Override
        int overdraft() {
            return 0;
        }

        @Override
        void debit(Kind kind, int month, int cents) throws Refused {
            if (cents > 25000) {
                throw new Refused("notice needed");
            }
            super.debit(kind, month, cents);
        }

        @Override
        void closeMonth(int month) {
            post(Kind.INTEREST, month, Math.min(balance / 400, 1000));
        }
    }

    private final Random random = new Random(4);
    private final List<Account> accounts = new ArrayList<>();
    private final Map<String, Account> byId = new HashMap<>();
    private final Map<String, Integer> refusals = new HashMap<>();
    private int statementsHash;

    static String money(int cents) {
        int size = Math.abs(cents);
        return (cents < 0 ? "-" : "") + size / 100 + (size % 100 < 10 ? ".0" : ".") + size % 100;
    }

    private void open(int number) {
        String id = "AC" + (1000 + number);
        String owner = Words.name(random);
        int choice = random.nextInt(6);
        Account account = choice < 3 ? new Current(id, owner)
                : choice < 5 ? new Savings(id, owner) : new Business(id, owner);
        account.post(Kind.DEPOSIT, 0, random.nextInt(100000));
        accounts.add(account);
        byId.put(id, account);
    }

    private String anyId() {
        return accounts.get(random.nextInt(accounts.size())).id;
    }

    private void serve(Kind kind, String id, int month, int cents) throws Refused {
        Account account = byId.get(id);
        switch (kind) {
            case DEPOSIT:
                account.post(kind, month, cents);
                break;
            case TRANSFER:
                account.debit(kind, month, cents);
                byId.get(anyId()).post(kind, month, cents);
                break;
            default:
                account.debit(kind, month, cents);
        }
    }

    private void runMonth(int month) {
        Kind[] kinds = Kind.values();
        for (int i = 0; i < REQUESTS_A_MONTH; i++) {
            try {
                serve(kinds[random.nextInt(3)], anyId(), month, 100 + random.nextInt(30000));
            } catch (Refused refused) {
                Integer before = refusals.get(refused.getMessage());
                refusals.put(refused.getMessage(), before == null ? 1 : before + 1);
            }
        }
        accounts.forEach(account -> {
            account.closeMonth(month);
            statementsHash = 31 * statementsHash + account.statement(month).hashCode();
            account.archive(month + 1 - MONTHS_ON_FILE);
        });
    }

    private List<Account> richestFirst() {
        List<Account> sorted = new ArrayList<>();
        for (Account account : accounts) {
            int place = sorted.size();
            while (place > 0 && sorted.get(place - 1).balance < account.balance) {
                place--;
            }
            sorted.add(place, account);
        }
        return sorted;
    }

    public static void main(String[] args) {
        int months = MONTHS * Scale.of(args);
        Mixed bank = new Mixed();
        for (int i = 0; i < ACCOUNTS; i++) {
            bank.open(i);
        }
        for (int month = 1; month <= months; month++) {
            bank.runMonth(month);
        }
        List<Account> sorted = bank.richestFirst();
        for (int i = 0; i < 3; i++) {
            System.out.println(sorted.get(i).statement(months));
        }
        System.out.println("refused: " + bank.refusals.get("no funds") + " for no funds, "
                + bank.refusals.get("notice needed") + " for want of notice");
        System.out.println(months * ACCOUNTS + " statements, hash " + Integer.toHexString(bank.statementsHash));
    }
}
