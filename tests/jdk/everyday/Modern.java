import module java.base;

public class Modern {
    static final ScopedValue<String> USER = ScopedValue.newInstance();
    static class Base { Base(int n) { IO.println("base " + n); } }
    static class Derived extends Base { Derived(String s) { int n = Integer.parseInt(s); super(n); } }
    enum Coin { HEAD, TAIL }
    static String name(Object o) {
        return switch (o) {
            case null -> "null";
            case Coin c when c == Coin.HEAD -> "head";
            case int[] a -> "ints";
            case Number _, String _ -> "plain";
            default -> "other";
        };
    }

    void main() {
        new Derived("4");
        IO.println(Stream.of(1, 2, 3, 4, 5).gather(Gatherers.windowSliding(2)).toList());
        IO.println(Stream.iterate(1, i -> i * 2).limit(6).gather(Gatherers.scan(() -> 0, Integer::sum)).toList());
        ScopedValue.where(USER, "ann").run(() -> IO.println(USER.get()));
        IO.println(Stream.of(null, Coin.HEAD, new int[0], 2.0, Coin.TAIL).map(Modern::name).toList());
        IO.println(IO.readln("name? "));
    }
}
