"""Simulate the board's top level, and read its pins as a person and a terminal would."""

import tempfile
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wkheap_hdl.board.self_test import report
from wkheap_sim.cosim.compiling import run_verilog_bench
from wkheap_sim.flows.board.design import TOP, Design
from wkheap_sim.support.templates import render
from wkheap_vm.errors import SimulationError
from wkheap_vm.page_store.codes import Op

_FAILED_LED, _PASSED_LED = 0, 2


class Seen(NamedTuple):
    text: str
    """What came over the UART."""
    failed_led: bool
    passed_led: bool


def simulate(design: Design, simulator: str, *, fault: bool = False, reports: int = 1) -> Seen:
    """With `fault`, a bit of the first page flips in its bank."""
    bit_cycles = design.clock_hz / design.baud
    patience_cycles = design.clock_hz + len(design.script.steps) * design.store.patience_cycles
    bench = render(
        __name__, "bench.v.jinja", top=TOP, bit_cycles=round(bit_cycles), patience_cycles=patience_cycles
    )
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        plusargs = [f"+reports={reports}", *(["+fault"] if fault else [])]
        run_verilog_bench(simulator, design.sources | {"bench.v": bench}, Path(scratch), plusargs)
        changes = [
            line.split() for line in Path(scratch, "pins.txt").read_text(encoding="ascii").splitlines()
        ]
    for cycle, _, _, gpio0 in changes:
        if gpio0 != "1":
            raise SimulationError(f"wifi_gpio0 is {gpio0} at cycle {cycle}, and must stay high")
    text = decode_uart([(int(cycle), tx == "1") for cycle, tx, *_ in changes], bit_cycles)
    leds = changes[-1][2][::-1]
    return Seen(text.decode("ascii", "replace"), leds[_FAILED_LED] == "1", leds[_PASSED_LED] == "1")


def decode_uart(levels: Sequence[tuple[int, bool]], bit_cycles: float) -> bytes:
    """8N1, from the cycles at which the line took each level. Each bit is sampled in its middle."""
    cycles = [cycle for cycle, _ in levels]
    received = bytearray()
    idle_from = 0.0
    for start, level in levels:
        if not level and start >= idle_from:
            middles = [start + (bit + 0.5) * bit_cycles for bit in range(10)]
            first, *bits, stop = (levels[bisect_right(cycles, middle) - 1][1] for middle in middles)
            if first or not stop:
                raise SimulationError(f"the UART's frame at cycle {start} lacks its start or its stop bit")
            received.append(sum(bit << place for place, bit in enumerate(bits)))
            idle_from = middles[-1]
    return bytes(received)


def check_in_simulation(design: Design, simulator: str) -> tuple[Seen, Seen]:
    """The self-test must pass, and with a fault must fail at the step that reads the damaged page."""
    steps = design.script.steps
    damaged = next(index for index, step in enumerate(steps) if step[:2] == (Op.READ, 0))
    sound, faulty = simulate(design, simulator), simulate(design, simulator, fault=True)
    for seen, failed, step in ((sound, False, len(steps) - 1), (faulty, True, damaged)):
        if seen != (expected := Seen(report(failed, step), failed, not failed)):
            raise SimulationError(f"in simulation the self-test gave {seen}, not {expected}")
    return sound, faulty
