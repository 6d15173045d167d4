import java.util.*;

public class Routes {
    record Edge(int to, double cost) {}

    public static void main(String[] args) {
        var random = new Random(42);
        var graph = new ArrayList<List<Edge>>();
        for (int i = 0; i < 30; i++) {
            graph.add(new LinkedList<>());
            for (int j = 0; j < 3; j++)
                graph.get(i).add(new Edge(random.nextInt(30), random.nextDouble(1, 9)));
        }
        double[] best = new double[30];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        var queue = new PriorityQueue<>(Comparator.comparingDouble(Edge::cost));
        queue.add(new Edge(0, 0));
        while (!queue.isEmpty()) {
            var at = queue.poll();
            if (at.cost() >= best[at.to()]) continue;
            best[at.to()] = at.cost();
            for (var edge : graph.get(at.to())) queue.offer(new Edge(edge.to(), at.cost() + edge.cost()));
        }
        System.out.println(Arrays.toString(best) + graph.get(0));
    }
}
