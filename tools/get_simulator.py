"""See to a simulator: install Verilator if none is there, or say in one line which fallback is used.

    python tools/get_simulator.py [NAME]

With a name, that simulator is required. Only Verilator is ever installed, from conda-forge into .tools/.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from wkheap_sim import InputError
from wkheap_sim.cosim.simulators import cocotb_obstacle
from wkheap_sim.runs.backends import choose_backend

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
PREFIX = TOOLS / "verilator"
LOG = TOOLS / "verilator.log"
INSTALLED = PREFIX / "wkheap-installed"
LINK = Path(sys.prefix) / "bin" / "verilator"
"""wkheap looks for simulators beside its own Python. The rest of the conda environment stays off the PATH."""

INSTALLERS = ("micromamba", "mamba", "conda")
PACKAGES = ("verilator>=5.036", "zlib", "lz4-c")
"""The oldest that cocotb 2 can drive, and what it needs to write FST."""
FALLBACKS = {"icarus": "Icarus Verilog", "amaranth": "Amaranth's own simulator, without the cocotb benches"}


def find_installer() -> str | None:
    # After `conda init` the command is a shell function, and only these variables name the program.
    candidates = (*INSTALLERS, os.environ.get("MAMBA_EXE", ""), os.environ.get("CONDA_EXE", ""))
    return next(filter(None, map(shutil.which, candidates)), None)


def install_command(installer: str, prefix: Path, packages: Sequence[str]) -> list[str]:
    source = ["--override-channels", "--channel", "conda-forge"]
    return [installer, "create", "--yes", "--prefix", str(prefix), *source, *packages]


def is_installed() -> bool:
    # A conda environment holds its own path, so one that has moved must be made again.
    return INSTALLED.exists() and INSTALLED.read_text() == str(PREFIX)


def install_verilator() -> str | None:
    """Install and link Verilator. If that cannot be done, return what the user can do about it."""
    if missing := [tool for tool in ("g++", "make", "perl") if not shutil.which(tool)]:
        return f"install {' and '.join(missing)}, then run `make verilator`"
    if not is_installed():
        installer = find_installer()
        if installer is None:
            return "install Verilator 5.036 or later, or install micromamba and run `make verilator`"
        print("Installing Verilator from conda-forge into .tools/ (about 1.2 GB), once.", flush=True)
        shutil.rmtree(PREFIX, ignore_errors=True)
        TOOLS.mkdir(exist_ok=True)
        command = install_command(installer, PREFIX, PACKAGES)
        with LOG.open("w") as log:
            if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log).returncode:
                return (
                    f"see why {Path(installer).name} failed in .tools/{LOG.name}, then run `make verilator`"
                )
        INSTALLED.write_text(str(PREFIX))
    LINK.unlink(missing_ok=True)
    LINK.symlink_to(PREFIX / "bin" / "verilator")
    return None


def main(wanted: str) -> None:
    if wanted not in ("", "verilator"):
        choose_backend("rtl", wanted)
        return
    if reason := cocotb_obstacle():  # Then a Verilator would be downloaded in vain.
        if wanted:
            raise InputError(f"cannot use verilator: {reason}")
        print(f"Using {FALLBACKS['amaranth']}: {reason}.")
        return
    best = choose_backend("rtl", None).simulator
    if best == "verilator":
        return
    advice: str | None = "run `make verilator`"
    if wanted or best == "amaranth" or is_installed():
        advice = install_verilator()
    if advice is None:
        choose_backend("rtl", "verilator")
    elif wanted:
        raise InputError(f"no usable Verilator: {advice}")
    else:
        print(f"Using {FALLBACKS[str(best)]}. For Verilator, which is much faster, {advice}.")


if __name__ == "__main__":
    try:
        main("".join(sys.argv[1:2]).strip().lower())
    except InputError as error:
        sys.exit(f"wkheap: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
