package wkheap.workloads;

import java.util.Random;
import wkheap.remote.Portable;

/** A shop's catalogue. Products share their makers, and refer to their departments and to each other. */
final class Catalog implements Portable {
    private static final int MAKERS = 12;
    private static final int DEPARTMENTS = 8;
    private static final int VOCABULARY = 60;

    String[] makers;
    Department[] departments;
    /** In the order of their codes. */
    Product[] products;

    static final class Department implements Portable {
        String name;
        Product[] products;
    }

    static final class Product implements Portable {
        int code;
        int priceCents;
        short stock;
        boolean onOffer;
        String name;
        String description;
        String maker;
        Department department;
        /** Null for most. */
        Product accessory;
    }

    static Catalog invent(int count) {
        Random random = new Random(2005);
        Catalog catalog = new Catalog();
        catalog.makers = new String[MAKERS];
        for (int i = 0; i < MAKERS; i++) {
            catalog.makers[i] = Words.name(random) + " Ltd";
        }
        String[] vocabulary = new String[VOCABULARY];
        for (int i = 0; i < VOCABULARY; i++) {
            vocabulary[i] = Words.word(random, 1 + random.nextInt(3));
        }
        catalog.departments = new Department[DEPARTMENTS];
        for (int i = 0; i < DEPARTMENTS; i++) {
            catalog.departments[i] = new Department();
            catalog.departments[i].name = Words.name(random);
        }
        catalog.products = new Product[count];
        int[] sizes = new int[DEPARTMENTS];
        int code = 100000;
        for (int i = 0; i < count; i++) {
            Product product = catalog.products[i] = new Product();
            product.code = code += 1 + random.nextInt(40);
            product.priceCents = 99 + 100 * random.nextInt(200);
            product.stock = (short) random.nextInt(500);
            product.onOffer = random.nextInt(8) == 0;
            product.name = Words.name(random) + " " + (10 + random.nextInt(90));
            StringBuilder description = new StringBuilder(vocabulary[random.nextInt(VOCABULARY)]);
            for (int words = 2 + random.nextInt(4); words > 0; words--) {
                description.append(' ').append(vocabulary[random.nextInt(VOCABULARY)]);
            }
            product.description = description.toString();
            product.maker = catalog.makers[random.nextInt(MAKERS)];
            int department = i * DEPARTMENTS / count;
            product.department = catalog.departments[department];
            sizes[department]++;
            product.accessory = i > 0 && random.nextInt(4) == 0 ? catalog.products[random.nextInt(i)] : null;
        }
        for (int i = 0, first = 0; i < DEPARTMENTS; first += sizes[i++]) {
            catalog.departments[i].products = new Product[sizes[i]];
            System.arraycopy(catalog.products, first, catalog.departments[i].products, 0, sizes[i]);
        }
        return catalog;
    }

    /** The place of the first product whose code is not below this one, or else of the last. */
    int indexOf(int code) {
        int low = 0;
        for (int high = products.length - 1; low < high;) {
            int middle = (low + high) >>> 1;
            if (products[middle].code < code) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** What a screen would show of one product. */
    String show(int code) {
        Product product = products[indexOf(code)];
        return product.name + " by " + product.maker + " (" + product.department.name + "): " + product.description;
    }

    /** Reads every field and every character, department by department. */
    int digest() {
        int digest = 0;
        for (Department department : departments) {
            digest = digest(digest, department.name);
            for (Product product : department.products) {
                digest = digest * 31 + product.code + product.priceCents * product.stock + (product.onOffer ? 1 : 0);
                digest = digest(digest(digest(digest, product.name), product.description), product.maker);
                digest += product.department == department ? 1 : 0;
                digest += product.accessory == null ? 0 : product.accessory.code;
            }
        }
        return digest;
    }

    private static int digest(int digest, String text) {
        for (int i = 0, length = text.length(); i < length; i++) {
            digest = digest * 31 + text.charAt(i);
        }
        return digest;
    }
}
