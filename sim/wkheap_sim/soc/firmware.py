"""A program for the system, as its ROM holds it."""

import io
import os
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from wkheap_sim.support.sizes import format_size
from wkheap_vm.errors import InputError

ROM_BASE, RAM_BASE = 0x1000_0000, 0x3000_0000
MOST_BYTES = 4 << 20
"""Of the ROM, and of the stack and the static data together."""
MOST_ELF_BYTES = 256 << 20
LINE_BYTES = 32
"""The CPU reads whole lines of its caches."""
ELF_MAGIC = b"\x7fELF"

_MARK, _VERSION = b"SW", 1
"""The ROM's second word, which runtime/start.c puts there."""
_COMPRESSED_OR_FLOATING = 0b111
"""In an ELF file's flags."""
_ALLOCATED = 2
"""In a section's."""
_HOW_TO_BUILD = "give the C sources instead, or build it as docs/guide/soc.md shows"


@dataclass(frozen=True)
class Firmware:
    rom: bytes = field(repr=False)
    stack_bytes: int
    static_bytes: int
    args: tuple[str, ...] = ()
    elf: bytes = field(default=b"", repr=False, compare=False)
    """The file that it came from, for a debugger's tools."""
    inputs: tuple[Path, ...] = field(default=(), repr=False, compare=False)
    """The files that the compiler read for it, which no output may replace."""

    def with_args(self, args: Sequence[str]) -> "Firmware":
        if any("\0" in arg for arg in args):
            raise InputError("a C program's argument cannot hold a NUL character")
        firmware = replace(self, args=tuple(args))
        if len(firmware.rom_image()) > MOST_BYTES:
            raise InputError(f"with its arguments the program exceeds the ROM's {format_size(MOST_BYTES)}")
        return firmware

    def rom_image(self) -> bytes:
        """With the arguments, in whole lines."""
        strings = b"".join(os.fsencode(arg) + b"\0" for arg in ("program", *self.args))
        image = self.rom + struct.pack("<2I", 1 + len(self.args), len(strings)) + strings
        return image.ljust(_in_lines(len(image)), b"\0")

    def rom_hex(self) -> str:
        """For `$readmemh`."""
        return "".join(f"{word:08x}\n" for (word,) in struct.iter_unpack("<I", self.rom_image()))

    @property
    def ram_bytes(self) -> int:
        """The stack and the static data, in whole lines."""
        return _in_lines(self.stack_bytes + self.static_bytes)


def _in_lines(count_bytes: int) -> int:
    return -(-count_bytes // LINE_BYTES) * LINE_BYTES


def read_elf(path: Path, name: str | None = None) -> Firmware:
    """Errors call it `name`, or else by its path."""
    name = name or str(path)
    try:
        with path.open("rb") as file:
            elf = file.read(MOST_ELF_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    try:
        return _firmware_in(elf)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _firmware_in(elf: bytes) -> Firmware:
    if len(elf) > MOST_ELF_BYTES:
        raise InputError(f"an ELF file may have {format_size(MOST_ELF_BYTES)} at most")
    contents, extents = _layout(elf)
    in_ram = [(start, end) for start, end in extents if start >= RAM_BASE]
    in_rom = [(address - ROM_BASE, data) for address, data in contents]
    if not in_ram or not in_rom or any(not 0 <= start < RAM_BASE - ROM_BASE for start, _ in in_rom):
        raise InputError(f"it is not linked for the system's memory: {_HOW_TO_BUILD}")
    rom_bytes = max(start + len(data) for start, data in in_rom)
    first, end = min(start for start, _ in in_ram), max(end for _, end in in_ram)
    for what, size in (("code and constants", rom_bytes), ("stack and static data", end - RAM_BASE)):
        if size > MOST_BYTES:
            raise InputError(f"its {what} take {size:,} bytes, and may take {format_size(MOST_BYTES)}")
    rom = bytearray(rom_bytes)
    for start, data in in_rom:
        rom[start : start + len(data)] = data
    if rom[6:8] != _MARK:
        raise InputError(f"it lacks the system's start-up code: {_HOW_TO_BUILD}")
    if (version := int.from_bytes(rom[4:6], "little")) != _VERSION:
        raise InputError(f"it is for version {version} of the system, and this wkheap has {_VERSION}")
    return Firmware(bytes(rom), first - RAM_BASE, end - first, elf=elf).with_args(())


def _layout(elf: bytes) -> tuple[list[tuple[int, bytes]], list[tuple[int, int]]]:
    """What is loaded at which address, and where each section starts and ends when the program runs."""
    try:
        from elftools.common.exceptions import ELFError
        from elftools.elf.elffile import ELFFile
    except ImportError:
        raise InputError("reading it needs pyelftools: install wkheap with its `soc` extra") from None
    try:
        file = ELFFile(io.BytesIO(elf))
        if (file["e_machine"], file.elfclass, file.little_endian) != ("EM_RISCV", 32, True):
            made_for = f"{file.elfclass}-bit {file.get_machine_arch()}"
            raise InputError(f"it is for {made_for}, not 32-bit RISC-V: {_HOW_TO_BUILD}")
        if file["e_type"] != "ET_EXEC":
            raise InputError(f"it is an object file or a library, not a program: {_HOW_TO_BUILD}")
        if file["e_flags"] & _COMPRESSED_OR_FLOATING:
            raise InputError("the CPU has no C, F or D extension: build with -march=rv32im -mabi=ilp32")
        segments = [each for each in file.iter_segments("PT_LOAD") if each["p_filesz"]]
        # Not from the segments, whose sizes in memory `strip` can spoil.
        sections = [
            each for each in file.iter_sections() if each["sh_flags"] & _ALLOCATED and each["sh_size"]
        ]
    except InputError:
        raise
    except (ELFError, OverflowError, ValueError):
        raise InputError("it is damaged or cut short, or not an ELF file") from None
    if any(each["p_offset"] + each["p_filesz"] > len(elf) for each in segments):
        raise InputError("the file is cut short")
    extents = [(each["sh_addr"], each["sh_addr"] + each["sh_size"]) for each in sections]
    return [(each["p_paddr"], each.data()) for each in segments], extents
