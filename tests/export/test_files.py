"""The exported files. The benches on Verilator and Icarus simulate the same text."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from wkheap_sim import export_verilog
from wkheap_sim.rtl.simulators import find_program

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "cores.md"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return export_verilog(tmp_path_factory.mktemp("verilog"))


def test_each_file_compiles_alone_without_a_warning(files, cocotb_simulator, tmp_path):
    flags = ["--lint-only"] if cocotb_simulator == "verilator" else ["-g2005", "-o", tmp_path / "out"]
    for path in files:
        done = subprocess.run([find_program(cocotb_simulator), *flags, path], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")


def test_the_text_has_no_path_and_no_nameless_signal(files):
    for path in files:
        text = path.read_text()
        assert not re.search(r"/home|site-packages|\.py\b|^module \\", text, re.MULTILINE)
        # Only the results of operators, which are never ports, may go by a number.
        assert not re.findall(r"\\(?:\$[a-z]|port\$)\S*", text)
        assert not re.findall(r"^ *(?:input|output) .*\\\$.*", text, re.MULTILINE)


def test_another_process_writes_the_same_text(files, tmp_path):
    subprocess.run([sys.executable, "-m", "wkheap_sim", "verilog", "--out", tmp_path], check=True)
    assert [(tmp_path / path.name).read_text() for path in files] == [path.read_text() for path in files]


def test_the_manual_names_every_module_and_port(files):
    manual = MANUAL.read_text()
    for path in files:
        name, ports = re.search(r"^module (\w+)\(([^)]*)\)", path.read_text(), re.MULTILINE).groups()
        assert name == path.stem and f"`{name}`" in manual
        assert [port for port in re.findall(r"\w+", ports) if f"`{port}`" not in manual] == []
