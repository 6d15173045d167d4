import java.util.*;

public class Routes {
    record Cell(int x, int y) {}
    record Step(Cell at, int cost) implements Comparable<Step> { public int compareTo(Step o) {
            return Integer.compare(cost, o.cost); } }

    public static void main(String[] args) {
        Random random = new Random(42);
        int[][] grid = new int[4][4];
        for (int[] row : grid) Arrays.setAll(row, i -> random.nextInt(1, 10));
        Map<Cell, Integer> best = new HashMap<>();
        var open = new PriorityQueue<>(List.of(new Step(new Cell(0, 0), 0)));
        while (!open.isEmpty()) if (open.poll() instanceof Step(Cell(int x, int y),
                int cost) && best.putIfAbsent(new Cell(x, y), cost) == null) {
            if (x < 3) open.add(new Step(new Cell(x + 1, y), cost + grid[x + 1][y]));
            if (y < 3) open.add(new Step(new Cell(x, y + 1), cost + grid[x][y + 1]));
        }
        System.out.println(Arrays.deepToString(grid) + best);
        var sorted = new TreeMap<Integer, Cell>(); best.forEach((c, n) -> sorted.put(n, c));
        System.out.println(sorted.reversed().firstEntry() + " " + sorted.headMap(10, true).sequencedKeySet());
        var deck = new ArrayList<>(best.values()); Collections.shuffle(deck, random);
        System.out.println(deck + " " + random.nextGaussian() + " " + random.ints(3, 0, 9).boxed().toList()
                + Math.clamp(15, 0, 9));
    }
}
