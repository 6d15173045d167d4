"""Count the instructions that a processor needs to code the pages of real runs: the cost of `wk-software`.

It compiles software_codec.c, runs it in an emulator, and checks every block and page against the model's.
It needs two packages that wkheap does not: `pip install ziglang unicorn`. It takes about 20 seconds.
"""

import argparse
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from figures import LABEL, Figures, report

from wkheap_sim import Config, open_app
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.analysis.held_out import HELD_OUT
from wkheap_sim.experiments.paper.measuring import PAPER_DESIGN, PAPER_KEYS
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import codecs
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.execution import execute
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory

CODEC = "wk-software"
SOURCE = Path(__file__).with_name("software_codec.c")
PAGE_BYTES = 256
PAGE_WORDS = PAGE_BYTES // WORD_BYTES
SAMPLE_PAGES = 200
"""Of each workload, in each direction."""

_RETURN, _INPUT, _OUTPUT, _STACK_TOP = 0x8000, 0x10000, 0x20000, 0x30000


class Processor(NamedTuple):
    target: Sequence[str]
    is_arm: bool


PROCESSORS = {
    "Cortex-M4": Processor(["-target", "thumb-freestanding-eabi", "-mcpu=cortex_m4"], True),
    "RV32IM": Processor(["-target", "riscv32-freestanding", "-mcpu=generic_rv32+m"], False),
}


def machine_code(function: str, processor: Processor) -> bytes:
    """To be loaded at address 0, and entered there."""
    zig = [sys.executable, "-m", "ziglang"]
    options = ["-O2", "-g0", "-ffreestanding", "-ffunction-sections", "-fomit-frame-pointer", "-fno-pic"]
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        unit, script, code = (Path(scratch, name) for name in ("unit.o", "link.ld", "code.bin"))
        script.write_text(
            f"SECTIONS {{ .text 0 : {{ *(.text.{function}) *(.rodata*) }}"
            " /DISCARD/ : { *(.text.* .ARM.ex* .eh_frame) } }"
        )
        subprocess.run([*zig, "cc", *processor.target, *options, "-c", SOURCE, "-o", unit], check=True)
        link: list[str | Path] = [
            "ld.lld",
            "--oformat=binary",
            "-e",
            function,
            "-T",
            script,
            unit,
            "-o",
            code,
        ]
        subprocess.run([*zig, *link], check=True)
        return code.read_bytes()


class Function:
    """One of the C file's, on an emulated processor."""

    def __init__(self, name: str, processor: Processor) -> None:
        import unicorn
        from unicorn import arm_const as arm
        from unicorn import riscv_const as riscv

        self._code, self._is_arm = machine_code(name, processor), processor.is_arm
        if processor.is_arm:
            self._cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
            self._registers = [
                getattr(arm, f"UC_ARM_REG_{each}") for each in ("R0", "R1", "R2", "R3", "SP", "LR")
            ]
        else:
            self._cpu = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
            self._registers = [
                getattr(riscv, f"UC_RISCV_REG_{each}") for each in ("A0", "A1", "A2", "A3", "SP", "RA")
            ]
        self._cpu.mem_map(0, _STACK_TOP)
        self._cpu.mem_write(0, self._code)
        self._cpu.hook_add(unicorn.UC_HOOK_BLOCK, self._count)
        self._instructions = 0

    def call(self, given: bytes, words: int) -> tuple[bytes, int, int]:
        """What it left in its output, what it returned, and how many instructions it took."""
        self._cpu.mem_write(_INPUT, given)
        self._cpu.mem_write(_OUTPUT, b"\xa5" * 2 * PAGE_BYTES)
        values = _INPUT, _OUTPUT, words, len(given), _STACK_TOP, _RETURN | self._is_arm
        for register, value in zip(self._registers, values, strict=True):
            self._cpu.reg_write(register, value)
        self._instructions = 0
        self._cpu.emu_start(int(self._is_arm), _RETURN)
        output = bytes(self._cpu.mem_read(_OUTPUT, 2 * PAGE_BYTES))
        return output, self._cpu.reg_read(self._registers[0]), self._instructions

    def _count(self, cpu: object, address: int, size_bytes: int, data: object) -> None:
        """Thumb has instructions of two lengths. One whose condition fails takes its cycle too."""
        end = min(address + size_bytes, len(self._code))
        while address < end:
            address += 2 if self._is_arm and self._code[address + 1] < 0xE8 else 4
            self._instructions += 1


class Traffic:
    """A `PageWatcher` that keeps the pages of a run as the engines see them."""

    def __init__(self, workload: str) -> None:
        self.written: list[bytes] = []
        self.read: list[bytes] = []
        app = open_app(bundled(workload))
        paper = Config(heap_bytes=app.heap_bytes, page_bytes=PAGE_BYTES, **PAPER_KEYS, **PAPER_DESIGN)
        config = replace(paper, codec=CODEC)
        execute(app.program, config, on_memory=self._follow)

    def _follow(self, memory: Memory) -> None:
        assert isinstance(memory, CompressedMemory)
        memory.controller.pager.watcher = self

    def stored(self, page: int, words: Sequence[int], live: bytes) -> None:
        kept = [word if is_live else 0 for word, is_live in zip(words, live, strict=True)] if live else words
        self.written.append(struct.pack(f"<{PAGE_WORDS}i", *kept))

    def fetched(self, page: int, words: Sequence[int], live: bytes) -> None:
        if any(words):
            self.read.append(struct.pack(f"<{PAGE_WORDS}i", *words))

    def freed(self, page: int) -> None: ...


def sample(pages: Sequence[bytes]) -> list[bytes]:
    return Random(0).sample(pages, min(SAMPLE_PAGES, len(pages)))


def measure(processor: Processor, runs: Sequence[Traffic]) -> list[float]:
    """For each direction the instructions of a call, and the mean of each word's."""
    model = codecs.get(CODEC, PAGE_BYTES)
    compress, decompress = (Function(each, processor) for each in ("compress", "decompress"))

    def to_compress(page: bytes) -> int:
        output, length_bytes, instructions = compress.call(page, PAGE_WORDS)
        if output[:length_bytes] != model.compress(page):
            raise SimulationError(f"the C code's block is not the model's, for {page.hex()}")
        return instructions

    def to_decompress(page: bytes) -> int:
        output, _, instructions = decompress.call(model.compress(page), PAGE_WORDS)
        if output[:PAGE_BYTES] != page:
            raise SimulationError(f"the C code misreads the block of {page.hex()}")
        return instructions

    written = [sample(run.written) for run in runs]
    # A page that is stored raw is never decompressed.
    read = [[page for page in sample(run.read) if len(model.compress(page)) < PAGE_BYTES] for run in runs]
    figures: list[float] = []
    for function, cost, samples in ((compress, to_compress, written), (decompress, to_decompress, read)):
        of_call = function.call(b"\0", 0)[2]
        of_page = fmean(fmean(map(cost, pages)) for pages in samples if pages)
        figures += [of_call, (of_page - of_call) / PAGE_WORDS]
    return figures


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    if missing := [name for name in ("ziglang", "unicorn") if not find_spec(name)]:
        raise InputError(f"run `pip install {' '.join(missing)}` first")
    runs = []
    for workload in options.workloads or HELD_OUT:
        console.progress(f"running {workload}")
        runs.append(Traffic(workload))
    if not any(run.read for run in runs):
        raise InputError("those workloads never decompress a page: name a larger one")
    rows = [[label, *measure(processor, runs)] for label, processor in PROCESSORS.items()]
    costs = [("compress: a call", "d"), ("a word", ".1f"), ("decompress: a call", "d"), ("a word", ".1f")]
    columns = [("processor", LABEL), *costs]
    note = f"Counted in an emulator, on pages of {PAGE_BYTES} bytes. Each workload has the same weight."
    yield "software-codec", Figures("Instructions of wk-software", columns, rows, [note])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"default: {', '.join(HELD_OUT)}")
    report(parser, tables)
