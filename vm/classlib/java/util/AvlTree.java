package java.util;

/** The balanced tree under TreeMap and all of its views. */
final class AvlTree<K, V> {
    static final class Node<K, V> extends Maps.Pair<K, V> {
        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        int height = 1;

        Node(K key, V value) {
            super(key, value);
        }

        Node<K, V> child(boolean high) {
            return high ? right : left;
        }

        void setChild(boolean high, Node<K, V> child) {
            if (high) {
                right = child;
            } else {
                left = child;
            }
            if (child != null) child.parent = this;
        }

        Node<K, V> extreme(boolean high) {
            Node<K, V> node = this;
            while (node.child(high) != null) node = node.child(high);
            return node;
        }

        Node<K, V> neighbour(boolean high) {
            if (child(high) != null) return child(high).extreme(!high);
            Node<K, V> node = this;
            while (node.parent != null && node.parent.child(high) == node) node = node.parent;
            return node.parent;
        }
    }

    final Comparator<? super K> order;
    Node<K, V> root;
    int size;
    int modCount;

    AvlTree(Comparator<? super K> order) {
        this.order = order;
    }

    int compare(Object a, Object b) {
        return MergeSort.compare(order, a, b);
    }

    Node<K, V> find(Object key) {
        if (order == null) Objects.requireNonNull(key);
        Node<K, V> node = root;
        while (node != null) {
            int side = compare(key, node.key);
            if (side == 0) break;
            node = side > 0 ? node.right : node.left;
        }
        return node;
    }

    /** The nearest node above or below the key. */
    Node<K, V> nearest(Object key, boolean high, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null;) {
            int side = compare(key, node.key);
            if (side == 0 && inclusive) return node;
            boolean beyond = high ? side < 0 : side > 0;
            if (beyond) best = node;
            node = node.child(high != beyond);
        }
        return best;
    }

    V put(K key, V value) {
        Node<K, V> parent = null;
        int side = root == null ? compare(key, key) : 0;
        for (Node<K, V> node = root; node != null; node = side > 0 ? node.right : node.left) {
            side = compare(key, node.key);
            if (side == 0) return node.setValue(value);
            parent = node;
        }
        Node<K, V> added = new Node<>(key, value);
        if (parent == null) {
            root = added;
        } else {
            parent.setChild(side > 0, added);
        }
        size++;
        modCount++;
        rebalance(parent);
        return null;
    }

    /** Moves nodes, never their contents, so that entries and iterators stay valid. */
    void remove(Node<K, V> node) {
        Node<K, V> changed = node.parent;
        if (node.left == null || node.right == null) {
            replace(node, node.child(node.left == null));
        } else {
            Node<K, V> heir = node.right.extreme(false);
            changed = heir.parent == node ? heir : heir.parent;
            replace(heir, heir.right);
            heir.setChild(false, node.left);
            heir.setChild(true, node.right);
            heir.height = node.height;
            replace(node, heir);
        }
        size--;
        modCount++;
        rebalance(changed);
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            old.parent.setChild(old.parent.right == old, node);
            return;
        }
        root = node;
        if (node != null) node.parent = null;
    }

    private static int height(Node<?, ?> node) {
        return node == null ? 0 : node.height;
    }

    private static void measure(Node<?, ?> node) {
        node.height = 1 + Math.max(height(node.left), height(node.right));
    }

    /** Lifts one child into its parent's place. */
    private Node<K, V> rotate(Node<K, V> node, boolean high) {
        Node<K, V> child = node.child(high);
        replace(node, child);
        node.setChild(high, child.child(!high));
        child.setChild(!high, node);
        measure(node);
        measure(child);
        return child;
    }

    private void rebalance(Node<K, V> node) {
        for (; node != null; node = node.parent) {
            int before = node.height;
            int lean = height(node.right) - height(node.left);
            if (lean > 1 || lean < -1) {
                boolean high = lean > 0;
                Node<K, V> child = node.child(high);
                if (height(child.child(!high)) > height(child.child(high))) rotate(child, !high);
                node = rotate(node, high);
            } else {
                measure(node);
            }
            if (node.height == before) return;
        }
    }
}
