import java.util.*;
import java.util.function.*;

public class Library {
    enum Genre { POETRY, HISTORY }

    static class Book implements Comparable<Book>, Cloneable {
        final String title;
        final Genre genre;
        Book(String title, Genre genre) {
            this.title = Objects.requireNonNull(title);
            this.genre = genre;
        }
        @Override
        public int compareTo(Book other) {
            return title.compareToIgnoreCase(other.title);
        }
        @Override
        public String toString() {
            return title + "/" + genre.name().charAt(0);
        }
    }

    static class Shelf<T> implements Iterable<T> {
        private final List<T> items = new ArrayList<>();
        public Iterator<T> iterator() {
            return Collections.unmodifiableList(items).iterator();
        }
        Optional<T> find(Predicate<T> wanted) {
            for (T item : this)
                if (wanted.test(item)) return Optional.of(item);
            return Optional.empty();
        }
    }

    public static void main(String[] args) {
        Shelf<Book> shelf = new Shelf<>();
        Collections.addAll(shelf.items, new Book("odes", Genre.POETRY), new Book("Annals", Genre.HISTORY),
            new Book("Sonnets", Genre.POETRY));
        Collections.shuffle(shelf.items, new Random(1));
        Map<Genre, Set<Book>> index = new EnumMap<>(Genre.class);
        shelf.forEach(book -> index.computeIfAbsent(book.genre, g -> new TreeSet<>()).add(book));
        System.out.println(
            index + " " + shelf.find(book -> book.title.startsWith("A")).map(Book::toString).orElse("none"));
    }
}
