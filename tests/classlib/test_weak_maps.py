"""A `WeakHashMap` lets go of a value soon after its key has gone."""

import pytest

from oracle import assert_same_as_java, compile_java
from wkheap_vm import Config, open_program

SOURCE = """
    import java.lang.ref.*;
    import java.util.*;

    public class Weak {
        static Reference<int[]> add(Map<Object, int[]> map, int words) {
            int[] value = new int[words];
            map.put(new Object(), value);
            return new WeakReference<>(value);
        }

        public static void main(String[] args) throws Exception {
            Map<Object, int[]> map = new WeakHashMap<>(Integer.parseInt(args[0]));
            Runnable[] uses = {() -> map.get(""), () -> map.put("", null), () -> map.remove(""), map::size};
            for (Runnable use : uses) {
                Reference<int[]> value = add(map, 1);
                // On java, another thread tells the map.
                for (int tries = 0; tries < 20 && value.get() != null; tries++) {
                    System.gc();
                    Thread.sleep(5);
                    use.run();
                }
                System.out.println(value.get() == null);
            }
            for (int i = 0; i < 600; i++) map.put(new Object(), new int[Integer.parseInt(args[1])]);
        }
    }"""


@pytest.mark.parametrize(
    ("memory", "capacity", "words"),
    [("flat", 16, 50), ("flat", 512, 100), ("compressed", 512, 100), ("compressed", 128, 400)],
)
def test_dead_values_do_not_fill_the_heap(memory, capacity, words):
    args = [str(capacity), str(words)]
    program = open_program(compile_java({"Weak.java": SOURCE}), main_class="Weak", args=args)
    assert assert_same_as_java(program, Config(memory=memory)).stdout == "true\n" * 4
