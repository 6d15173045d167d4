package wkheap.workloads;

import java.util.Random;

/** The offers of an exchange in an AVL tree by price: offers come, the cheapest are bought, depth is quoted. */
public final class Trees {
    private static final int PRICE_LEVELS = 850;
    private static final int ORDERS = 4000;

    private static final class Level {
        final int price;
        int quantity;
        int height = 1;
        Level left;
        Level right;

        Level(int price, int quantity) {
            this.price = price;
            this.quantity = quantity;
        }
    }

    private Level root;
    private int levels;
    private int rotations;
    private long turnover;

    private static int height(Level level) {
        return level == null ? 0 : level.height;
    }

    private static void measure(Level level) {
        level.height = 1 + Math.max(height(level.left), height(level.right));
    }

    private Level rotateLeft(Level top) {
        Level pivot = top.right;
        top.right = pivot.left;
        pivot.left = top;
        measure(top);
        measure(pivot);
        rotations++;
        return pivot;
    }

    private Level rotateRight(Level top) {
        Level pivot = top.left;
        top.left = pivot.right;
        pivot.right = top;
        measure(top);
        measure(pivot);
        rotations++;
        return pivot;
    }

    private Level balance(Level top) {
        int lean = height(top.left) - height(top.right);
        if (lean > 1) {
            if (height(top.left.left) < height(top.left.right)) {
                top.left = rotateLeft(top.left);
            }
            return rotateRight(top);
        }
        if (lean < -1) {
            if (height(top.right.right) < height(top.right.left)) {
                top.right = rotateRight(top.right);
            }
            return rotateLeft(top);
        }
        measure(top);
        return top;
    }

    private Level offer(Level top, int price, int quantity) {
        if (top == null) {
            levels++;
            return new Level(price, quantity);
        }
        if (price == top.price) {
            top.quantity += quantity;
            return top;
        }
        if (price < top.price) {
            top.left = offer(top.left, price, quantity);
        } else {
            top.right = offer(top.right, price, quantity);
        }
        return balance(top);
    }

    private Level buyCheapest(Level top) {
        if (top.left == null) {
            turnover += (long) top.price * top.quantity;
            levels--;
            return top.right;
        }
        top.left = buyCheapest(top.left);
        return balance(top);
    }

    private static int depth(Level top, int low, int high) {
        if (top == null) {
            return 0;
        }
        if (top.price < low) {
            return depth(top.right, low, high);
        }
        if (top.price > high) {
            return depth(top.left, low, high);
        }
        return top.quantity + depth(top.left, low, high) + depth(top.right, low, high);
    }

    public static void main(String[] args) {
        int orders = ORDERS * Scale.of(args);
        Random random = new Random(1);
        Trees book = new Trees();
        int market = 100000;
        long quoted = 0;
        for (int order = 1; order <= orders; order++) {
            market += random.nextInt(9) - 2;
            book.root = book.offer(book.root, market + random.nextInt(4000), 1 + random.nextInt(500));
            if (book.levels > PRICE_LEVELS) {
                book.root = book.buyCheapest(book.root);
            }
            if (order % 20 == 0) {
                int low = market + random.nextInt(4000);
                quoted += depth(book.root, low, low + 100);
            }
            if (order % (orders / 4) == 0) {
                System.out.println(order + " orders: " + book.levels + " levels, height " + height(book.root)
                        + ", turnover " + book.turnover);
            }
        }
        System.out.println(book.rotations + " rotations, " + quoted + " shares quoted");
    }
}
