"""Find the C program that a user means, and make its ROM.

Every Java run asks `is_c_program`, so `wkheap_sim.soc` is imported only once a name cannot be Java's.
"""

import os
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from wkheap_sim.silicon import Technology, load_technology
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.sizes import parse_size
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.naming import PREFIX, bundled, is_java_program
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message, naming
from wkheap_vm.support.spelling import closest_name, find_name, resolve_name

if TYPE_CHECKING:
    from wkheap_sim.soc.firmware import Firmware
    from wkheap_sim.soc.programs import Bundled

ALLOCATORS = ("wkheap", "picolibc")
SEPARATOR = ","
"""Between the files of one program, where they must be one word."""

MAX_CYCLES = 200_000_000
"""The limit where `max_cycles` is 0: some minutes of simulation. A bundled program gets ten times as many."""

_ELF_MAGIC = b"\x7fELF"
_C_SUFFIXES = (".c", ".s", ".elf")
_JAVA_SUFFIXES = (".class", ".jar", ".jad", ".java")


@dataclass(frozen=True, kw_only=True)
class CApp:
    """A program for the RISC-V system, ready to run. `open_c_app` makes one."""

    name: str
    firmware: "Firmware" = field(repr=False)
    files: tuple[Path, ...] = ()
    """Those that the user named. A bundled program has none."""
    allocator: str | None
    """None for an ELF file, which brings its own."""
    cflags: tuple[str, ...] = ()
    heap_bytes: int = Config.heap_bytes
    """The budget that it runs in when none is given."""
    max_cycles: int = MAX_CYCLES
    """Its limit when none is given, or 0 for no limit."""
    technology: Technology | None = None

    @property
    def is_bundled(self) -> bool:
        return not self.files

    @property
    def title(self) -> str:
        """For a table: the name and the options, with the allocator unless it goes without saying."""
        command = " ".join([self.name, *self.firmware.args])
        is_usual = self.allocator in (None, ALLOCATORS[0])
        return ", ".join(
            filter(None, [command, " ".join(self.cflags), "" if is_usual else f"{self.allocator}'s malloc"])
        )

    @property
    def ram_bytes(self) -> int:
        """The SRAM that it needs beside the heap."""
        return self.firmware.stack_bytes + self.firmware.static_bytes


def open_c_app(
    app: StrPath | Sequence[StrPath],
    *,
    args: Sequence[str] = (),
    cflags: Sequence[str] | str = (),
    stack_bytes: int | str | None = None,
    malloc: str | None = None,
    technology: Technology | StrPath | None = None,
) -> CApp:
    """Compile C sources or a bundled C program, or read an ELF file that was linked for the system.

    `app` is a name, a path, or the paths of one program's sources, as a list or joined by commas.
    `cflags` are more options for the compiler, as a list or as a shell would split them. `malloc` is
    `"wkheap"`, the default, or `"picolibc"`. An ELF file has fixed those two and `stack_bytes` already.
    A compile error or a missing toolchain raises `InputError`.
    """
    chosen = None if technology is None else load_technology(technology)
    names = [app] if isinstance(app, str | os.PathLike) else list(app)
    if not names:
        raise InputError("name at least one C source, an ELF file or a bundled C program")
    flags, stack = _split_flags(cflags), _stack_size(stack_bytes)
    allocator = ALLOCATORS[0] if malloc is None else resolve_name("malloc", malloc, ALLOCATORS)

    if len(names) == 1 and (name := _find_bundled(names[0])):
        program = bundled_programs()[name]
        firmware = program.firmware(malloc=allocator, stack_bytes=stack, cflags=flags)
        return CApp(
            name=name,
            firmware=firmware.with_args(args),
            allocator=allocator,
            cflags=flags,
            heap_bytes=program.heap_bytes,
            max_cycles=10 * MAX_CYCLES,
            technology=chosen,
        )

    typed = list(dict.fromkeys(part for each in names for part in _parts(each)))
    name, files = SEPARATOR.join(typed), tuple(map(_existing_file, typed))
    if len(files) == 1 and (_is_elf(files[0]) or files[0].suffix.lower() == ".elf"):
        from wkheap_sim.soc.firmware import read_elf

        fixed = {Message("`cflags`"): flags, Message("`stack_bytes`"): stack, Message("`malloc`"): malloc}
        for option, value in fixed.items():
            if value not in (None, ()):
                raise InputError(Message("{} is compiled and linked already: leave out {}", name, option))
        firmware = read_elf(files[0]).with_args(args)
        return CApp(name=name, firmware=firmware, files=files, allocator=None, technology=chosen)

    from wkheap_sim.soc.toolchain import compile_program

    for file in files:
        _check_source(file)
    sized = {} if stack is None else {"stack_bytes": stack}
    firmware = compile_program(files, cflags=flags, malloc=allocator, **sized).with_args(args)
    return CApp(
        name=name, firmware=firmware, files=files, allocator=allocator, cflags=flags, technology=chosen
    )


def is_c_program(app: StrPath) -> bool:
    """Whether this names C sources, an ELF file or a bundled C program. The sources need not exist."""
    path = Path(app)
    has_c_suffix = path.suffix.lower() in _C_SUFFIXES and not os.path.isdir(path)
    return has_c_suffix or _is_elf(path) or _bundled_name(app) is not None


def bundled_programs() -> Mapping[str, "Bundled"]:
    from wkheap_sim.soc.programs import PROGRAMS

    return PROGRAMS


def _bundled_name(app: StrPath) -> str | None:
    if not isinstance(app, str):
        return None
    name = app[len(PREFIX) :] if app.lower().startswith(PREFIX) else app
    if find_name(name, WORKLOADS) or is_java_program(Path(app)):
        return None
    return find_name(name, bundled_programs())


def _find_bundled(app: StrPath) -> str | None:
    """Raises `InputError` if the user's own file could be meant."""
    name = _bundled_name(app)
    if name and _is_elf(Path(app)):
        text = "{!r} could be your program or a bundled one: write ./{} for yours, or {} for the other"
        raise InputError(Message(text, app, app, bundled(name)))
    return name


def _parts(app: StrPath) -> list[str]:
    """A file whose own name has a comma is left whole."""
    typed = os.fspath(app)
    if not isinstance(app, str) or os.path.lexists(typed):
        return [typed]
    return [part.strip() for part in typed.split(SEPARATOR) if part.strip()] or [typed]


def _existing_file(typed: str) -> Path:
    path = Path(typed)
    if os.path.isfile(path) and path.suffix.lower() not in _JAVA_SUFFIXES:
        return path
    if path.suffix.lower() in _JAVA_SUFFIXES or find_name(typed.removeprefix(PREFIX), WORKLOADS):
        raise InputError(Message("{} is a Java program, which `run()` takes", typed))
    if typed and os.path.exists(path):
        kind = "a folder: name its .c files" if path.is_dir() else "a device or a pipe, not a C source"
        raise InputError(f"{typed} is {kind}")
    sources: list[str] = []
    with suppress(OSError, ValueError):
        sources = [name[:-2] for name in sorted(os.listdir(path.parent)) if name.endswith(".c")]
    stem = closest_name(path.stem, sources)
    closest = str(path.parent / f"{stem}.c") if stem else closest_name(typed, bundled_programs())
    advice = f"did you mean {closest!r}?" if closest else Message("`WORKLOADS` lists the bundled ones")
    raise InputError(Message("{}: no such file or bundled C program: {}", typed or repr(typed), advice))


def _check_source(path: Path) -> None:
    if _is_elf(path):
        raise InputError(f"{path} is an ELF file, which must be the whole program: name it alone")
    if path.suffix.lower() == ".h":
        raise InputError(f"{path} is a header: name only the sources, which include it")
    if path.suffix.lower() not in (".c", ".s"):
        raise InputError(f"{path} is neither a source (.c or .S) nor an ELF file")


def _is_elf(path: Path) -> bool:
    with suppress(OSError, ValueError):
        # To read from a pipe would use it up, and /dev/stdin may share its place in a file with its reader.
        if path.is_file() and path.parent not in (Path("/dev"), Path("/dev/fd")):
            with path.open("rb") as file:
                return file.read(len(_ELF_MAGIC)) == _ELF_MAGIC
    return False


def _split_flags(cflags: Sequence[str] | str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(cflags) if isinstance(cflags, str) else cflags)
    except ValueError as error:
        raise InputError(Message("`cflags` is {!r}: {}", cflags, str(error).lower())) from None


def _stack_size(size: int | str | None) -> int | None:
    with naming("the stack's size"):
        return None if size is None else parse_size(size)
