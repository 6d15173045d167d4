"""Simulate a core clock by clock, and draw what its ports did as SVG."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from amaranth.sim import Simulator

from wkheap_hdl.export.cores import Core

Values = Mapping[str, int]

_CYCLE_PX, _ROW_PX, _HIGH_PX, _NAMES_PX, _LETTER_PX, _SLOPE_PX = 34, 24, 15, 140, 6, 2


def record(
    core: Core,
    cycles: int,
    streams: Mapping[str, Sequence[Values | None]],
    drive: Callable[[Sequence[Values]], Values],
) -> list[dict[str, int]]:
    """Every port's value in each cycle after a reset.

    `streams` lists the transfers of each input stream, such as `{"s_axis": [{"tdata": 5}, None]}`, where
    `None` is an idle cycle. `drive` is given the cycles so far, and returns values for other inputs.
    """
    clock, resetn = core.signals[:2]
    ports = {port.name: port.signal for port in core.ports}
    queues = {name: deque(transfers) for name, transfers in streams.items()}
    trace: list[dict[str, int]] = []

    async def bench(context: Any) -> None:
        def tick() -> None:
            context.set(clock, 1)
            context.set(clock, 0)

        tick()
        context.set(resetn, 1)
        for _ in range(cycles):
            inputs = dict(drive(trace))
            for name, queue in queues.items():
                offer = queue[0] if queue else None
                inputs[f"{name}_tvalid"] = offer is not None
                inputs |= {f"{name}_{field}": value for field, value in (offer or {}).items()}
            for name, value in inputs.items():
                context.set(ports[name], value)
            trace.append({name: context.get(signal) for name, signal in ports.items()})
            for name, queue in queues.items():
                if queue and (queue[0] is None or trace[-1][f"{name}_tready"]):
                    queue.popleft()
            tick()

    simulator = Simulator(core)
    simulator.add_testbench(bench)
    simulator.run()
    return trace


def draw(core: Core, trace: Sequence[Values], names: Sequence[str], first_cycle: int = 0) -> str:
    """A row for each of the ports in `names`; an empty name leaves a gap. Buses are in hexadecimal."""
    bits = {port.name: len(port.signal) for port in core.ports}
    shown = trace[first_cycle:]
    width, height = _x(len(shown)) + 8, _ROW_PX * (len(names) + 2) - _ROW_PX // 2 * names.count("")
    parts = [f'<rect width="{width}" height="{height}" fill="white"/>']
    for cycle in range(len(shown)):
        parts.append(f'<path d="M{_x(cycle)} 18V{height}" stroke="#ddd"/>')
        parts.append(_text(_x(cycle + 0.5), 13, str(first_cycle + cycle), 'fill="#777"'))
    top = _ROW_PX
    for name in [core.clock_name, *names]:
        if name:
            parts.append(_text(_NAMES_PX - 8, top + 12, name, 'text-anchor="end" font-size="11"'))
        if name == core.clock_name:
            parts += _row(top, [1, 0] * len(shown), is_bus=False, step=0.5)
        elif name:
            values = [cycle[name] if _matters(name, cycle) else None for cycle in shown]
            parts += _row(top, values, is_bus=bits[name] > 1)
        top += _ROW_PX if name else _ROW_PX // 2
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    style = 'font-family="monospace" font-size="10" text-anchor="middle"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>', *parts, "</svg>\n"])


def _matters(name: str, cycle: Values) -> bool:
    """A payload has a meaning only while its handshake says so."""
    bus, _, field = name.replace("_dat_", "_dat").rpartition("_")
    if field in ("tdata", "tkeep", "tlast", "tuser", "tdest"):
        return bool(cycle[f"{bus}_tvalid"])
    if field in ("adr", "we", "sel", "datw", "datr"):
        return bool(cycle[f"{bus}_ack" if field == "datr" else f"{bus}_stb"])
    return True


def _row(top: int, values: Sequence[int | None], *, is_bus: bool, step: float = 1) -> list[str]:
    parts, start, bottom, before = [], 0.0, top + _HIGH_PX, None
    for value, run in groupby(values):
        end = start + step * len(list(run))
        left, right = _x(start), _x(end)
        if value is None:
            parts.append(f'<path d="M{left} {top}H{right}V{bottom}H{left}Z" fill="#0001"/>')
        elif is_bus:
            middle = top + _HIGH_PX / 2
            outline = (
                f"M{left} {middle}L{left + _SLOPE_PX} {top}H{right - _SLOPE_PX}"
                f"L{right} {middle}L{right - _SLOPE_PX} {bottom}H{left + _SLOPE_PX}Z"
            )
            digits, room = f"{value:X}", (right - left - 2 * _SLOPE_PX) // _LETTER_PX
            label = digits if len(digits) <= room else f"…{digits[1 - room :]}"
            parts += [
                f'<path d="{outline}" fill="#e3eefc" stroke="black"/>',
                _text((left + right) / 2, top + 11, label),
            ]
        else:
            levels = (bottom, top)
            line = f"M{left} {levels[value if before is None else before]}V{levels[value]}H{right}"
            if value:
                parts.append(f'<path d="M{left} {top}H{right}V{bottom}H{left}Z" fill="#dff3df"/>')
            parts.append(f'<path d="{line}" fill="none" stroke="black"/>')
        start, before = end, value
    return parts


def _x(cycle: float) -> int:
    return _NAMES_PX + round(cycle * _CYCLE_PX)


def _text(x: float, y: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y}" {attributes}>{text}</text>'
