"""What `wkheap verilog` writes, as files: their text, their names, FuseSoC's targets and the manual."""

import ast
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

import pytest

from wkheap_hdl.export.cores import exported_cores
from wkheap_hdl.export.names import memory_design_name
from wkheap_hdl.export.verilog import to_netlist, to_verilog
from wkheap_sim import Config, InputError, export_verilog
from wkheap_sim.cli import main
from wkheap_sim.support.generated import is_own, sealed
from wkheap_vm import codecs
from wkheap_vm.codecs import with_rtl
from wkheap_vm.controller.config import ControllerConfig

ROOT = Path(__file__).resolve().parents[2]
PAGES = ROOT / "docs/reference/cores"
CONFIG = Config(codec="wk", page_bytes=512)
NAME = "wkheap_wk_512"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verilog")
    export_verilog(folder, CONFIG)
    return folder


def texts(folder):
    return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.*")}


def fusesoc(folder, target):
    command = ["--cores-root", folder, "run", "--target", target, f"wkheap:cores:{NAME}"]
    return [sys.executable, "-m", "fusesoc.main", *command]


def test_the_text_has_no_path(folder):
    for text in texts(folder).values():
        assert not re.search(rf"{re.escape(str(ROOT))}|/workspace|site-packages|\.py\b|(?m:^module \\)", text)


def test_a_later_export_knows_each_file_for_its_own(folder):
    assert [name for name in texts(folder) if not is_own(folder / name)] == []


def test_another_process_writes_the_same_text(folder, tmp_path):
    options = ["--out", tmp_path, "--codec", "WK", "--set", "page_bytes=0.5k"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-m", "wkheap_sim", "verilog", *options], env=environment, check=True)
    assert texts(tmp_path) == texts(folder)


@pytest.mark.parametrize("choice", [{}, {"AMARANTH_USE_YOSYS": "system", "YOSYS": "other-yosys"}])
def test_another_yosys_is_not_used_and_the_environment_stays(folder, tmp_path, monkeypatch, choice):
    for name in ("yosys", "other-yosys"):
        (tmp_path / name).write_text("#!/bin/sh\necho Yosys 0.99\n")
        (tmp_path / name).chmod(0o755)
    for name, value in (choice | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}).items():
        monkeypatch.setenv(name, value)
    before, core = dict(os.environ), exported_cores(CONFIG)[0]
    path = folder / f"{core.module_name}.v"
    assert sealed(path, to_verilog(core)) == path.read_text()
    assert os.environ == before


def test_no_signal_is_named_by_bytecode_that_differs_between_pythons():
    """In `a, b = f(), g()`, Amaranth names what `g` makes after `b` up to Python 3.12, and later may not."""
    last_calls = [
        (path.name, ast.unparse(node.value.elts[-1]))
        for path in (ROOT / "hdl").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple) and node.value.elts
    ]
    makers = [each for each in last_calls if re.match(r"Signal\b|Memory\(|\w+\.\w+_port\(", each[1])]
    assert makers and [each for each in makers if "name=" not in each[1]] == []


def test_every_file_and_module_starts_with_the_name(folder):
    modules = [
        name for text in texts(folder).values() for name in re.findall(r"(?m)^module (\S+?) ?[(;]", text)
    ]
    assert len(set(modules)) == len(modules) > len(texts(folder))
    assert all(name.startswith(f"{NAME}_") for name in modules)
    assert all(path.name.startswith(NAME) for path in texts(folder))


def test_keys_that_the_name_leaves_out_do_not_change_the_hardware():
    base = Config(codec="wk-direct", page_bytes=64, heap_bytes=16384)
    doubled = {key.name: 2 * value for key in fields(base) if type(value := getattr(base, key.name)) is int}
    unnamed = {
        key: value
        for key, value in doubled.items()
        if memory_design_name(replace(base, **{key: value})) == memory_design_name(base)
    }
    assert 10 < len(unnamed) < len(doubled) - 5

    def hardware(config):
        parts = [to_netlist(core) for core in exported_cores(config) if not core.role.startswith("memory")]
        return parts, ControllerConfig.of(config)

    assert hardware(base) == hardware(replace(base, **unnamed))


@pytest.mark.parametrize("name", ["", "1st", "a b", "../up", "x;y", "zäh", "x\n", "n" * 101])
def test_a_name_that_verilog_cannot_take_is_refused(name, tmp_path):
    with pytest.raises(InputError, match="cannot start a Verilog name"):
        export_verilog(tmp_path / "out", name=name)
    assert not list(tmp_path.iterdir())


def test_a_heap_beyond_the_stores_still_gets_the_other_cores(folder, run_with, tmp_path, caplog):
    files = export_verilog(tmp_path, replace(CONFIG, heap_bytes=8 << 20), name=NAME)
    assert "Leaving out page-store, since" in caplog.text and caplog.text.count("4 MiB") == 2
    assert "Leaving out memory and memory-axi, since the memory's RTL needs" in caplog.text
    cores = [path for path in files if path.parent == tmp_path and path.suffix == ".v"]
    assert [path.stem.removeprefix(NAME) for path in cores] == ["_compressor", "_decompressor", "_alb"]
    assert all(path.read_text() == (folder / path.name).read_text() for path in cores)
    status, said = run_with("icarus", *fusesoc(tmp_path, "sim"), cwd=tmp_path)
    assert status == 0 and "PASS" in said, said


def test_a_codec_without_rtl_is_refused(tmp_path):
    with pytest.raises(InputError, match="'zero-word' has no RTL: choose from wk, "):
        export_verilog(tmp_path / "out", Config(codec="zero-word"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("target", "simulator", "right", "wrong", "complaint"),
    [
        ("lint", "verilator", "assign rst = ~ aresetn;", "", "UNDRIVEN"),
        ("sim", "icarus", "(s_axis_tuser)", "(s_axis_tlast)", "FATAL"),
    ],
)
def test_a_fusesoc_target_passes_and_can_fail(
    target, simulator, right, wrong, complaint, folder, run_with, tmp_path
):
    status, said = run_with(simulator, *fusesoc(folder, target), cwd=tmp_path)
    assert status == 0 and "%Warning" not in said and ("PASS" in said) == (target == "sim"), said
    spoilt = shutil.copytree(folder, tmp_path / "spoilt")
    source = spoilt / f"{NAME}_compressor.v"
    source.write_text(source.read_text().replace(right, wrong))
    status, said = run_with(simulator, *fusesoc(spoilt, target), cwd=spoilt)
    assert status != 0 and complaint in said, said


@pytest.mark.parametrize("core", exported_cores(CONFIG), ids=lambda core: core.role)
def test_a_core_s_page_names_its_ports_and_its_example_compiles(core, folder, run_with, tmp_path):
    page = (PAGES / f"{core.role}.md").read_text()
    assert [port.name for port in core.ports if f"`{port.name}`" not in page] == []
    example = "".join(re.findall(r"```verilog\n(.*?)```", page, re.DOTALL))
    assert core.module_name in example
    (tmp_path / "example.v").write_text(example)
    files = (*(folder / f"{each.module_name}.v" for each in (core, *core.uses)), tmp_path / "example.v")
    status, said = run_with("verilator", "verilator", "--lint-only", *files)
    assert status == 0, said


@pytest.mark.parametrize("name", with_rtl())
def test_the_manual_has_the_longest_blocks_of_the_models(name):
    assert f" {codecs.get(name, 512).max_block_bytes} with `{name}`" in (PAGES / "compressor.md").read_text()


def test_the_manual_lists_the_waivers(folder):
    waived = set(re.findall(r"lint_off (\w+)", "".join(texts(folder).values())))
    manual = (ROOT / "docs/reference/cores.md").read_text()
    assert waived and all(f"`{warning}`" in manual for warning in waived)


def test_the_timing_diagrams_are_current(tmp_path):
    command = [sys.executable, "tools/draw_timing.py"]
    subprocess.run([*command, "--out", tmp_path], cwd=ROOT, check=True)
    kept = {path.name: path.read_bytes() for path in PAGES.glob("*.svg")}
    drawn = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert drawn.keys() == kept.keys() and all(map(is_own, tmp_path.iterdir()))
    assert [name for name in drawn if drawn[name] != kept[name]] == [], f"run {shlex.join(command)}"


def test_the_manual_s_options_give_its_names(monkeypatch, tmp_path):
    rows = re.findall(r"(?m)^\| `(--.*?)` \| `(\w+)`", (ROOT / "docs/reference/cores.md").read_text())
    assert len(rows) >= 3
    monkeypatch.setattr("wkheap_hdl.export.verilog.to_verilog", lambda _: "")  # Only the names matter here.
    for options, name in rows:
        assert main(["verilog", "--out", str(tmp_path), *shlex.split(options)]) == 0
        assert (tmp_path / f"{name}_compressor.v").exists()
