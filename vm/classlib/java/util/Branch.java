package java.util;

/**
 * An entry of a crowded bucket. The JDK makes such a bucket a red-black tree, whose shape decides the order
 * of the chain. The tree is kept here for that order alone: keys are still found by walking the chain.
 */
final class Branch<K, V> extends HashMap.Node<K, V> {
    /** When a table doubles, so few entries stop being a tree. */
    static final int FEW = 6;
    private static final int LOOSE = 0, RED = 1, BLACK = 2;

    private Branch<K, V> parent;
    private Branch<K, V> left;
    private Branch<K, V> right;
    private int colour;

    Branch(int hash, K key, V value) {
        super(hash, key, value);
    }

    static boolean isInTree(HashMap.Node<?, ?> node) {
        return node instanceof Branch && ((Branch<?, ?>) node).colour != LOOSE;
    }

    /** A copy of a chain, as a tree. */
    static <K, V> Branch<K, V> plant(HashMap.Node<K, V> chain) {
        Branch<K, V> head = new Branch<>(chain.hash, chain.key, chain.value);
        for (HashMap.Node<K, V> last = head; (chain = chain.next) != null; last = last.next)
            last.next = new Branch<>(chain.hash, chain.key, chain.value);
        head.replant();
        return head;
    }

    /** Makes a new tree of the chain that starts here. */
    void replant() {
        fell();
        colour = BLACK;
        for (HashMap.Node<K, V> node = next; node != null; node = node.next) attach((Branch<K, V>) node);
    }

    /** Leaves the chain that starts here a plain one. */
    void fell() {
        for (Branch<K, V> node = this; node != null; node = (Branch<K, V>) node.next) {
            node.parent = node.left = node.right = null;
            node.colour = LOOSE;
        }
    }

    Branch<K, V> root() {
        Branch<K, V> node = this;
        while (node.parent != null) node = node.parent;
        return node;
    }

    /** Whether a removal should end the tree. */
    boolean isSparse() {
        Branch<K, V> root = root();
        return root.right == null || root.left == null || root.left.left == null;
    }

    /** The JDK breaks ties by identity hashes, which no program can rely on. */
    private boolean goesRightOf(Branch<K, V> other) {
        if (hash != other.hash) return hash > other.hash;
        if (key == null || other.key == null) return false;
        if (key.getClass() != other.key.getClass())
            return key.getClass().getName().compareTo(other.key.getClass().getName()) > 0;
        try {
            return key instanceof Comparable && ((Comparable<K>) key).compareTo(other.key) > 0;
        } catch (Throwable incomparable) {
            // The key may be comparable with another class only, and a table may be half moved by now.
            return false;
        }
    }

    private Branch<K, V> child(boolean onRight) {
        return onRight ? right : left;
    }

    private void adopt(boolean onRight, Branch<K, V> child) {
        if (onRight) {
            right = child;
        } else {
            left = child;
        }
        if (child != null) child.parent = this;
    }

    private boolean isOnRight() {
        return parent.right == this;
    }

    private void giveWayTo(Branch<K, V> other) {
        if (parent != null) {
            parent.adopt(isOnRight(), other);
        } else if (other != null) {
            other.parent = null;
        }
    }

    /** Rotates this node into its parent's place. */
    private void rise() {
        Branch<K, V> above = parent;
        boolean side = isOnRight();
        above.giveWayTo(this);
        above.adopt(side, child(!side));
        adopt(!side, above);
    }

    private static boolean isRed(Branch<?, ?> node) {
        return node != null && node.colour == RED;
    }

    /** Adds a node to this one's tree, and returns the node under which it was hung before balancing. */
    Branch<K, V> attach(Branch<K, V> node) {
        Branch<K, V> above = root();
        boolean side;
        while (above.child(side = node.goesRightOf(above)) != null) above = above.child(side);
        above.adopt(side, node);
        node.colour = RED;
        while (isRed(node.parent)) {
            Branch<K, V> middle = node.parent;
            Branch<K, V> top = middle.parent;
            Branch<K, V> uncle = top.child(!middle.isOnRight());
            top.colour = RED;
            if (isRed(uncle)) {
                middle.colour = uncle.colour = BLACK;
                node = top;
                continue;
            }
            if (node.isOnRight() != middle.isOnRight()) (middle = node).rise();
            middle.colour = BLACK;
            middle.rise();
            break;
        }
        root().colour = BLACK;
        return above;
    }

    /** Takes this node out of its tree, but not out of its chain. */
    void detach() {
        if (left != null && right != null) changePlacesWithNext();
        Branch<K, V> only = left != null ? left : right;
        if (only != null) {
            only.colour = BLACK;
        } else if (colour == BLACK) {
            makeUpForBlack(this);
        }
        giveWayTo(only);
        parent = left = right = null;
        colour = LOOSE;
    }

    private void changePlacesWithNext() {
        Branch<K, V> heir = right;
        while (heir.left != null) heir = heir.left;
        Branch<K, V> heirsParent = heir.parent;
        Branch<K, V> heirsRight = heir.right;
        int heirsColour = heir.colour;
        giveWayTo(heir);
        heir.adopt(false, left);
        heir.adopt(true, heir == right ? this : right);
        if (heirsParent != this) heirsParent.adopt(false, this);
        heir.colour = colour;
        colour = heirsColour;
        left = null;
        adopt(true, heirsRight);
    }

    /** The paths through a node are about to be one black node short. */
    private static <K, V> void makeUpForBlack(Branch<K, V> node) {
        for (; node.parent != null && node.colour == BLACK; node = node.parent) {
            Branch<K, V> above = node.parent;
            boolean far = !node.isOnRight();
            if (isRed(above.child(far))) {
                above.colour = RED;
                above.child(far).colour = BLACK;
                above.child(far).rise();
            }
            Branch<K, V> sibling = above.child(far);
            if (!isRed(sibling.left) && !isRed(sibling.right)) {
                sibling.colour = RED;
                continue;
            }
            if (!isRed(sibling.child(far))) (sibling = sibling.child(!far)).rise();
            sibling.colour = above.colour;
            above.colour = sibling.child(far).colour = BLACK;
            sibling.rise();
            return;
        }
        node.colour = BLACK;
    }
}
