"""Plain SRAM, and that a hit on the memory controller takes exactly its cycles. In Amaranth's simulator."""

from random import Random

from amaranth.sim import Simulator

from wkheap_hdl.controller.core import MemoryController
from wkheap_hdl.lib.buses import CycleType
from wkheap_hdl.sram import Sram
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig

CONFIG = ControllerConfig.of(Config(codec="wk-direct", page_bytes=64, heap_bytes=4096, bank_wake_cycles=3))
WORDS = 3 * CONFIG.page_words


def burst(first, length, bte=0, words=None, sel=15, waits=()):
    """Beats of (idle cycles before, address, cti, bte, sel, word or None)."""
    span = 2 << bte if bte else 1 << 30
    addresses = [first - first % span + (first + n) % span for n in range(length)]
    types = [CycleType.INCREMENTING] * (length - 1) + [CycleType.END if length > 1 else CycleType.CLASSIC]
    return [
        (int(n in waits), address, cti, bte, sel, words and words[n])
        for n, (address, cti) in enumerate(zip(addresses, types, strict=True))
    ]


def answers(memory, beats, warm_up=()):
    """For each beat its cycles, and the word that it read, `ack` for a write, or `err`."""
    bus, found = memory.mem, []

    async def drive(context):
        for idle, *request, word in (*warm_up, *beats):
            for _ in range(idle):
                context.set(bus.stb, 0)
                await context.tick()
            values = (1, 1, *request, word is not None, word or 0)
            ports = bus.cyc, bus.stb, bus.adr, bus.cti, bus.bte, bus.sel, bus.we, bus.dat_w
            for port, value in zip(ports, values, strict=True):
                context.set(port, value)
            for cycles in range(1, 1000):
                _, _, ack, err, data = await context.tick().sample(bus.ack, bus.err, bus.dat_r)
                if ack or err:
                    found.append((cycles, "err" if err else data if word is None else "ack"))
                    break

    simulator = Simulator(memory)
    simulator.add_clock(1e-8)
    simulator.add_testbench(drive)
    simulator.run()
    return found[len(warm_up) :]


def test_the_sram_by_hand():
    beats = [
        *burst(6, 3, bte=1, words=[0x11111111, 0x22222222, 0x33333333]),
        *burst(7, 1, words=[0xAABBCCDD], sel=0b0110),
        *burst(4, 4, waits=[2]),
        *burst(10, 3),
    ]
    assert answers(Sram(12), beats) == [
        *[(2, "ack"), (1, "ack"), (1, "ack")],
        (2, "ack"),
        *[(2, 0x33333333), (1, 0), (2, 0x11111111), (1, 0x22BBCC22)],
        *[(2, 0), (1, 0), (1, "err")],
    ]


def test_a_hit_is_as_quick_as_the_sram():
    rng = Random(1)
    # Twice, since the cache is emptied as it grows to its size.
    warm_up = 2 * burst(0, WORDS, words=[rng.getrandbits(32) for _ in range(WORDS)])
    beats = [*burst(0, WORDS), *burst(0, WORDS, words=range(WORDS))]  # These cross two edges of pages.
    for _ in range(60):
        length, bte = rng.choice((1, 1, 2, 4, 9, 20)), rng.randrange(4)
        words = rng.choice((None, [rng.getrandbits(32) for _ in range(length)]))
        waits = rng.choices(range(length), k=rng.randrange(3))
        beats += burst(rng.randrange(WORDS - length + 1), length, bte, words, rng.randrange(1, 16), waits)
    expected = answers(Sram(WORDS), beats, warm_up)
    assert [cycles for cycles, _ in expected[: 2 * WORDS]] == 2 * [2, *[1] * (WORDS - 1)]
    assert answers(MemoryController(CONFIG), beats, warm_up) == expected
