import java.util.*;

public class Grades {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many? ");
        int count = in.nextInt();
        double sum = 0;
        Map<Character, List<String>> byGrade = new TreeMap<>();
        for (int i = 0; i < count; i++) {
            String name = in.next();
            double mark = in.nextDouble();
            sum += mark;
            byGrade.computeIfAbsent((char) ('F' - Math.min(5, (int) mark / 18)), k -> new ArrayList<>())
                .add(name);
        }
        System.out.println(String.format("mean %.2f, rounded %d", sum / count, Math.round(sum / count)));
        byGrade.forEach((grade, names) -> System.out.println(grade + ": " + String.join(", ", names)));
        in.close();
    }
}
