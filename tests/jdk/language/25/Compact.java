/** A compact source file, with patterns of primitive types, which are a preview in Java 25. */
class Base {
    Base() {
        IO.println("the base sees " + this);
    }
}

class Early extends Base {
    final int size;

    Early(int size) {
        if (size < 0) throw new IllegalArgumentException("negative");
        this.size = size > 9 ? 9 : size;
        super();
    }

    public String toString() {
        return "size " + size;
    }
}

record Reading(double value, Object note) {}

String ofLong(long value) {
    return switch (value) {
        case 7L -> "seven";
        case byte b -> "byte " + b;
        case char _ -> "char";
        case int i when i < 0 -> "negative int";
        case float f -> "float " + (long) f;
        case double d -> "double " + d;
        case long l -> "long " + l;
    };
}

String ofDouble(double value) {
    return switch (value) {
        case 0.5 -> "half";
        case short s -> "short " + s;
        case long l -> "long " + l;
        case float f -> "float " + f;
        default -> "double";
    };
}

String ofOthers(boolean flag, Float box, int number, Object object) {
    return switch (flag) {
        case true -> "yes";
        case false -> "no";
    } + switch (box) {
        case 1.5f -> " listed";
        case double d -> " " + d;
    } + switch (number) {
        case 3 -> " three";
        case byte b -> " byte";
        case Integer i -> " boxed " + i;
    } + switch (object) {
        case int i -> " int";
        case boolean b -> " boolean";
        case Reading(int whole, _) -> " whole " + whole;
        default -> " other";
    };
}

void main() {
    IO.println(new Early(12));
    try {
        new Early(-1);
    } catch (IllegalArgumentException _) {
        IO.println();
    }
    for (long each : new long[] {7, -128, 60000, -70000, 1L << 40, (1L << 40) + 1, Long.MAX_VALUE, Long.MIN_VALUE})
        IO.println(ofLong(each));
    for (double each : new double[] {0.5, 0, -0.0, 4e4, 0x1p63, 0.25, 0.1, Double.NaN}) IO.println(ofDouble(each));
    IO.println(ofOthers(true, 1.5f, 3, 1));
    IO.println(ofOthers(false, 2f, 4, true));
    IO.println(ofOthers(true, 2f, 400, new Reading(2, null)));
    IO.println(ofOthers(true, 2f, 400, new Reading(2.5, null)));
    IO.print(16777217 instanceof float);
    IO.println(IO.readln(" name? ") + IO.readln() + IO.readln());
}
