"""The system on the board, short of synthesis: its top level on Icarus, its folder and its refusals."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

import needs
import wkheap_sim as wk
from needs import need
from wkheap_sim.cli import main
from wkheap_sim.cosim.simulators import obstacle, tool_path
from wkheap_sim.flows.board.routing import DoesNotFit, Target
from wkheap_sim.flows.board.system.design import create_design
from wkheap_sim.flows.board.system.rom import holds_rom
from wkheap_sim.flows.board.system.simulation import check_in_simulation, expect, watch
from wkheap_sim.flows.synthesis.devices import Area
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.soc.design import cpu_path

CONFIG = wk.Config(heap_bytes=8 << 10)
CLOCK_HZ, MAX_CYCLES = 25_000_000, 5000
PROGRAM = r"""
#include <stdio.h>
#include "system.h"

int main(int argc, char **argv) {
    volatile char *heap = (char *)HEAP_BASE;
    heap[5] = argv[1][0];
    putchar(heap[5]);
    fputc(getchar() == EOF ? 0xE9 : '?', stderr);
    switch (heap[5]) {
    case 'f': return 45;
    case 'l': for (;;) putchar('.');
    case 's': for (;;) {}
    case 'c': putchar(SYSTEM_REGISTERS->cycles_low >> 4); break;
    case 'r': HEAP_REGISTERS->reserved_bytes = 8192; heap[1024] = 1;
    }
    return 0;
}
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    need(obstacle("icarus", through_cocotb=False) is None, "icarus")
    path = tmp_path_factory.mktemp("board") / "tiny.c"
    path.write_text(PROGRAM)
    return path


@pytest.fixture(scope="module")
def case(source):
    """For the program's argument: a design with a fast UART, and what it should do."""
    firmware = wk.open_c_app(source, stack_bytes=512, args=["p"]).firmware
    design = create_design(firmware, find_core(CONFIG, "memory"), CLOCK_HZ, CLOCK_HZ // 8)

    def make(argument, max_cycles=MAX_CYCLES):
        chosen = firmware.with_args([argument])
        rom_hex = design.rom_hex.replace(firmware.rom_hex(), chosen.rom_hex())
        return replace(design, rom_hex=rom_hex), expect(chosen, CONFIG, max_cycles)

    return make


def check(design, expected, max_cycles=MAX_CYCLES):
    return check_in_simulation(design, "icarus", expected, max_cycles)


def spoilt(design, right, wrong):
    top = design.verilog["wkheap_ulx3s.v"]
    assert right in top
    return replace(design, verilog=design.verilog | {"wkheap_ulx3s.v": top.replace(right, wrong)})


@needs.soc
def test_the_button_runs_the_program_again_and_the_leds_show_its_status(case):
    seen = watch(case("f")[0], "icarus", ["+restart"])
    assert (seen.sent, seen.leds) == (b"f\xe9" * 2, {0, 3, 5, 6})


@needs.soc
@pytest.mark.parametrize(
    ("argument", "max_cycles", "output", "status", "limit"),
    [
        ("p", MAX_CYCLES, b"p\xe9", 0, None),
        ("s", MAX_CYCLES, b"s\xe9", None, "had not ended after 5,000 cycles"),
        ("l", 400, b"l\xe9...", None, "sends no more in 400 cycles"),
        ("c", MAX_CYCLES, b"c\xe9", None, "reads the clock"),
    ],
)
def test_the_pins_agree_as_far_as_the_check_says(case, argument, max_cycles, output, status, limit):
    agreed = check(*case(argument), max_cycles)
    assert (agreed.output, agreed.exit_status) == (output, status)
    assert limit in agreed.limit if limit else agreed.limit is None


@needs.soc
def test_a_refused_write_is_reported_on_the_pins(case):
    agreed = check(*case("r", 10**5), 10**5)
    assert agreed.output.endswith(b"no room for a write to 0x20000400\n") and agreed.exit_status == 137


@needs.soc
@pytest.mark.parametrize(
    ("argument", "right", "wrong", "complaint"),
    [
        ("p", "exit_status == 0,", "1'b0,", r"lit the LEDs \[\], but the program exits with 0"),
        ("c", ".input_valid(1'b0)", ".input_valid(1'b1)", r"sent b'\?.* from byte 1 on"),
        ("l", ".uart_tx(uart_tx)", ".uart_tx()", "uart_tx is z"),
        ("s", ".reset(!age[7])", ".reset(1'b1)", "sent b'' from byte 0 on"),
    ],
)
def test_a_wrong_top_level_is_found(case, argument, right, wrong, complaint):
    design, expected = case(argument)
    with pytest.raises(wk.SimulationError, match=complaint):
        check(spoilt(design, right, wrong), expected, 400)


@needs.soc
def test_the_folder_runs_by_itself_at_the_boards_baud_rate_and_keeps_edits(source, tmp_path):
    out = tmp_path / "my board"
    words = ["bitstream", str(source), "--out", str(out), "--heap", "8K", "--sources-only", "--", "p"]
    assert main(words) == 0
    assert (out / "VexRiscv.v").read_bytes() == cpu_path().read_bytes()
    assert "MIT License" in (out / "VexRiscv.LICENSE").read_text()
    assert ".BIT_CYCLES(217)" in (out / "wkheap_ulx3s.v").read_text()
    assert 'LOCATE COMP "button" SITE "R1";' in (out / "wkheap_ulx3s.lpf").read_text()

    fusesoc = ["-m", "fusesoc.main", "--cores-root", out, "run", "--target", "sim", "wkheap_ulx3s"]
    environment = os.environ | {"PATH": tool_path("icarus"), "MAKEFLAGS": ""}
    done = subprocess.run([sys.executable, *fusesoc], cwd=tmp_path, env=environment, capture_output=True)
    assert b"p\xe9" in done.stdout, done.stderr

    gcc = ["riscv64-unknown-elf-gcc", "--specs=picolibc.specs", "-march=rv32im", "-mabi=ilp32", "-Iruntime"]
    gcc += ["-nostartfiles", "-Truntime/system.ld", source, *out.glob("runtime/*.c")]
    subprocess.run(gcc, cwd=out, check=True)
    copied = wk.open_c_app(out / "a.out", args=["f"])
    assert expect(copied.firmware, CONFIG, 10**5)[:2] == (b"f\xe9", 45)

    wk.export_system(out, CONFIG, app=copied)  # It replaces what it wrote,
    with (out / "runtime/system.ld").open("a") as script:
        script.write("/* mine */\n")
    with pytest.raises(wk.InputError, match=r"system\.ld: it has been edited"):  # but not an edit.
        wk.export_system(out, CONFIG, app=copied)


@needs.soc
@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--heap", "128K"], "does not fit the 25F: it needs at least"),
        (["--heap", "32K", "--fpga", "12f"], "block RAMs of 32; it should fit --fpga 25F"),
        (["--stack", "1M", "--fpga", "85F"], "no ULX3S has a part that it fits"),
        (["--set", "memory=flat"], "memory cannot be flat"),
    ],
)
def test_a_system_that_cannot_be_built_is_refused_at_once(source, tmp_path, capsys, options, complaint):
    assert main(["bitstream", str(source), "--out", str(tmp_path / "out"), *options]) == 2
    said = capsys.readouterr().err
    assert complaint in said and said.count("\n") == 1 and not (tmp_path / "out").exists()


@pytest.mark.parametrize("words", [["--stack", "1K"], ["--sources-only"], ["stock", "a.c"], ["--", "a"]])
def test_the_self_test_takes_no_option_of_a_c_program(tmp_path, capsys, words):
    assert main(["bitstream", "--out", str(tmp_path), *words]) == 2
    assert "is not a C program" in capsys.readouterr().err


def test_a_12f_is_held_to_its_data_sheet_but_for_the_self_test():
    needed = Area(luts=13_000, flip_flops=0, block_rams=33, multipliers=0)
    with pytest.raises(DoesNotFit, match=r"13,000 LUT4 of 12,000 and 33 block RAMs of 32; .* 25F"):
        Target("12F", "it").check_fit(needed)
    Target("12F", "it", may_overfill=True).check_fit(needed)
    with pytest.raises(DoesNotFit, match="45F"):
        Target("12F", "it", may_overfill=True).check_fit(needed._replace(block_rams=57))


def test_a_rom_is_found_in_block_rams_only_if_every_bit_is_in_its_place():
    rom = Random(0).randbytes(4 * 2048)

    def config(data):
        """Four blocks, each with one byte of every word."""
        blocks = (" ".join(f"{byte:03x}" for byte in data[lane::4]) for lane in range(4))
        return "".join(f".bram_init {number}\n{block}\n\n" for number, block in enumerate(blocks, 3))

    assert holds_rom(config(rom), rom)
    for wrong in (bytes(len(rom)), rom[4:] + rom[:4], rom[:-1] + bytes([rom[-1] ^ 1])):
        assert not holds_rom(config(wrong), rom)
    assert not holds_rom("", rom)
