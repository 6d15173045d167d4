import java.util.*;

public class Patterns {
    sealed interface Shape permits Circle, Box, Unit {}
    record Circle(double radius) implements Shape {}
    record Box(int width, int height) implements Shape {}
    enum Unit implements Shape { DOT, LINE { public String toString() { return "a line"; } }, PLANE }
    record Pair<A, B>(A left, B right) {}
    record Broken(int value) {
        public int value() { throw new IllegalStateException("accessor"); }
    }

    static int guards;

    static boolean counted(boolean answer) {
        guards++;
        return answer;
    }

    static String kind(Object value) {
        return switch (value) {
            case null -> "null";
            case Integer i when counted(i < 0) -> "negative";
            case Integer i when counted(i > 9) -> "large";
            case Integer i -> "digit " + i;
            case String s when counted(s.isEmpty()) -> "empty";
            case CharSequence s -> "text of " + s.length();
            case int[] ints -> "ints " + ints.length;
            case Object[] all -> "objects " + all.length;
            case Pair(Circle(var radius), Box(int w, int h)) when radius > w -> "round " + radius + h;
            case Pair(Shape a, Shape b) -> shape(a) + " and " + shape(b);
            case Pair(Pair<?, ?>(var a, var b), var c) -> "nested " + a + b + c;
            case Broken(int v) -> "never " + v;
            case List<?> list -> "list " + list.reversed();
            default -> "other";
        };
    }

    static String shape(Shape shape) {
        return switch (shape) {
            case Circle(double r) -> "circle " + r;
            case Box b when b.width() == b.height() -> "square";
            case Box b -> b.toString();
            case Unit.DOT -> "dot";
            case Unit.LINE -> "line";
            case Unit.PLANE -> "plane";
        };
    }

    static String constants(Unit unit, String text, Character letter, Integer number) {
        return switch (unit) {
            case DOT -> "dot";
            case Unit u when counted(u.ordinal() == 1) -> "second " + u;
            case Unit u -> "unit " + u;
        } + switch (text) {
            case "a", "b" -> " early";
            case String s when s.length() > 1 -> " long";
            case null, default -> " rest";
        } + switch (letter) {
            case 'x' -> " ex";
            case Character c -> " " + c;
        } + switch (number) {
            case 1, 300 -> " listed";
            case Integer n -> " " + n;
        };
    }

    static void show(java.util.function.Supplier<String> text) {
        try {
            System.out.println(text.get() + " " + guards);
        } catch (MatchException e) {
            System.out.println(e + " from " + e.getCause());
        } catch (NullPointerException e) {
            System.out.println("null");
        }
    }

    public static void main(String[] args) {
        Object[] values = {null, -1, 5, 50, "", "abc", new StringBuilder(), new int[2], args, 1.5,
            new Pair<>(new Circle(3), new Box(1, 2)), new Pair<>(new Circle(0), new Box(2, 2)),
            new Pair<>(Unit.LINE, Unit.PLANE), new Pair<>(Unit.DOT, new Box(1, 2)), new Pair<>(null, Unit.DOT),
            new Pair<>(new Pair<>(1, null), 'c'), new Broken(1), List.of(1, 2, 3)};
        for (Object value : values) show(() -> kind(value));
        show(() -> shape(null));
        show(() -> constants(Unit.DOT, "b", 'x', 300));
        show(() -> constants(Unit.LINE, "long", 'y', 2));
        show(() -> constants(Unit.PLANE, null, 'x', 1));
        show(() -> constants(null, "", 'x', 1));
        if (values[10] instanceof Pair(Circle c, Box(var w, var h))) System.out.println(c + " " + w * h);
        SortedSet<Integer> plain = new Plain.Keys<>(new TreeSet<>(List.of(1, 3, 5, 7, 9))).reversed();
        System.out.println(plain.headSet(5) + " " + plain.tailSet(5) + " " + plain.subSet(8, 1).last());
        SortedMap<Integer, String> map = new Plain.Pairs<>(new TreeMap<>(Map.of(1, "a", 2, "b", 3, "c"))).reversed();
        System.out.println(map.headMap(1) + " " + map.tailMap(2) + " " + map.subMap(3, 2).firstKey());
    }
}
