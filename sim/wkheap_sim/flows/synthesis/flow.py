"""From Verilog to a routed design: Yosys, then nextpnr. Each step's result is cached."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wkheap_sim.flows.synthesis import yowasp
from wkheap_sim.flows.synthesis.devices import Area, Device
from wkheap_sim.flows.synthesis.timing import Hop, critical_path
from wkheap_sim.support.cache import cached

_GOAL_MHZ = 200
"""More than any core reaches, so that the placer never rests content."""

_UTILISATION = re.compile(r"^Info:\s+(\w+):\s+(\d+)/\s*(\d+)\s+\d+%", re.MULTILINE)


@dataclass(frozen=True)
class Netlist:
    folder: Path
    """Holds `netlist.json` and `yosys.log`."""
    device: Device

    def modules(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "netlist.json").read_bytes())["modules"])

    def area(self, module: str) -> Area:
        """Of the top module or of one that was kept apart, without any kept module inside it."""
        cells = self.modules()[module]["cells"]
        return self.device.area(Counter(cell["type"] for cell in cells.values()))


@dataclass(frozen=True)
class Routed:
    folder: Path
    """Holds nextpnr's log, and any file that its options asked for."""
    mhz: float | None
    """Of the slowest clock, or `None` if the design does not fit."""
    path: tuple[Hop, ...] = ()
    shortage: str | None = None
    """What the device has too little of."""


def synthesise(sources: Mapping[str, str], top: str, device: Device) -> Netlist:
    """`sources` gives each file's text by its name: the Verilog, and any `.hex` file that it reads."""
    synthesis = " ".join([f"synth_{device.family}", *device.yosys_options, "-top", top])
    verilog = " ".join(name for name in sources if not name.endswith(".hex"))
    script = f"read_verilog {verilog}; {synthesis} -json netlist.json"

    def make(folder: Path) -> None:
        _write(folder, sources)
        yowasp.run("yosys", ["-p", script], folder)

    return Netlist(cached("synthesis/yosys", [dict(sources), script, yowasp.version("yosys")], make), device)


def place_and_route(
    netlist: Netlist,
    seed: int = 1,
    *,
    options: Sequence[str] = ("--freq", str(_GOAL_MHZ)),
    files: Mapping[str, str] | None = None,
) -> Routed:
    """`options` go to nextpnr, and may name `files`, such as pin constraints. A missed clock is no error."""
    tool = f"nextpnr-{netlist.device.family}"
    arguments = [
        *netlist.device.nextpnr_options,
        *("--json", f"../{netlist.folder.name}/netlist.json", "--report", "report.json"),
        *("--seed", str(seed), "--timing-allow-fail", *options),
    ]

    def make(folder: Path) -> None:
        _write(folder, files or {})
        try:
            yowasp.run(tool, arguments, folder)
        except yowasp.ToolError as error:
            if not _shortage(error.log):
                raise

    folder = cached("synthesis/nextpnr", [arguments, dict(files or {}), yowasp.version(tool)], make)
    if shortage := _shortage(folder / f"{tool}.log"):
        return Routed(folder, None, shortage=shortage)
    report = json.loads((folder / "report.json").read_bytes())
    path = critical_path(report, netlist.modules())
    return Routed(folder, min(clock["achieved"] for clock in report["fmax"].values()), path)


def _write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _shortage(log: Path) -> str | None:
    text = log.read_text(errors="replace")
    uses = _UTILISATION.findall(text)
    lacking = [f"{int(used):,} {kind} of {int(had):,}" for kind, used, had in uses if int(used) > int(had)]
    if lacking:
        return f"needs {' and '.join(lacking)}"
    return (
        "is too tight to place" if re.search(r"^ERROR: Unable to (find|place)", text, re.MULTILINE) else None
    )
