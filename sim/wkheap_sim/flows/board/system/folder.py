"""The output folder: all of the system, for a user to copy."""

from pathlib import Path

from wkheap_sim.flows.board.system.design import ROM_FILE, Design, marked_copy
from wkheap_sim.flows.board.ulx3s import TOP
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.clashes import inputs_of
from wkheap_sim.soc.design import cpu_path
from wkheap_sim.soc.toolchain import RUNTIME
from wkheap_sim.support.files import check_distinct
from wkheap_sim.support.generated import check_own, write_own
from wkheap_sim.support.templates import render
from wkheap_sim.version import __version__


class Folder:
    """Making one checks that it can be written, and writes nothing."""

    def __init__(self, out: Path, design: Design, pins: str, app: CApp) -> None:
        core = render(
            __name__, "core.jinja", top=TOP, version=__version__, verilog=design.verilog, rom_file=ROM_FILE
        )
        runtime = sorted(path for path in RUNTIME.iterdir() if path.suffix in (".c", ".h", ".ld"))
        contents: dict[str, str | bytes] = {
            **design.verilog,
            cpu_path().name: cpu_path().read_bytes(),  # As bytes, which get no seal.
            "VexRiscv.LICENSE": (cpu_path().parent / "ext" / "VexRiscv" / "LICENSE").read_bytes(),
            ROM_FILE: design.rom_hex,
            f"{TOP}.elf": app.firmware.elf,
            f"{TOP}.lpf": pins,
            f"{TOP}.core": core,
            "bench/bench.v": design.bench,
            **{f"runtime/{path.name}": marked_copy(path) for path in runtime},
        }
        self.paths = [out / name for name in contents]
        # The CPU's files bear no mark of wkheap's, so they pass only by being as they should be.
        self._new = {out / name: data for name, data in contents.items() if not _holds(out / name, data)}
        check_own(self._new)
        for path in self._new:
            check_distinct(path, inputs_of([app]))

    def write(self, others: dict[Path, bytes]) -> None:
        write_own({**self._new, **others})


def _holds(path: Path, data: str | bytes) -> bool:
    try:
        there = path.read_bytes() if isinstance(data, bytes) and path.is_file() else None
    except OSError:
        return False
    return there is not None and data in (there, there.replace(b"\r\n", b"\n"))
