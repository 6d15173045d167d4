"""The bundled C programs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.toolchain import compile_program
from wkheap_vm.errors import InputError

FOLDER: Final = Path(__file__).resolve().parent
DUKTAPE: Final = Path("/usr/share/duktape")


@dataclass(frozen=True, kw_only=True)
class Bundled:
    summary: str
    heap_bytes: int
    """A compressed heap in which it runs."""
    stack_bytes: int
    """What it needs, rounded up."""
    sources: tuple[Path, ...]
    cflags: tuple[str, ...] = ()
    package: str | None = None
    """The Debian package that has those of its sources that are not bundled."""

    def obstacle(self) -> str | None:
        missing = [source for source in self.sources if not source.is_file()]
        if not missing:
            return None
        return f"{missing[0]} is missing" + (f": install Debian's {self.package}" if self.package else "")

    def firmware(
        self, *, malloc: str = "wkheap", stack_bytes: int | None = None, cflags: Sequence[str] = ()
    ) -> Firmware:
        if obstacle := self.obstacle():
            raise InputError(obstacle)
        return compile_program(
            self.sources,
            cflags=(*self.cflags, *cflags),
            stack_bytes=self.stack_bytes if stack_bytes is None else stack_bytes,
            malloc=malloc,
        )


PROGRAMS: Final = {
    "duktape": Bundled(
        summary="the JavaScript engine Duktape, with a script that logs and queries a building's devices",
        heap_bytes=128 << 10,
        stack_bytes=8 << 10,
        sources=(FOLDER / "duktape_main.c", DUKTAPE / "duktape.c"),
        cflags=(f"-I{DUKTAPE}", f"-I{FOLDER}"),
        package="duktape-dev",
    ),
    "packets": Bundled(
        summary="a queue of random bytes, which compression can only cost",
        heap_bytes=64 << 10,
        stack_bytes=512,
        sources=(FOLDER / "packets.c",),
    ),
    "sensor-log": Bundled(
        summary="40 KiB of readings, stored and checked; small enough for the board",
        heap_bytes=16 << 10,
        stack_bytes=512,
        sources=(FOLDER / "sensor_log.c",),
    ),
}
