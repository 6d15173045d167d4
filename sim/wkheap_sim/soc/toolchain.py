"""Compile C for the system, with RISC-V GCC and picolibc."""

import codecs
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from wkheap_sim.cosim import simulators
from wkheap_sim.soc.firmware import MOST_BYTES, Firmware, read_elf
from wkheap_sim.support.cache import cached
from wkheap_sim.support.notices import log
from wkheap_sim.support.sizes import format_size
from wkheap_vm.errors import InputError

GCC = "riscv64-unknown-elf-gcc"
DEBIAN_PACKAGES = "gcc-riscv64-unknown-elf", "picolibc-riscv64-unknown-elf"
RUNTIME = Path(__file__).with_name("runtime")
MALLOCS = "wkheap", "picolibc"
STACK_BYTES = 16 << 10
LEAST_STACK_BYTES = 256

TARGET_FLAGS = "--specs=picolibc.specs", "-march=rv32im", "-mabi=ilp32"
_COMPILE_FLAGS = "-O2", "-ffunction-sections", "-fdata-sections"
_CLOCKS = "-D_POSIX_TIMERS=200809L", "-D_POSIX_MONOTONIC_CLOCK=200809L", "-D_POSIX_CPUTIME=200809L"
"""With these, picolibc's headers declare the clocks of runtime/system.c."""
_RUNTIME_FLAGS = "-std=gnu17", "-w", "-fno-lto"
"""The user's dialect and warnings are for the program. LTO would drop what only picolibc refers to."""
_WITH_VALUE = "-D", "-U", "-I", "-include", "-imacros", "-isystem", "-iquote"
_STACK_ALIGNMENT = 16
_NAMED_FILE = re.compile(rb'^# \d+ "(.*)"|[.](?:incbin|include)\s*\\?"([^"\\]*)', re.MULTILINE)
"""In preprocessed text: one that it came from, or that the assembler will take in."""
_COMPLAINT = re.compile(r"\berror: |undefined reference|multiple definition|cannot find|Error: |overflowed")


class CompileError(InputError):
    """Its message is the compiler's first complaint."""

    diagnostics = ""
    """All that the compiler said."""


def obstacle(*, compiles: bool = True, simulates: bool = True) -> str | None:
    """What is missing, and how to get it."""
    if not (find_spec("elftools") and find_spec("pythondata_cpu_vexriscv")):
        return "the RISC-V system needs wkheap's `soc` extra: run `pip install '.[soc]'` in a checkout"
    if compiles and (reason := compiler_obstacle()):
        return reason
    if simulates and (reason := simulators.obstacle("verilator", through_cocotb=False)):
        return f"the RISC-V system is simulated on Verilator, but {reason}"
    return None


def compiler_obstacle() -> str | None:
    install = f"on Debian, run `apt install {' '.join(DEBIAN_PACKAGES)}`"
    if not (gcc := shutil.which(GCC)):
        return f"{GCC} is not on the PATH: {install}"
    if not os.path.isabs(_ask(gcc, "-print-file-name=picolibc.specs")):
        return f"{GCC} has no picolibc: {install}"
    return None


@cache
def _ask(gcc: str, option: str) -> str:
    return subprocess.run([gcc, option], capture_output=True, text=True).stdout.strip()


def compile_program(
    sources: Sequence[Path],
    *,
    cflags: Sequence[str] = (),
    stack_bytes: int = STACK_BYTES,
    malloc: str = "wkheap",
) -> Firmware:
    """Link them with the runtime. `cflags` follow ours, for the linker too. Warnings go to the log."""
    if malloc not in MALLOCS:
        raise InputError(f"malloc is {malloc!r}: use {' or '.join(MALLOCS)}")
    if not LEAST_STACK_BYTES <= stack_bytes < MOST_BYTES:
        sizes = f"at least {LEAST_STACK_BYTES} bytes, and less than {format_size(MOST_BYTES)}"
        raise InputError(f"a stack of {stack_bytes:,} bytes is out of range: use {sizes}")
    if reason := obstacle(simulates=False):
        raise InputError(reason)
    name = ", ".join(map(str, sources))
    stack_bytes += -stack_bytes % _STACK_ALIGNMENT
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        elf = Path(scratch, "program.elf")
        inputs = {Path(flag).absolute() for flag in cflags if os.path.isfile(flag)}

        def of_runtime(file: str) -> Path:
            return _object(RUNTIME / file, [*_for_runtime(cflags), *_RUNTIME_FLAGS], Path(scratch), inputs)

        objects = [_object(Path(source), cflags, Path(scratch), inputs) for source in sources]
        objects += map(of_runtime, ("start.c", "system.c"))
        layout = f"-Wl,--defsym=__stack_bytes={stack_bytes}", "-T", RUNTIME / "system.ld"
        # From a library a function is taken only if the program has none of its own, and before picolibc's.
        members = ["getline.c", "malloc.c"] if malloc == "wkheap" else ["getline.c"]
        objects += [_library(of_runtime(each)) for each in members]
        wanted = ["-Wl,--undefined=malloc"] if malloc == "wkheap" else []
        _show(_gcc(name, "-nostartfiles", *layout, *wanted, *objects, *cflags, "-lm", "-o", elf).stderr)
        return replace(read_elf(elf, name), inputs=tuple(sorted(inputs)))


def _for_runtime(cflags: Sequence[str]) -> list[str]:
    """Without the program's own macros and headers, which could have names that the runtime uses."""
    kept, flags = [], iter(cflags)
    for flag in flags:
        if flag in _WITH_VALUE:
            flag += next(flags, "")
        if not flag.startswith(_WITH_VALUE) or flag.startswith("-DSYSTEM_CLOCK_MHZ="):
            kept.append(flag)
    return kept


def _object(source: Path, cflags: Sequence[str], scratch: Path, inputs: set[Path]) -> Path:
    """It is kept under the preprocessed text, so a change to any header is seen. Adds to `inputs`."""
    if not source.is_file():
        raise InputError(f"{source}: {'it is not a file' if source.exists() else 'no such file'}")
    with suppress(OSError), source.open("rb") as file:  # The compiler will say why it cannot be read.
        if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            raise InputError(f"{source} is UTF-16 text: save it as UTF-8")
    typed = os.path.join(".", source) if str(source).startswith(("-", "@")) else str(source)
    language = "assembler-with-cpp" if source.suffix.lower() == ".s" else "c"
    flags = [*_COMPILE_FLAGS, *_CLOCKS, *cflags, "-I", str(RUNTIME), "-x", language]
    text = _gcc(str(source), *flags, "-E", typed).stdout
    named = {re.sub(rb"\\(.)", rb"\1", b"".join(groups)) for groups in _NAMED_FILE.findall(text)}
    inputs.update(Path(os.fsdecode(each)).absolute() for each in named if os.path.isfile(each))

    def make(folder: Path) -> None:
        if len(text) > 1 << 20:
            log.info(f"Compiling {source}, once for this text and these options.")
        said = _gcc(str(source), *flags, "-c", typed, "-o", folder / "program.o").stderr
        (folder / "warnings").write_bytes(said)

    if b".incbin" in text or b".include" in text:  # What the assembler takes in is not part of the text.
        make(folder := Path(tempfile.mkdtemp(dir=scratch)))
    else:
        recipe = [_ask(GCC, "--version"), *TARGET_FLAGS, *_COMPILE_FLAGS, *cflags]
        folder = cached("soc/object", [*recipe, text.replace(os.fsencode(RUNTIME), b"")], make)
    _show((folder / "warnings").read_bytes())
    return folder / "program.o"


def _library(member: Path) -> Path:
    def make(folder: Path) -> None:
        archiver = _ask(GCC, "-print-prog-name=ar")
        subprocess.run([archiver, "rcs", folder / "library.a", member], check=True)

    return cached("soc/archive", [member], make) / "library.a"


def _gcc(name: str, *arguments: str | Path) -> "subprocess.CompletedProcess[bytes]":
    command = [GCC, *TARGET_FLAGS, *arguments]
    english = os.environ | {"LC_ALL": "C"}
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=english)
    if done.returncode:
        said = done.stderr.decode(errors="replace").rstrip()
        complaint = next(filter(_COMPLAINT.search, said.splitlines()), said.rpartition("\n")[2])
        # The linker starts its lines with its own path, an object's, and a place in a section.
        complaint = re.sub(r"^(/[^:]*/ld: |/[^:]*[.]o: ?|[^:]*:\([.][^)]*\): )+", "", complaint)
        error = CompileError(f"cannot compile {name}: {complaint}")
        error.diagnostics = said
        raise error
    return done


def _show(warnings: bytes) -> None:
    for line in warnings.decode(errors="replace").splitlines():
        log.info(line)
