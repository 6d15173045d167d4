package java.util;

/** Collections inherits these fields, so that only a program that reads one pays for them. */
interface EmptyCollections {
    List EMPTY_LIST = Collections.nCopies(0, null);

    Set EMPTY_SET = new AbstractSet<Object>() {
        public int size() {
            return 0;
        }

        public Iterator<Object> iterator() {
            return Collections.emptyIterator();
        }
    };

    Map EMPTY_MAP = new AbstractMap<Object, Object>() {
        public Set<Entry<Object, Object>> entrySet() {
            return Collections.emptySet();
        }
    };
}
