"""The compressed heap's slide. test_state_machine.py checks it against a plain model too."""

import random
from dataclasses import replace

import pytest

import wkheap_sim
from memory.harness import Machine, noise
from oracle import compile_java
from wkheap_sim import Config
from wkheap_vm.layout import Kind, address_of

STRIPES = """
import java.util.Random;
public class Stripes {
    static int[] gap, stripes;
    static Object junk;
    public static void main(String[] args) {
        Random random = new Random(1);
        gap = new int[380];
        stripes = new int[16000];
        int offset = Integer.parseInt(args[0]);
        for (int i = 0; i < stripes.length; i++)
            if ((i + offset) / 64 % 2 == 0) stripes[i] = random.nextInt();
        gap = null;
        for (int i = 0; i < 1000; i++) junk = new int[10];
    }
}"""


def scattered(**keys):
    """Chained nodes among garbage. The reserve makes room short, and the heap is due to collect."""
    keys = {"heap_bytes": 65536, "emergency_bytes": 32768, "growing_heap": True, "bank_bytes": 8192} | keys
    machine = Machine(**keys)
    machine.new_array("data", noise(300))
    for number in range(50):
        machine.new(None, 25)
        node = machine.new("node", 5, Kind.INSTANCE)
        machine.memory.store(node + 3, machine.held.get(number - 1, 0))
        machine.held[number] = machine.held.pop("node")
    assert machine.figures().gc_count == 0
    return machine


@pytest.mark.parametrize("is_watched", [False, True])
def test_survivors_end_up_side_by_side_with_their_references(is_watched):
    machine = scattered(slide_percent=5, is_watched=is_watched)
    assert machine.new("large", 400) == 304 + 50 * 5
    assert [machine.index(number) for number in range(50)] == list(range(304, 304 + 50 * 5, 5))
    assert [machine.memory.load(machine.index(number) + 3) for number in range(1, 50)] == [
        address_of(304 + 5 * number) for number in range(49)
    ]
    assert machine.elements("data") == noise(300)
    if is_watched:
        machine.bus.check(machine.figures(), machine.memory.controller)


def test_a_slide_is_paid_for_and_waits_for_enough_holes():
    still, slid, unripe = (scattered(slide_percent=percent) for percent in (0, 5, 300))
    for machine in (still, slid, unripe):
        machine.new("large", 400)
    assert unripe.held == still.held != slid.held
    moved_words = 50 * 5
    assert slid.figures().gc_cycles - still.figures().gc_cycles > 2 * moved_words * Config.gc_word_cycles


def test_the_order_of_the_roots_changes_no_figure():
    in_order, shuffled = scattered(slide_percent=5), scattered(slide_percent=5)
    shuffled.held = dict(random.Random(1).sample(list(shuffled.held.items()), len(shuffled.held)))
    for machine in (in_order, shuffled):
        machine.new("large", 400)
    assert in_order.figures() == shuffled.figures()


def test_a_heap_with_ample_room_does_not_slide():
    machine = scattered(slide_percent=5, emergency_bytes=1024)
    before = dict(machine.held)
    machine.new(None, 400)
    assert machine.figures().gc_count == 1 and machine.held == before


def test_a_collection_that_no_allocation_started_moves_nothing():
    machine = scattered(slide_percent=5)
    before = dict(machine.held)
    machine.memory.collect()
    assert machine.held == before


@pytest.mark.parametrize("layout", ["kvm", "compact"])
def test_a_program_prints_the_same(layout):
    keys = {"heap_bytes": 8192, "layout": layout, "verify_heap": True, "bank_bytes": 1024}
    flat = wkheap_sim.run("inventory", Config(memory="flat", **keys))
    still, slid = (wkheap_sim.run("inventory", Config(slide_percent=each, **keys)) for each in (0, 1))
    assert slid.behaviour == flat.behaviour
    assert slid.cycles["gc"] > still.cycles["gc"]


def test_a_slide_that_runs_out_of_room_ends_the_run_cleanly(tmp_path):
    """Pages of zeros and of noise take more room once they have slid out of step with the pages."""
    stripes = compile_java({"Stripes.java": STRIPES}) / "Stripes.class"

    def run(offset, slide_percent):
        config = Config(heap_bytes=40 << 10, slide_percent=slide_percent, frames_percent=2, emergency_bytes=0)
        config = replace(config, codec="wk-heap", layout="kvm")  # The stripes are cut for these.
        return wkheap_sim.run(
            wkheap_sim.open_app(stripes, args=[str(offset)]), config, snapshot=tmp_path / "a.img"
        )

    fitting = [offset for offset in range(53, 56) if run(offset, 0).status == "ok"]
    failed = [result for result in (run(offset, 1) for offset in fitting) if result.status != "ok"]
    assert failed and all(each.status == "out_of_memory" and "no room" in each.error_tail for each in failed)
