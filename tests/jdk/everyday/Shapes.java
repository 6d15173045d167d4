sealed interface Shape permits Circle, Rect, Group {}
record Circle(double r) implements Shape {}
record Rect(double w, double h) implements Shape {
    Rect { if (w < 0) throw new IllegalArgumentException("width " + w); }
}
record Group(String name, List<Shape> parts) implements Shape {}
double area(Shape s) {
    return switch (s) {
        case Circle(var r) -> Math.PI * r * r;
        case Rect(var w, var h) when w == h -> Math.pow(w, 2);
        case Rect r -> r.w() * r.h();
        case Group(_, var parts) -> parts.stream().mapToDouble(this::area).sum();
    };
}

void main() {
    var all = List.of(new Circle(1.5), new Rect(2, 2), new Group("g", List.of(new Rect(1, 3), new Circle(.1))));
    for (var s : all.reversed()) IO.println("%-70s %8.3f".formatted(s, area(s)));
    try { new Rect(-1, 1); } catch (IllegalArgumentException e) { IO.println(e); }
    IO.println(all.getFirst().equals(new Circle(1.5)) + " " + all.getLast().getClass().getSimpleName());
}
