package wkheap.workloads;

import java.util.Random;

/** A shop's stock list and its till, which prints receipts. Short enough for the slowest RTL simulator. */
public final class Inventory {
    private static final int ITEMS = 64;
    private static final int CUSTOMERS = 16;
    private static final int DELIVERY = 12;

    private static final class Item {
        final String name;
        final int priceCents;
        int inStock = DELIVERY;
        int sold;

        Item(String name, int priceCents) {
            this.name = name;
            this.priceCents = priceCents;
        }
    }

    private final Random random = new Random(5);
    private final Item[] items = new Item[ITEMS];
    private int deliveries;
    private long takingsCents;

    private String serveCustomer() {
        StringBuilder receipt = new StringBuilder();
        int totalCents = 0;
        for (int lines = 1 + random.nextInt(4); lines > 0; lines--) {
            Item item = items[random.nextInt(1 + random.nextInt(ITEMS))];
            int count = 1 + random.nextInt(6);
            if (item.inStock < count) {
                item.inStock += DELIVERY;
                deliveries++;
            }
            item.inStock -= count;
            item.sold += count;
            totalCents += count * item.priceCents;
            receipt.append(count).append(" x ").append(item.name).append(", ");
        }
        takingsCents += totalCents;
        return receipt.append(totalCents).append(" cents").toString();
    }

    public static void main(String[] args) {
        int customers = CUSTOMERS * Scale.of(args);
        Inventory shop = new Inventory();
        for (int i = 0; i < ITEMS; i++) {
            shop.items[i] = new Item(Words.word(shop.random, 3), 20 + shop.random.nextInt(900));
        }
        String longest = "";
        for (int i = 0; i < customers; i++) {
            String receipt = shop.serveCustomer();
            if (receipt.length() > longest.length()) {
                longest = receipt;
            }
        }
        Item favourite = shop.items[0];
        for (Item item : shop.items) {
            if (item.sold > favourite.sold) {
                favourite = item;
            }
        }
        System.out.println("longest receipt: " + longest);
        System.out.println("best seller: " + favourite.name + ", " + favourite.sold + " sold");
        System.out.println(customers + " customers, " + shop.deliveries + " deliveries, "
                + shop.takingsCents + " cents taken");
    }
}
