import static support.Out.*;

public class SealedAndPatterns {
    sealed interface Shape permits Square, Strip, Open { }
    record Square(int side) implements Shape { }
    static final class Strip implements Shape { int length = 9; }
    non-sealed static class Open implements Shape { }
    enum Size { SMALL, MEDIUM, LARGE }

    static int area(Shape shape) {
        if (shape instanceof Square square && square.side() > 0) return square.side() * square.side();
        if (!(shape instanceof Strip strip)) return -1;
        return strip.length;
    }

    static String weigh(int base, Size size, int weight) { return size + " " + (base + weight); }

    public static void main(String[] args) {
        for (Shape shape : new Shape[] {new Square(4), new Square(0), new Strip(), new Open() { }, null}) say(area(shape));
        for (Size size : Size.values()) {
            // A handler inside an expression makes javac spill the operand stack into locals.
            say(weigh(1000, size, switch (size) {
                case SMALL, MEDIUM -> 10;
                case LARGE -> { try { yield 1 / args.length; } catch (ArithmeticException e) { yield 77; } }
            }));
            say(new StringBuilder(switch (size.name()) {
                case "SMALL" -> "s";
                default -> { int sum = 0; for (int i = 0; i < 3000; i++) sum += i; yield "a loop under a new " + sum; }
            }));
        }
        say("""
            a text block
              with "quotes" and a \\""");
    }
}
