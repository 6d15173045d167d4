"""Values at the edges of the compiled steps, and methods at the edges of what Python parses."""

import shutil

import pytest

from oracle import assert_same_as_java, compile_java
from wkheap_vm import Config, open_program

# -113 is what compiled code returns when it has an error.
EXTREMES = """
public class Extremes {
    static final long[] VALUES = {
        0, 1, -113, 255, 256, 0x3fffffff, 0x40000000, Integer.MAX_VALUE, Integer.MIN_VALUE, 0xffffff8fL,
        -113L << 32, 1L << 62, (1L << 62) - 1, -1L << 62, (-1L << 62) - 1, Long.MAX_VALUE, Long.MIN_VALUE,
    };
    static long sum;
    byte b; short s; char c; int i; long j; double d;

    static void see(long value) { sum = sum * 31 + value; }

    void fields(long x, int y) {
        b = (byte) x; s = (short) (x * x * x); c = (char) (y * y * y); i = (int) x;
        see(b); see(s); see(c); see(i);
        i = y * y + y * y; see(i);
        i = -(y << 31) - 1; see(i);
        i = y << y << y << y << y << y; see(i);
        j = x; see(j);
        j = -x; see(j);
        j = x / -1; see(j);
        j = x >>> y; see(j);
        j = x * x * x * x + (x << 63); see(j);
        d = Double.longBitsToDouble(x); see(Double.doubleToLongBits(d));
    }

    static void elements(long x, int y) {
        int[] ints = new int[3]; long[] longs = new long[3]; byte[] bytes = new byte[3];
        char[] chars = new char[3]; short[] shorts = new short[3]; Object[] objects = new String[3];
        for (int step = 0; step < 9; step++) {
            try {
                switch (step) {
                    case 0: ints[y * y * y * y & 1] = y * y * y; see(ints[0] + ints[1]); break;
                    case 1: longs[(int) x] = x * x - 113; see(longs[(int) x]); break;
                    case 2: bytes[y * y] = (byte) (x - 113); see(bytes[y * y]); break;
                    case 3: chars[y << 31 << 31 << 2] = (char) x; see(chars[0]); break;
                    case 4: shorts[y + y] = (short) y; see(shorts[y + y]); break;
                    case 5: ints[(int) (x * x * x)] = (int) x; see(ints[(int) (x * x * x)]); break;
                    case 6: objects[-y] = new Object(); break;
                    case 7: longs[1] = x; ints[1] = (int) x; see(longs[1]); see(ints[1]); break;
                    default: see((y > 0 ? null : longs)[y >>> y]);
                }
            } catch (NullPointerException e) {
                see(e.getStackTrace()[0].getLineNumber());
            } catch (RuntimeException e) {
                see(e.getMessage().hashCode() + e.getStackTrace()[0].getLineNumber());
            }
        }
    }

    public static void main(String[] args) {
        for (long x : VALUES) {
            new Extremes().fields(x, (int) x);
            elements(x, (int) x);
            System.out.println(new StringBuilder("a").append((char) x).append(sum).toString().hashCode());
        }
    }
}
"""


def _shapes():
    nested = "".join(f"if (x != {n} || a[0] == -1) {{ a[0] += {n}; " for n in range(120)) + "}" * 120
    taken = "".join(f"if (x <= {n}) a[0]++; else {{ a[0] ^= {n}; " for n in range(120)) + "}" * 120
    loops = "".join(f"for (int i{n} = 0; i{n} < 1; i{n}++) try {{ " for n in range(30))
    loops += "a[x]++;" + "} catch (RuntimeException e) { a[0]--; }" * 30
    chain = "a[" + "(" * 300 + "x" + " * x + 3)" * 300 + " & 0] += " + "-(" * 250 + "x" + ")" * 250 + ";"
    choice = "a[0] += " + "".join(f"x == {n} ? {n * n} : " for n in range(200)) + "7;"
    bodies = nested, taken, loops, chain, choice
    methods = "".join(f"static void f{n}(int x, int[] a) {{ {body} }}\n" for n, body in enumerate(bodies))
    calls = "".join(f"f{n}(x, a); System.out.println(a[0]);" for n in range(len(bodies)))
    main = f"int[] a = {{0}}; for (int x = 0; x < 250; x += 41) {{ {calls} }}"
    return f"public class Shapes {{ {methods} public static void main(String[] args) {{ {main} }} }}"


def program(name):
    return open_program(compile_java({"Extremes.java": EXTREMES, "Shapes.java": _shapes()}), main_class=name)


@pytest.mark.parametrize("layout", ["kvm", "compact"])
@pytest.mark.parametrize("memory", ["flat", "compressed"])
def test_extreme_values_and_indices(memory, layout):
    config = Config(memory=memory, layout=layout, collect_every_allocation=memory == "flat")
    assert_same_as_java(program("Extremes"), config)


def test_deeply_nested_methods():
    assert_same_as_java(program("Shapes"), Config(memory="flat"))


def test_null_passes_a_cast_to_a_class_whose_file_is_damaged(tmp_path):
    source = """
        public class Casts {
            public static void main(String[] args) {
                Object none = null;
                System.out.println(none instanceof Damaged || (Damaged) none != null);
            }
        }
        class Damaged {}"""
    classes = shutil.copytree(compile_java({"Casts.java": source}), tmp_path / "classes")
    (classes / "Damaged.class").write_bytes(b"\xca\xfe\xba\xbe")
    assert_same_as_java(open_program(classes, main_class="Casts"), Config(memory="flat"))
