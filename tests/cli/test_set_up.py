"""What `make` sets up, with small shell scripts standing in for pip and micromamba."""

import importlib.util
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from wkheap_sim import InputError
from wkheap_sim.runs.backends import Backend

ROOT = Path(__file__).resolve().parents[2]


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def copy_tool(name, root):
    path = root / "tools" / name
    path.parent.mkdir()
    path.write_bytes((ROOT / "tools" / name).read_bytes())
    return path


def test_a_failed_install_is_repaired_and_a_finished_one_is_not_repeated(tmp_path):
    tool = copy_tool("bootstrap.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text("one")
    script(tmp_path / ".venv/bin/pip", 'echo "$0"')
    script(tmp_path / ".venv/bin/python", 'echo "$*" >> calls; test -e online')

    def bootstrap():
        status = subprocess.run([sys.executable, tool], capture_output=True).returncode
        return status, ["--force-reinstall" in call for call in (tmp_path / "calls").read_text().splitlines()]

    assert bootstrap() == (1, [False])
    (tmp_path / "online").touch()
    assert bootstrap() == (0, [False, True])
    assert bootstrap() == (0, [False, True])
    (tmp_path / "pyproject.toml").write_text("two")
    assert bootstrap() == (0, [False, True, False])


@pytest.fixture
def getter(tmp_path, monkeypatch):
    """tools/get_simulator.py in an empty checkout, on a machine with a compiler and no simulator."""
    spec = importlib.util.spec_from_file_location("getter", copy_tool("get_simulator.py", tmp_path))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.cocotb_obstacle = lambda: None
    module.LINK, module.fallback = tmp_path / "link", "amaranth"
    module.choose_backend = lambda *_: Backend("verilator" if module.LINK.exists() else module.fallback)
    for tool in ("g++", "make", "perl"):
        script(tmp_path / "bin" / tool, "")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("MAMBA_EXE", raising=False)
    monkeypatch.delenv("CONDA_EXE", raising=False)
    return module


def micromamba(root, status):
    body = f'PATH=/bin:/usr/bin; echo "$*"; mkdir "$4" "$4/bin" && touch "$4/bin/verilator" && exit {status}'
    script(root / "bin/micromamba", body)


def test_without_an_installer_one_line_names_the_fallback(getter, capsys):
    getter.main("")
    (line,) = capsys.readouterr().out.splitlines()
    assert "Amaranth" in line and "micromamba" in line
    with pytest.raises(InputError, match="no usable Verilator"):
        getter.main("verilator")


def test_a_failed_download_falls_back_and_is_tried_afresh(getter, tmp_path, capsys):
    micromamba(tmp_path, 1)
    getter.main("")
    assert "Using Amaranth" in capsys.readouterr().out and not getter.LINK.exists()
    micromamba(tmp_path, 0)
    getter.main("")
    assert "Using" not in capsys.readouterr().out
    assert getter.LINK.resolve() == tmp_path / ".tools/verilator/bin/verilator"
    assert "--override-channels --channel conda-forge" in getter.LOG.read_text()


def test_with_icarus_nothing_is_installed_unless_asked_for(getter, tmp_path, capsys):
    micromamba(tmp_path, 0)
    getter.fallback = "icarus"
    getter.main("")
    assert "Using Icarus" in capsys.readouterr().out and not getter.TOOLS.exists()
    getter.main("verilator")
    assert getter.LINK.exists()


def test_without_cocotb_verilator_is_not_downloaded(getter, tmp_path, capsys):
    micromamba(tmp_path, 0)
    getter.cocotb_obstacle = lambda: "cocotb is not installed"
    getter.main("")
    (line,) = capsys.readouterr().out.splitlines()
    assert "Amaranth" in line and "cocotb is not installed" in line
    with pytest.raises(InputError, match="cannot use verilator: cocotb"):
        getter.main("verilator")
    assert not getter.TOOLS.exists()


def test_every_dependency_of_a_user_has_a_lowest_version():
    lowest = runpy.run_path(str(ROOT / "tools/check_lowest.py"))["lowest_versions"]
    project = """[project]
        dependencies = ["a[x]<3,>=2.1; python_version < '4'"]
        optional-dependencies = {cluster = ["b==1.*"], synth = ["c>=1"], dev = ["d"]}"""
    assert list(lowest(project)) == ["a==2.1", "b==1.*", "c==1"]
    with pytest.raises(SystemExit, match="no lowest version of c"):
        list(lowest(project.replace("c>=1", "c")))
    assert list(lowest((ROOT / "pyproject.toml").read_text()))


def test_the_install_check_sees_a_missing_file_and_a_stray_one():
    faults = runpy.run_path(str(ROOT / "tools/check_install.py"))["content_faults"]
    needed = [fault.removesuffix(" is missing") for fault in faults([])]
    assert {
        "wkheap_vm/classlib.jar",
        "wkheap_vm/bridge.jar",
        "wkheap_sim/py.typed",
        "wkheap_sim/__init__.pyi",
    } < set(needed)
    assert faults([*needed, "wkheap-1.0.dist-info/RECORD"]) == []
    assert faults([*needed[1:], "wkheap_sim/runs/apps.py.orig"]) == [
        f"{needed[0]} is missing",
        "wkheap_sim/runs/apps.py.orig is stray",
    ]
