import java.io.*;
import java.util.*;

public class WordCount {
    public static void main(String[] args) throws IOException {
        Map<String, Integer> counts = new HashMap<>();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            String line;
            while ((line = in.readLine()) != null) {
                for (String word : line.toLowerCase().split("\\W+"))
                    if (!word.isEmpty()) counts.merge(word, 1, Integer::sum);
            }
        }
        List<Map.Entry<String, Integer>> ranked = new ArrayList<>(counts.entrySet());
        ranked.sort(Map.Entry.<String, Integer>comparingByValue().reversed());
        for (Map.Entry<String, Integer> entry : ranked.subList(0, 5))
            System.out.printf("%-10s %3d%n", entry.getKey(), entry.getValue());
        System.out.println(counts);
    }
}
