"""Run a YoWASP tool."""

import subprocess
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from wkheap_hdl.export import webassembly
from wkheap_sim.cosim.process import first_complaint
from wkheap_vm.errors import InputError, WkheapError

_PACKAGES = {
    **dict.fromkeys(("ecppack", "ecppll", "ecpunpack"), "nextpnr-ecp5"),
    **dict.fromkeys(("sby", "yosys-witness"), "yosys"),
}


class ToolError(WkheapError):
    """Yosys or nextpnr failed. `log` holds all that it said."""

    def __init__(self, tool: str, log: Path) -> None:
        super().__init__(tool, log)
        self.log = log

    def __str__(self) -> str:
        return f"{self.args[0]} failed: {webassembly.explained(first_complaint(self.log))} ({self.log})"


def version(tool: str) -> str:
    """Raises `InputError` if the tool is not installed."""
    package = f"yowasp-{_PACKAGES.get(tool, tool)}"
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        raise InputError(f"{package} is not installed: it comes with wkheap's extra `synth`") from None


def command(tool: str) -> list[str]:
    version(tool)
    (entry,) = set(metadata.entry_points(group="console_scripts", name=f"yowasp-{tool}"))
    # Not by its script, whose place depends on how the package was installed.
    return webassembly.command(tool, entry.module, entry.attr)


def run(tool: str, arguments: Sequence[str], folder: Path) -> Path:
    """Run `yosys`, `nextpnr-ecp5`, `ecppack` or the like in `folder`, and return its log.

    The tools have a /tmp of their own, so name files by relative paths.
    """
    if webassembly.is_limited():
        # A first run compiles the tool, and keeps so many addresses that too few are left for the work.
        with suppress(ToolError):  # Not every tool has this option.
            _run(tool, ["--version"], folder)
    return _run(tool, arguments, folder)


def _run(tool: str, arguments: Sequence[str], folder: Path) -> Path:
    line = [*command(tool), *arguments]
    log = folder / f"{tool}.log"
    with log.open("wb") as output:
        done = subprocess.run(line, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    if done.returncode:
        webassembly.check_memory(tool, log.read_text(errors="replace"))
        raise ToolError(tool, log)
    return log
