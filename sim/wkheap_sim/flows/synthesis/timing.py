"""The critical path in nextpnr's report, in the names that the designer gave."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

_MADE_UP = re.compile(r"(?:_(?:LUT4|TRELLIS_|CCU2C|PFUMX|L6MUX|DP16KD|SB_)|(?<!\w)\$|\$\D).*")
"""Yosys names what it makes after the nearest signal, and appends the cells on the way."""


class Hop(NamedTuple):
    """A cell's delay, and that of the wire from it."""

    kind: str
    """`start`, `logic`, `carry` or `end`."""
    name: str
    cell_ns: float
    wire_ns: float


def critical_path(report: dict[str, Any], modules: dict[str, Any]) -> tuple[Hop, ...]:
    """The longest path between two registers. `modules` is the netlist that nextpnr was given."""
    paths = [each["path"] for each in report["critical_paths"] if "<async>" not in (each["from"], each["to"])]
    top = next(module for module in modules.values() if "top" in module["attributes"])
    names = _names(modules, top, "")
    hops: list[Hop] = []
    for step in max(paths, key=lambda path: sum(step["delay"] for step in path)):
        if step["type"] == "routing":
            hops[-1] = hops[-1]._replace(name=names.get(step["net"], ""), wire_ns=step["delay"])
        elif step["type"] == "logic":
            kind = "carry" if step["to"]["port"] in ("FCO", "COUT") else "logic"
            hops.append(Hop(kind, "", step["delay"], 0))
        elif step["type"] == "clk-to-q":
            hops.append(Hop("start", "", step["delay"], 0))
        elif step["type"] == "setup":
            cell, pin = step["to"]["cell"], step["to"]["port"]
            name = names.get(cell) or f"near {_MADE_UP.sub('', cell)}"
            hops.append(Hop("end", f"{name}, pin {pin}", step["delay"], 0))
    return tuple(hops)


def _names(modules: dict[str, Any], module: dict[str, Any], prefix: str) -> dict[str, str]:
    """What the source calls each wire and each flip-flop, by nextpnr's name for it."""
    bits = {
        f"{name}[{index + net.get('offset', 0)}]" if len(net["bits"]) > 1 else name: bit
        for name, net in module["netnames"].items()
        for index, bit in enumerate(net["bits"])
    }
    aliases = defaultdict(list)
    for name, bit in bits.items():
        if not _MADE_UP.search(name):
            aliases[bit].append(re.sub(r"^(?:(?:core|engine)\.)+|\$\d+", "", name))
    names: dict[str, str] = {}
    for name, cell in module["cells"].items():
        if "Q" in cell["connections"]:
            bits[name] = cell["connections"]["Q"][0]
        elif "keep_hierarchy" in cell["attributes"]:
            names |= _names(modules, modules[cell["type"]], f"{prefix}{name}.")
            for port, wires in cell["connections"].items():
                for index, bit in enumerate(wires):
                    aliases[bit] = [f"{port}[{index}]" if len(wires) > 1 else port]
    for name, bit in bits.items():
        names[prefix + name] = " = ".join(sorted(set(aliases[bit]), key=lambda each: (len(each), each))[:3])
    return names


def path_text(path: Sequence[Hop]) -> str:
    """A line for each cell, with the time at which its signal reaches the next. A carry chain is one line."""
    cell_ns, wire_ns = sum(hop.cell_ns for hop in path), sum(hop.wire_ns for hop in path)
    lines = [f"Critical path: {cell_ns + wire_ns:.2f} ns, {cell_ns:.2f} in cells and {wire_ns:.2f} in wires"]
    lines.append("    ns  cell  wire")
    merged: list[Hop] = []
    for hop in path:
        if merged and hop.kind == merged[-1].kind == "carry":
            before = merged.pop()
            hop = hop._replace(cell_ns=before.cell_ns + hop.cell_ns, wire_ns=before.wire_ns + hop.wire_ns)
        merged.append(hop)
    now_ns = 0.0
    for hop in merged:
        now_ns += hop.cell_ns + hop.wire_ns
        lines.append(
            f"{now_ns:6.2f} {hop.cell_ns:5.2f} {hop.wire_ns:5.2f}  {hop.kind:5}  {hop.name}".rstrip()
        )
    return "\n".join(lines)
