"""Simulate the board's top level, and hold its pins to what the same program does in `wkheap soc`."""

import io
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from wkheap_sim.cosim.compiling import run_verilog_bench
from wkheap_sim.flows.board.pins import read_pins
from wkheap_sim.flows.board.system.design import ROM_FILE, Design
from wkheap_sim.flows.board.ulx3s import FAILED_LED, PASSED_LED
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.simulation import simulate
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.outcome import CYCLE_LIMIT

_FRAME_BITS = 10
_STATUS_LEDS = range(3, 8)
_SPARE_CYCLES = 1000
"""For the reset."""


class Expected(NamedTuple):
    """What `wkheap soc` gives, whose UART takes next to no time."""

    output: bytes
    """Standard output and standard error, as they came."""
    exit_status: int | None
    """None if the program had not ended."""
    cycles: int
    wake_cycles: int
    """The first bank's, which pass before `cycles` are counted."""


class Seen(NamedTuple):
    sent: bytes
    leds: set[int]
    cycles: int
    untimed_bytes: int | None
    """How much was sent before the program first read the clock, if it did."""


class Agreement(NamedTuple):
    output: bytes
    """As far as it was compared."""
    cycles: int
    """Those that the top level ran."""
    exit_status: int | None
    limit: str | None
    """Why the program was not compared to its end, if it was not."""


def expect(firmware: Firmware, config: Config, max_cycles: int) -> Expected:
    output = io.BytesIO()
    outcome = simulate(firmware, replace(config, max_cycles=max_cycles), stdout=output, stderr=output)
    status = None if outcome.failure == CYCLE_LIMIT else outcome.exit_status
    cycles = outcome.bytecode_cycles + outcome.memory.stall_cycles
    return Expected(output.getvalue(), status, cycles, config.bank_wake_cycles)


def watch(design: Design, simulator: str, plusargs: Sequence[str] = ()) -> Seen:
    """The bench says what `plusargs` it takes."""
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        folder = Path(scratch)
        (folder / ROM_FILE).write_text(design.rom_hex, encoding="ascii")
        run_verilog_bench(simulator, design.verilog | {"bench.v": design.bench}, folder, plusargs)
        sent, leds = read_pins(folder / "pins.txt", design.clock_hz / design.baud)
        cycles, has_read_clock, untimed_bytes = map(int, (folder / "counts.txt").read_bytes().split())
    return Seen(sent, leds, cycles, untimed_bytes if has_read_clock else None)


def check_in_simulation(design: Design, simulator: str, expected: Expected, max_cycles: int) -> Agreement:
    """It compares what the UART can send in `max_cycles`, so it runs for about twice that at most."""
    frame_cycles = _FRAME_BITS * round(design.clock_hz / design.baud)
    output = expected.output[: max(max_cycles // frame_cycles, 1)]
    uart_cycles = (len(output) + 1) * (frame_cycles + 8)
    most_cycles = expected.wake_cycles + expected.cycles * 9 // 8 + uart_cycles + _SPARE_CYCLES
    status, limit, until = expected.exit_status, None, []
    if output != expected.output:
        status, limit = None, f"the UART sends no more in {max_cycles:,} cycles"
        until = [f"+bytes={len(output)}"]
    elif status is None:
        limit = f"the program had not ended after {max_cycles:,} cycles"
        until = [f"+bytes={len(output)}", f"+least_cycles={expected.cycles}"]
    log.info(f"Simulating the top level on {simulator}, for up to {most_cycles:,} cycles.")
    seen = watch(design, simulator, [f"+most_cycles={most_cycles}", *until])

    if seen.sent == output and (status is None or seen.leds == leds_for(status)):
        return Agreement(output, seen.cycles, status, limit)
    same_bytes = sum(1 for _ in takewhile(bool, map(eq, seen.sent, output)))
    if seen.untimed_bytes is not None and same_bytes >= min(seen.untimed_bytes, len(output)):
        limit = "the program reads the clock, and with a real UART it goes on differently"
        return Agreement(output[:same_bytes], seen.cycles, None, limit)
    if seen.sent == output:
        lit = f"the LEDs {sorted(seen.leds)}"
        raise SimulationError(f"in simulation the top level lit {lit}, but the program exits with {status}")
    sent, printed = (text[same_bytes : same_bytes + 60] for text in (seen.sent, output))
    raise SimulationError(
        f"in simulation the top level's UART sent {sent!r} from byte {same_bytes:,} on, "
        f"where `wkheap soc` prints {printed!r}"
    )


def leds_for(exit_status: int) -> set[int]:
    bits = {led for place, led in enumerate(_STATUS_LEDS) if exit_status >> place & 1}
    return {FAILED_LED if exit_status else PASSED_LED, *bits}
