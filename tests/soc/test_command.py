"""`wkheap soc`, against the same sources on the host."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import needs
import wkheap_sim as wk
from wkheap_sim.reports.text import flatten
from wkheap_sim.runs import c_apps
from wkheap_sim.soc.programs import PROGRAMS

SOURCES = [Path(__file__).with_name("c") / name for name in ("tally.c", "mix.c")]
FLAT = ("--memory", "flat")


@pytest.fixture(scope="module")
def on_host(tmp_path_factory):
    program = tmp_path_factory.mktemp("host") / "tally"
    subprocess.run([needs.need(shutil.which("gcc"), "gcc"), "-DSCALE=7", *SOURCES, "-o", program], check=True)
    return lambda args, stdin=b"": subprocess.run([program, *args], input=stdin, capture_output=True)


def source(text):
    Path("main.c").write_text(text)
    return "main.c"


def result():
    return json.loads(Path("run.json").read_text())


@needs.soc
@pytest.mark.parametrize("memory", ["flat", "compressed"])
def test_streams_arguments_and_status_are_those_of_the_host(wkheap, on_host, memory):
    args, stdin = ["150", "echo", "42", "--heap é 'x'"], bytes(range(256)) + b"\r\nno end"
    options = ["--cflags", "-DSCALE=7 -O1", "--memory", memory, "--heap", "32K", "-q"]
    done, expected = wkheap("soc", *SOURCES, *options, "--", *args, stdin=stdin), on_host(args, stdin)
    assert (done.status, done.raw_out, done.err) == (42, expected.stdout, expected.stderr.decode())
    assert expected.returncode == 42 and expected.stdout.startswith(stdin)


@needs.soc
def test_the_result_has_every_key_of_run_and_the_summary_no_word_of_java(wkheap):
    done = wkheap("soc", *SOURCES, "--heap", "16K", "--stack", "2", "KiB", "--json", "run.json", "--", 200)
    ours, of_java = flatten(result()), flatten(wk.run("inventory").to_dict())
    assert done.status == 0 and set(ours) > set(of_java)
    assert (ours["backend"], ours["simulator"], ours["status"], ours["args"]) == (
        "rtl",
        "verilator",
        "ok",
        ["200"],
    )
    assert [ours[key] for key in ("bytecodes", "gc.count", "cycles.gc", "allocated_bytes")] == [None] * 4
    assert ours["cycles.total"] == ours["cycles.processor"] + ours["cycles.stall"]
    assert ours["soc.sram_bytes"] == 16384 + 2048 + ours["soc.static_bytes"]
    assert 0 < ours["soc.stack_used_bytes"] < ours["soc.stack_bytes"] == 2048
    assert ours["engine.pages_compressed"] > 0 and ours["config.max_cycles"] == c_apps.MAX_CYCLES
    assert f"{ours['cycles.total']:,}" in done.err and "all SRAM" in done.err
    assert not any(word in done.err for word in ("bytecode", "collection", "gc", "None"))


@needs.soc
def test_an_elf_file_is_known_by_its_contents_and_runs_as_its_sources_do(wkheap):
    app = wk.open_c_app(SOURCES, args=["20"])
    Path("firmware").write_bytes(app.firmware.elf)
    expected = wk.run_soc(app, wk.Config(memory="flat")).to_dict()
    assert wkheap("soc", "firmware", *FLAT, "--json", "run.json", "--", 20).status == 0
    assert [result()[key] for key in ("cycles", "output_sha256")] == [
        expected["cycles"],
        expected["output_sha256"],
    ]
    assert result()["soc"] == expected["soc"] | {"allocator": None}
    assert wkheap("soc", "firmware", "--stack", "4K").err.endswith("linked already: leave out --stack\n")
    assert "name it alone" in wkheap("soc", SOURCES[0], "firmware").err
    os.rename("firmware", "packets")
    assert "write ./packets for yours, or workload:packets" in wkheap("soc", "packets").err


@needs.soc
@pytest.mark.parametrize(
    ("body", "status", "failure", "ending", "said"),
    [
        ("return 137;", 137, None, "failed", ""),
        ("abort();", 134, "abort", "failed", "aborted"),
        ("__builtin_trap();", 132, "illegal_instruction", "failed", "trap"),
        (
            "for (;;);",
            124,
            "cycle_limit",
            "cycle_limit",
            "50,000 cycles: if it is not endless, raise --max-cycles",
        ),
        ("void *volatile p = malloc(1 << 20); return p ? 0 : 3;", 3, None, "out_of_memory", ""),
        ("void *volatile p = malloc(1 << 20); return p ? 3 : 0;", 0, None, "ok", ""),
    ],
)
def test_each_way_to_end_has_its_status_and_is_told_even_when_quiet(
    wkheap, body, status, failure, ending, said
):
    file = source(f"#include <stdlib.h>\nint main(void) {{ {body} }}")
    done = wkheap("soc", file, *FLAT, "--max-cycles", "50K", "--json", "run.json", "-q")
    assert (done.status, result()["failure"], result()["status"]) == (status, failure, ending)
    assert said in done.err and done.err.count("\n") == bool(said)
    assert result()["ran_out_of_memory"] == ("malloc" in body)


@needs.soc
def test_a_refused_write_is_out_of_memory_in_the_words_of_c(wkheap):
    fill = (
        "for (unsigned n = 0, x = 1; n < 8192; n++) ((volatile unsigned *)0x20000000)[n] = x = x * 69069 + 1;"
    )
    done = wkheap("soc", source(f"int main(void) {{ {fill} }}"), "--heap", "16K", "--json", "run.json")
    assert (done.status, result()["status"], result()["failure"]) == (137, "out_of_memory", "refused_write")
    assert "java" not in done.err + Path("run.json").read_text()


@needs.soc
def test_an_endless_program_has_a_limit_that_nobody_set(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = wk.open_c_app(source("int main(void) { for (;;); }"))
    assert app.max_cycles == c_apps.MAX_CYCLES
    run = wk.run_soc(c_apps.CApp(**vars(app) | {"max_cycles": 9000}), wk.Config(memory="flat"))
    assert (run.exit_status, run.ending) == (124, "was stopped at the limit of 9,000 cycles")


@needs.soc
@pytest.mark.parametrize("command", [("soc", *FLAT), ("sweep", *FLAT, "-j", 1, "-o", "out")])
def test_a_limit_of_0_is_none_as_for_java(wkheap, monkeypatch, command):
    opened = wk.open_c_app
    monkeypatch.setattr(wk, "open_c_app", lambda *a, **k: replace(opened(*a, **k), max_cycles=100))
    file = source("int main(void) {}")
    assert "limit of 100 cycles" in wkheap(*command, file).err
    for lifted in ("--max-cycles", 0), ("--set", "max_cycles=0"):
        assert wkheap(*command, file, *lifted).status == 0


@needs.soc
def test_using_a_null_from_malloc_is_out_of_memory(wkheap):
    file = source("#include <stdlib.h>\nint main(void) { *(volatile int *)malloc(1 << 20) = 1; }")
    assert wkheap("soc", file, *FLAT, "--json", "run.json").status == 139
    assert (result()["status"], result()["failure"]) == ("out_of_memory", "bad_address")


@needs.soc
def test_a_stack_that_overflows_names_its_option(wkheap):
    done = wkheap("soc", source("int main(void) { volatile char a[99999]; a[0] = 1; }"), *FLAT, "-q")
    assert done.status == 139 and done.err.endswith("16,384 bytes: raise --stack\n")


@needs.soc
@pytest.mark.parametrize("use", ['#include "é 1.h"', r'__asm__(".pushsection .rodata\n.incbin \"é 1.h\"");'])
def test_no_output_replaces_a_file_that_the_program_includes(wkheap, use):
    Path("é 1.h").write_text("int x;\n")
    done = wkheap("soc", source(f"{use}\nint main(void) {{}}"), *FLAT, "--json", "é 1.h")
    assert done.status == 2 and "it is an input" in done.err and Path("é 1.h").read_text() == "int x;\n"


@needs.soc
def test_utf_16_is_named_as_the_cause(wkheap):
    Path("wide.c").write_text("int main(void) {}", encoding="utf-16")
    assert wkheap("soc", "wide.c").err == "wkheap: wide.c is UTF-16 text: save it as UTF-8\n"


@needs.soc
def test_a_compile_error_shows_the_compilers_words_and_then_one_line(wkheap):
    done = wkheap("soc", source("int main(void) { return missing; }"), "-q", "--json", "run.json")
    *compilers, ours = done.err.splitlines()
    assert done.status == 2 and ours.startswith("wkheap: cannot compile main.c: ")
    assert any("return missing;" in line for line in compilers) and not Path("run.json").exists()


@needs.soc
def test_the_port_trace_has_the_transfers_that_the_result_counts(wkheap):
    wkheap("soc", *SOURCES, "--heap", "16K", "--port-trace", "trace", "--json", "run.json", "--", 60)
    kinds = [line.split()[1][0] for line in Path("trace").read_text().splitlines() if line[0].isdigit()]
    counted = result()["controller"]
    assert (kinds.count("R"), kinds.count("W")) == (counted["reads"], counted["writes"]) > (0, 0)


@needs.soc
def test_a_bundled_program_brings_its_heap_and_stack_whatever_folder_has_its_name(wkheap):
    Path("sensor-log").mkdir()
    app, bundled = wk.open_c_app("Sensor_Log"), PROGRAMS["sensor-log"]
    assert (app.name, app.firmware.stack_bytes) == ("sensor-log", bundled.stack_bytes)
    wkheap("soc", "sensor-log", *FLAT, "--max-cycles", 1000, "--malloc", "picolibc", "--json", "run.json")
    assert (result()["heap_bytes"], result()["soc"]["allocator"]) == (bundled.heap_bytes, "picolibc")


def test_the_bundled_programs_are_listed_apart_from_the_java_ones(wkheap):
    listed = {line.split()[0] for line in wkheap("workloads").out.splitlines() if "in C" in line}
    assert listed == set(PROGRAMS) and not listed & set(wk.WORKLOADS)


@needs.soc
def test_a_missing_compiler_is_named_by_the_command_and_by_doctor(wkheap, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = wkheap("soc", *SOURCES)
    assert done.status == 2 and done.err.count("\n") == 1 and "apt install gcc-riscv64" in done.err
    done = wkheap("doctor")
    assert done.status == 0 and "RISC-V GCC: riscv64-unknown-elf-gcc is not on the PATH" in done.out


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("soc mian.c", "did you mean 'main.c'?"),
        ("soc ducktape", "did you mean 'duktape'?"),
        ("soc .", "is a folder"),
        ("soc inventory", "which `wkheap run` takes"),
        ("soc main.c 5", "unexpected '5': the program's arguments go after --"),
        ("soc main.c -DN=5", "the compiler's options go in --cflags"),
        ("soc main.c --stack big", "'big' is not a size"),
        ("soc main.c --malloc other", "choose from wkheap, picolibc"),
        ("soc main.c --cflags 'open", "no closing quotation"),
        ("soc main.c --codec lz4", "has no RTL"),
        ("main.c", "did you mean `wkheap soc main.c`?"),
        ("run main.c", "use `wkheap soc`"),
        ("run workload:duktape", "use `wkheap soc`"),
        ("replay main.c", "use `wkheap soc`"),
        ("check packets", "use `wkheap soc`"),
        ("film main.c -o film.gif", "use `wkheap soc`"),
        ("paper main.c -o out", "use `wkheap soc`"),
        ("fair main.c -o out", "use `wkheap soc`"),
        ("compare inventory --stack 4K", "--stack is for a C program"),
        ("compare inventory 5", "unexpected '5'"),
        ("sweep main.c --seconds 1 -o out", "--seconds is for a Java program"),
    ],
)
def test_a_mistake_gets_one_line(wkheap, command, said):
    source("int main(void) { return 0; }")
    done = wkheap(*command.split())
    assert done.status == 2 and said in done.err and done.err.count("\n") == 1
    assert os.listdir() == ["main.c"]


@needs.soc
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("soc main.c --json main.c", "it is an input"),
        ("soc main.c --waves main.c", "it is an input"),
        ("compare main.c --fair", "--fair needs Java"),
        ("sweep inventory main.c --fair -o out", "--fair needs Java"),
        ("compare main.c --backend model", "on the RTL alone"),
        ("compare main.c --codec bdi", "on the RTL alone"),
        ("sweep main.c --simulator icarus -o out", "on Verilator alone"),
    ],
)
def test_so_does_one_that_shows_once_the_program_is_compiled(wkheap, command, said):
    test_a_mistake_gets_one_line(wkheap, command, said)


def test_a_java_run_loads_nothing_of_the_system():
    script = (
        "import sys; from wkheap_sim.cli import main; main(['run', 'inventory', '-q']);"
        " import wkheap_sim.experiments.sweep.measuring; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "wkheap_sim.runs.c_apps" in loaded
    assert [name for name in loaded if name.startswith(("wkheap_sim.soc", "elftools"))] == []
