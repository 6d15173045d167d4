"""The manual's lines for FuseSoC and LiteX, run as they stand there."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import manual
import needs
from wkheap_sim import Config, export_verilog
from wkheap_vm.controller.codes import Register

PAGE = "docs/guide/verilog.md"
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """With the manual's export in `cores`."""
    folder = tmp_path_factory.mktemp("design")
    export_verilog(folder / "cores", Config(codec="wk", page_bytes=512))
    return folder


def block(page, language):
    (text,) = (text for kind, text in manual.blocks(page) if kind == language)
    return text


def test_a_core_that_depends_on_the_export_gets_the_memory(folder, run_with, tmp_path):
    (tmp_path / "big_ram.v").write_text(block("docs/reference/cores/memory.md", "verilog"))
    core = block(PAGE, "yaml")
    roots = ["--cores-root", folder / "cores", "--cores-root", "."]
    for text, builds in ((core, True), (re.sub(r" *depend:.*\n", "", core), False)):
        (tmp_path / "big_ram.core").write_text(text)
        command = [sys.executable, "-m", "fusesoc.main", *roots, "run", "--clean", "::big_ram"]
        status, said = run_with("verilator", *command, cwd=tmp_path)
        assert (status == 0, "wkheap_wk_512_cache5_buffer1_memory'" not in said) == (builds, builds), said


@needs.soc
def test_a_litex_system_uses_the_memory_and_sees_a_refused_write(folder, run_with):
    (folder / "heap.py").write_text(block(PAGE, "python"))
    # In a process of its own, since LiteX sets up logging and numbers its signals for a whole process.
    built = subprocess.run(
        [sys.executable, HERE / "litex_system.py"], cwd=folder, capture_output=True, text=True
    )
    assert built.returncode == 0, built.stderr
    compiler = ["riscv64-unknown-elf-gcc", "-march=rv32im", "-misa-spec=2.2", "-mabi=ilp32", "-Os"]
    compiler += ["-nostdlib", "-ffreestanding", "-I.", "-Wl,-Ttext=0"]
    compiler += [f"-D{register.name}={register.value}" for register in Register]
    subprocess.run([*compiler, HERE / "litex_program.c", "-o", "rom.elf"], cwd=folder, check=True)
    subprocess.run(["riscv64-unknown-elf-objcopy", "-Obinary", "rom.elf", "rom.bin"], cwd=folder, check=True)
    rom = (folder / "rom.bin").read_bytes()
    words = [rom[at : at + 4][::-1].hex() for at in range(0, len(rom), 4)]
    (folder / "top_rom.init").write_text("\n".join(words))

    status, said = run_with("icarus", "iverilog", "-csources.txt", HERE / "litex_bench.v", cwd=folder)
    assert status == 0 and "expects" not in said, said  # That would be a port of the wrong width.
    _, said = run_with("icarus", "vvp", "-n", "a.out", cwd=folder)
    reported = [int(word, 16) for word in re.findall(r"report (\w+)", said)]
    version, wrong_words, decompressions, quiet, *refusal = reported
    assert (version, wrong_words, quiet) == (0x574D0001, 0, 0) and decompressions > 0
    interrupt, pending, refusals, bus_errors = refusal
    assert (interrupt, pending, refusals, bus_errors) == (1, 0b11, 1, 0)
