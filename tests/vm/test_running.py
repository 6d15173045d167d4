"""What `java` cannot judge: counts, virtual time, exact roots and the ways in which a run ends."""

import gc
import io
import sys
from dataclasses import replace

import greenlet
import pytest

from oracle import compile_java, run_vm
from wkheap_vm import Config, execute, open_program

SOURCE = """
public class Cases {
    int field;

    static int sum(int n) {
        int total = 0;
        for (int i = 0; i < n; i++) total += i;
        return total;
    }

    static void touch(Cases object, int n) {
        for (int i = 0; i < n; i++) object.field++;
    }

    static void drop(int[] array) {
        array = null;
        System.out.println(new int[10000].length);
    }

    public static void main(String[] args) throws Exception {
        int n = args.length > 1 ? args[1].length() : 0;
        switch (args[0]) {
            case "sum": sum(n); break;
            case "touch": touch(new Cases(), n); break;
            case "sleep":
                long before = System.currentTimeMillis();
                Thread.sleep(3_600_000);
                System.out.println(System.currentTimeMillis() - before);
                break;
            case "dead":
                int[] local = new int[10000];
                System.out.println(local.length);
                drop(new int[10000]);
                break;
            case "deadlock":
                synchronized (args) { args.wait(); }
                break;
            case "spin":
                new Thread(() -> { while (true) System.out.println("spinning"); }).start();
                new Thread(() -> { while (true) Thread.yield(); }).start();
                break;
        }
    }
}
"""


@pytest.fixture(params=["flat", "compressed"])
def config(request):
    return Config(memory=request.param)


def case(*args):
    return open_program(compile_java({"Cases.java": SOURCE}) / "Cases.class", args=args)


def extra(config, name, figure):
    """What 1,000 more turns of a loop add to a figure."""
    short, long = (execute(case(name, "x" * turns), config) for turns in (1000, 2000))
    return getattr(long, figure) - getattr(short, figure)


def test_every_bytecode_is_counted_once(config):
    # iload, iload, if_icmpge; iload, iload, iadd, istore; iinc, goto
    assert extra(config, "sum", "bytecodes") == 9 * 1000
    assert extra(config, "sum", "bytecode_cycles") == 9 * 1000 * config.bytecode_cycles


@pytest.mark.parametrize(("layout", "chars_per_word"), [("kvm", 2), ("compact", 4)])
def test_every_heap_word_touched_is_charged(config, layout, chars_per_word):
    config, argument_words = replace(config, layout=layout), 1000 // chars_per_word
    assert extra(config, "sum", "access_cycles") == argument_words * config.word_cycles
    assert extra(config, "touch", "access_cycles") == (argument_words + 2 * 1000) * config.word_cycles


def test_sleep_is_idle_virtual_time(config):
    run = run_vm(case("sleep"), config)
    assert run.stdout == "3600000\n"
    assert run.outcome.idle_cycles == 3600 * config.clock_mhz * 1_000_000


def test_dead_variables_and_passed_arguments_are_no_roots():
    # Only one array of 40,000 bytes fits in the heap.
    assert run_vm(case("dead"), Config(memory="flat", heap_bytes=64 * 1024)).stdout == "10000\n10000\n"


def test_deadlock_ends_the_run_and_shows_the_stacks(config):
    run = run_vm(case("deadlock"), config)
    assert (run.exit_status, run.outcome.failure) == (1, "deadlock")
    assert "waits to be notified" in run.stderr
    assert "at Cases.main(Cases.java:36)" in run.stderr


def test_a_failing_stream_ends_the_run_and_leaves_nothing_behind(config):
    class Closing(io.BytesIO):
        def write(self, data):
            if self.tell() > 50_000:
                raise BrokenPipeError
            return super().write(data)

    def suspended():
        return sum(bool(thing) for thing in gc.get_objects() if type(thing) is greenlet.greenlet)

    greenlet.getcurrent()
    before = suspended(), sys.getrecursionlimit()
    with pytest.raises(BrokenPipeError):
        execute(case("spin"), config, stdout=Closing())
    assert (suspended(), sys.getrecursionlimit()) == before
