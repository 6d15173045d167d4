"""However a program holds its arrays, it prints what it would with real ones, or it is refused."""

from pathlib import Path

import pytest

from oracle import assert_same_run, run_java, run_vm
from wkheap_sim import Config, InputError

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("release", "debug", "memory"),
    [(8, "-g:none", "flat"), (8, "-g", None), (11, "-g:source,lines", None), (17, "-g", "compressed")],
)
def test_every_kind_of_use(shop, release, debug, memory):
    result = shop.rewrite(shop.compile(HERE / "uses", release=release, flags=[debug]))
    expected = shop.by_reflection("app.Uses")
    assert len(expected.stdout.splitlines()) > 60
    assert_same_run(expected, shop.on_java("app.Uses"))
    if memory:
        assert_same_run(expected, run_vm(shop.program("app.Uses"), Config(memory=memory)))
    generated = {each.name: each.generated_class for each in result.element_types}
    assert generated["left.Point"] == "left.NOArray_Point"
    assert generated["app.Uses$Dog"] == "app.NOArray_Dog"
    assert generated["app.Uses$Cat"] != generated["app.Uses$Other$Cat"]
    assert "app.Uses$Animal" not in generated


def test_records_subclass_boxes_and_sizes_that_overflow(shop):
    result = shop.rewrite(shop.compile(HERE / "modern", release=17, flags=["-g:none"]))
    expected = shop.on_java("Modern")
    assert expected.stdout.splitlines() == ["Point[x=1, y=-0.0]", str(-(2**63)), "7 0", "too large"]
    assert_same_run(expected, run_vm(shop.program("Modern"), Config()))
    assert any("Modern$Derived" in note for note in result.notes)


def test_a_compact_source_file_with_patterns(shop):
    source = """import deobjectify.NOArray;
        enum Kind implements Item { NONE }
        static class Point { int x; }
        sealed interface Item {}
        record Holder(NOArray<Point> points) implements Item {}
        int size(Item item) {
            return switch (item) {
                case Kind.NONE -> 0;
                case Holder(NOArray<Point> points) -> points.get(1, new Point()).x;
            };
        }
        void main() {
            var points = new NOArray<Point>(2);
            var point = new Point();
            point.x = 7;
            points.set(1, point);
            IO.println(size(Kind.NONE) + " " + size(new Holder(points)));
        }"""
    result = shop.rewrite(shop.compile({"Compact.java": source}, release=25, jdk=25))
    assert [each.name for each in result.element_types] == ["Compact$Point"]
    expected = run_java(shop.program("Compact"), jdk=25)
    assert expected.stdout == "0 7\n"
    assert_same_run(expected, run_vm(shop.program("Compact"), Config(memory="flat")))


def test_arrays_are_followed_through_classes_that_only_java_has(shop):
    source = """import deobjectify.*; import java.util.*; import java.util.stream.*;
    public class Streams {
        static class Cat { int legs = 4; }
        static class Dog { long legs = 5; }
        public static void main(String[] args) {
            List<NOArray<Cat>> made =
                IntStream.range(1, 3).mapToObj(n -> new NOArray<Cat>(n)).collect(Collectors.toList());
            System.out.println(made.get(1).get(0, new Cat()).legs);
            ThreadLocal<NOArray<Dog>> local = new InheritableThreadLocal<>();
            local.set(new NOArray<>(1));
            Stream.of(local.get()).forEach(each -> System.out.println(each.get(0, new Dog()).legs));
        }
    }"""
    shop.rewrite(shop.compile({"Streams.java": source}, flags=["-g:none"]))
    assert shop.on_java("Streams").stdout == "0\n0\n"


COMMON = """
class Base { int a; }
class Cat extends Base { int b; }
class Dog extends Base { int c; }
enum Colour { RED }
class Failure extends Exception { int code; }
"""
VARIABLE = "type variable"
REFUSED = {
    "Factory": ("static <T> NOArray<T> work() { return new NOArray<T>(1); }", VARIABLE),
    "Erased": ("static <T> Object work() { return new NOArray<T>(1); }", VARIABLE),
    "Bounded": ("static <T extends Base> void work(T t) { new NOArray<T>(1).set(0, t); }", VARIABLE),
    "Listed": (
        "static <T extends Base> void work(List<T> l) { for (T t : l) new NOArray<T>(1).set(0, t); }",
        VARIABLE,
    ),
    "InLambda": (
        "static <T extends Base> void work(List<T> l) { l.forEach(t -> new NOArray<T>(1).set(0, t)); }",
        VARIABLE,
    ),
    "InField": ("static class In<T> { NOArray<T> a; void work() { a = new NOArray<>(1); } }", VARIABLE),
    "InInner": (
        "static class In<T extends Base> { List<T> l; class Deep { void work() {"
        " for (T t : l) new NOArray<T>(1).set(0, t); } } }",
        VARIABLE,
    ),
    "Subclass": ("static class work<T> extends NOArray<T> { work() { super(1); } }", VARIABLE),
    "RawResult": ("static NOArray work() { return new NOArray(1); }", "nothing shows"),
    "RawBox": ("static void work(Object o) { new NOArray(1).set(0, o); }", "nothing shows"),
    # Each of these leaves the code that can be followed, so none may pass for an unused array.
    "Filled": (
        "static void work(Object[] a) { java.util.Arrays.fill(a, new NOArray<Cat>(1)); }",
        "nothing shows",
    ),
    "Registered": (
        "static class In { static Object kept; static void put(Object o) { kept = o; } }"
        " static void work() { In.put(new NOArray<Cat>(1)); }",
        "nothing shows",
    ),
    "Generic": (
        "static Object kept; static <T> void put(T t) { kept = t; }"
        " static void work() { put(new NOArray<Cat>(1)); }",
        "nothing shows",
    ),
    "ToLambda": (
        "interface In { void take(NOArray<?> a); } static void work(In f) { f.take(new NOArray<Cat>(1)); }",
        "nothing shows",
    ),
    "FromLambda": (
        "interface In { Object make(); } static In work() { return () -> new NOArray<Cat>(1); }",
        "nothing shows",
    ),
    "Supplied": (
        "static class In { static Object ask(java.util.function.Supplier<?> s) { return s.get(); } }"
        " static void work() { In.ask(() -> new NOArray<Cat>(1)); }",
        "nothing shows",
    ),
    "RawSubclass": ("static class work extends NOArray { work() { super(1); } }", "nothing shows"),
    "RawParameter": (
        "static void put(NOArray a, Base b) { a.set(0, b); }"
        " static void work() { put(new NOArray<Cat>(1), new Cat()); }",
        "may be Base or",
    ),
    "RawMix": (
        "static void work() { NOArray a = new NOArray(2); a.set(0, new Cat()); a.set(1, new Failure()); }",
        "Cat and Failure",
    ),
    "RawTernary": (
        "static void work(boolean f) { NOArray a = f ? new NOArray<Cat>(1) : new NOArray<Dog>(1);"
        " a.set(0, f ? new Cat() : new Dog()); }",
        "Cat and Dog",
    ),
    "Mixed": (
        "static void work() { List<NOArray<?>> l = new ArrayList<>(); l.add(new NOArray<Base>(1));"
        " l.add(new NOArray<Cat>(1)); ((NOArray<Base>) l.get(0)).set(0, new Base());"
        " ((NOArray<Cat>) l.get(1)).set(0, new Cat()); }",
        "Base and Cat",
    ),
    "Strings": ("static NOArray<String> work() { return new NOArray<>(1); }", "not a class of this jar"),
    "Arrays": ("static NOArray<int[]> work() { return new NOArray<>(1); }", r"int\[\] is not a class"),
    "Enums": ("static NOArray<Colour> work() { return new NOArray<>(1); }", "an enum"),
    "Library": ("static NOArray<Failure> work() { return new NOArray<>(1); }", "extends java.lang.Exception"),
}


def test_lambdas_that_javac_has_merged_are_not_given_one_layout(shop):
    source = f"""import deobjectify.*; import java.util.function.*; {COMMON}
    class Twins {{ static void work() {{
        IntFunction<NOArray<Cat>> cats = n -> new NOArray<>(n);
        IntFunction<NOArray<Dog>> dogs = n -> new NOArray<>(n);
        cats.apply(1).set(0, new Cat());
        dogs.apply(1).set(0, new Dog());
    }} }}"""
    with pytest.raises(InputError, match=r"a lambda in Twins\.work, creates: it is used with Cat and Dog"):
        shop.rewrite(shop.compile({"Twins.java": source}, flags=["-g:none"]))
    result = shop.rewrite(shop.compile({"Twins.java": source}, flags=["-g"]))
    assert [each.name for each in result.element_types] == ["Cat", "Dog"]


@pytest.mark.parametrize("debug", ["-g", "-g:none"])
def test_a_use_that_cannot_be_resolved_is_refused_by_class_and_method(shop, debug):
    classes = "".join(f"class {name} {{ {body} }}\n" for name, (body, _) in REFUSED.items())
    entries = shop.compile(
        {"All.java": f"import deobjectify.*; import java.util.*;{COMMON}{classes}"}, flags=[debug]
    )
    for name, (_, cause) in REFUSED.items():
        others = REFUSED.keys() - {name}
        mine = {entry: data for entry, data in entries.items() if entry[:-6].split("$")[0] not in others}
        with pytest.raises(InputError, match=rf"in\.jar: .* {name}\S*work.*: .*{cause}"):
            shop.rewrite(mine)
        assert not (shop.folder / "out.jar").exists()
