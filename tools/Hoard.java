/** Keeps so many thousand small objects alive while it makes each four times, or as often as it is told. */
public final class Hoard {
    private final int key;
    private final String name;

    private Hoard(int key) {
        this.key = key;
        this.name = Integer.toString(1_000_000 + key); // As much work for every key.
    }

    public static void main(String[] args) {
        Hoard[] kept = new Hoard[Integer.parseInt(args[0]) * 1000];
        int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 4;
        for (int key = 0; key < rounds * kept.length; key++) {
            kept[key % kept.length] = new Hoard(key);
        }
        long sum = 0;
        for (Hoard each : kept) {
            sum += each.key + each.name.length();
        }
        System.out.println(sum);
    }
}
