import java.util.*;

public class Calculator {
    sealed interface Token permits Num, Op {}

    record Num(long value) implements Token {}

    enum Op implements Token { ADD, MUL, DIV }

    public static void main(String[] args) {
        String script = """
            3 4 + 5 *
            1 0 /
            2 x
            """;
        for (String line : script.strip().split("\n")) {
            Deque<Long> stack = new ArrayDeque<>();
            try {
                for (String word : line.split(" ")) {
                    Token token = switch (word) {
                        case "+" -> Op.ADD;
                        case "*" -> Op.MUL;
                        case "/" -> Op.DIV;
                        default -> new Num(Long.parseLong(word));
                    };
                    if (token instanceof Num n)
                        stack.push(n.value());
                    else if (token instanceof Op op) {
                        long b = stack.pop(), a = stack.pop();
                        stack.push(switch (op) {
                            case ADD -> a + b;
                            case MUL -> a * b;
                            case DIV -> a / b;
                        });
                    }
                }
                System.out.println("%s = %d".formatted(line, stack.peek()));
            } catch (ArithmeticException | NumberFormatException e) {
                System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
            }
        }
    }
}
