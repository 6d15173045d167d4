"""Simulate the self-test's top level, and check its verdict."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from wkheap_hdl.board.self_test import report
from wkheap_sim.cosim.compiling import run_verilog_bench
from wkheap_sim.flows.board.pins import read_pins
from wkheap_sim.flows.board.self_test.design import Design
from wkheap_sim.flows.board.ulx3s import FAILED_LED, PASSED_LED, TOP
from wkheap_sim.support.templates import render
from wkheap_vm.errors import SimulationError
from wkheap_vm.page_store.codes import Op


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
        sent, leds = read_pins(Path(scratch, "pins.txt"), bit_cycles)
    return Seen(sent.decode("ascii", "replace"), FAILED_LED in leds, PASSED_LED in leds)


def check_in_simulation(design: Design, simulator: str) -> tuple[Seen, Seen]:
    """The self-test must pass, and with a fault must fail at the step that reads the damaged page."""
    steps = design.script.steps
    damaged = next(index for index, step in enumerate(steps) if step[:2] == (Op.READ, 0))
    sound, faulty = simulate(design, simulator), simulate(design, simulator, fault=True)
    for seen, failed, step in ((sound, False, len(steps) - 1), (faulty, True, damaged)):
        if seen != (expected := Seen(report(failed, step), failed, not failed)):
            raise SimulationError(f"in simulation the self-test gave {seen}, not {expected}")
    return sound, faulty
