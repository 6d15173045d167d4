"""Read a simulated board's pins as a person and a terminal would."""

from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from wkheap_vm.errors import SimulationError


def read_pins(log: Path, bit_cycles: float) -> tuple[bytes, set[int]]:
    """What the UART sent, and which LEDs are lit at the end.

    A bench writes a line for each change: the cycle, then `uart_tx`, `led` and `wifi_gpio0` in binary.
    """
    changes = [line.split() for line in log.read_text(encoding="ascii").splitlines()]
    for cycle, tx, _, gpio0 in changes:
        if tx not in "01":
            raise SimulationError(f"uart_tx is {tx} at cycle {cycle}")
        if gpio0 != "1":
            raise SimulationError(f"wifi_gpio0 is {gpio0} at cycle {cycle}, and must stay high")
    sent = decode_uart([(int(cycle), tx == "1") for cycle, tx, *_ in changes], bit_cycles)
    return sent, {number for number, level in enumerate(reversed(changes[-1][2])) if level == "1"}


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
