import java.util.List;
import java.util.stream.Collectors;

public class Pipeline {
    public static void main(String[] args) {
        List<String> words = List.of("pear", "fig", "apple", "plum", "fig", "cherry");
        System.out.println(words.stream().filter(word -> word.length() > 3).map(String::toUpperCase).sorted()
                .collect(Collectors.groupingBy(String::length, Collectors.joining("+"))));
        System.out.println(words.stream().distinct().mapToInt(String::length).sum());
    }
}
