"""Which simulators this machine has, and why another cannot be used."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from wkheap_vm.errors import InputError

SIMULATORS = ("verilator", "icarus", "amaranth")
"""The fastest first. Amaranth's own is always there."""

_COCOTB_ENDS_BEFORE = (3, 15)
"""The Python from which pyproject.toml leaves cocotb out, since it refuses to be installed."""

_OLDEST_VERILATOR = (5, 36)
_PROGRAMS = {"verilator": "verilator", "icarus": "iverilog"}
_ADVICE = {
    "verilator": "run `conda install -c conda-forge verilator`, or `make verilator` in a checkout",
    "icarus": "Debian's package has that name",
}


def choose_simulator(name: str | None = None, *, through_cocotb: bool = True) -> str:
    """The named simulator, or the fastest that works. Raises `InputError` if the named one does not."""
    if name is None:
        return next(each for each in SIMULATORS if obstacle(each, through_cocotb=through_cocotb) is None)
    if reason := obstacle(name, through_cocotb=through_cocotb):
        raise InputError(f"cannot use {name}: {reason}")
    return name


def quickest_to_start() -> str:
    """The simulator for a short job on a design of its own, which Verilator would spend longer compiling."""
    return "icarus" if obstacle("icarus") is None else "amaranth"


def obstacle(name: str, *, through_cocotb: bool = True) -> str | None:
    """Why a simulator cannot be used. A bench that is all Verilog runs without cocotb."""
    if name not in SIMULATORS:
        return f"choose from {', '.join(SIMULATORS)}"
    if name == "amaranth":
        return None
    if through_cocotb and (reason := cocotb_obstacle()):
        return reason
    program = find_program(name)
    if program is None:
        return f"{_PROGRAMS[name]} is not on the PATH; {_ADVICE[name]}"
    return _verilator_obstacle(program, through_cocotb) if name == "verilator" else None


def cocotb_obstacle() -> str | None:
    if not find_spec("cocotb"):
        if sys.version_info < _COCOTB_ENDS_BEFORE:
            return "cocotb is not installed; run `pip install cocotb`"
        python = "{}.{}".format(*sys.version_info)
        return f"cocotb is not installed, as 2.1 refuses Python {python}; install wkheap on 3.11 to 3.14"
    from find_libpython import find_libpython  # It comes and goes with cocotb.

    if not (os.environ.get("LIBPYTHON_LOC") or find_libpython()):
        return "cocotb needs Python's shared library, which Debian has in python3-dev"
    return None


def cocotb_libraries() -> Path:
    from cocotb_tools.config import libs_dir

    return libs_dir


def _verilator_obstacle(program: Path, through_cocotb: bool) -> str | None:
    found = re.search(r"(\d+)\.(\d+)", version("verilator"))
    if not found:
        return f"{program} does not run"
    if (int(found[1]), int(found[2])) < _OLDEST_VERILATOR:
        return f"wkheap needs version 5.036 or later, not {found[0]}; {_ADVICE['verilator']}"
    if not shutil.which("make"):
        return "it needs make"
    # conda's Verilator has a compiler beside it, with the platform in its name.
    if not (shutil.which("g++") or shutil.which("c++") or any(program.resolve().parent.glob("*++"))):
        return "it needs a C++ compiler, such as g++"
    for folder in (program.resolve().parent, *([cocotb_libraries()] if through_cocotb else [])):
        if re.search(r"\s", str(folder)):
            return f"its makefiles cannot take the space in {folder}"
    return None


def find_program(name: str) -> Path | None:
    found = shutil.which(_PROGRAMS[name], path=_search_path())
    return Path(found) if found else None


def real_program(name: str) -> Path:
    """With its links followed. Ask only for a simulator that is there."""
    program = find_program(name)
    assert program is not None
    return program.resolve()


def version(name: str) -> str:
    program, option = find_program(name), "--version" if name == "verilator" else "-V"
    try:
        return _ask(program, option, program.stat().st_ctime_ns) if program else ""
    except OSError:
        return ""


@cache
def _ask(program: Path, option: str, changed_ns: int) -> str:
    """Verilator takes a tenth of a second to answer, so each installation is asked once."""
    return subprocess.run([program, option], capture_output=True, text=True).stdout.partition("\n")[0]


def tool_path(name: str) -> str:
    """The PATH for its processes. conda keeps Verilator's compiler beside it, so that folder is added."""
    return os.pathsep.join([_search_path(), str(real_program(name).parent)])


def _search_path() -> str:
    # `make verilator` links it into the virtual environment, which need not be activated.
    return os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
