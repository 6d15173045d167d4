"""Install the lowest versions that pyproject.toml allows into build/lowest/, and run the tests that use them.

    python tools/check_lowest.py [PYTEST'S OPTIONS]

Run it on the oldest Python that wkheap supports: old libraries have no wheels for new ones.
"""

import os
import subprocess
import sys
import tomllib
import venv
from collections.abc import Iterator
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "build" / "lowest"
USERS_EXTRAS = ("cluster", "synth")
TESTS = {
    "numpy, lz4, zstandard": ["analysis", "heaps"],
    "pillow": ["midp/test_graphics.py", "midp/test_screens.py", "midp/test_shapes.py"],
    "distributed, filelock": ["sweeps/test_cluster.py", "sweeps/test_resuming.py"],
    "matplotlib, jinja2": ["cli/test_sweep.py", "sweeps/test_axes.py"],
    "amaranth, cocotb, wasmtime, platformdirs": ["cli/test_hosts.py", "cli/test_rtl_commands.py"],
    "amaranth-boards": ["page_store/test_board.py"],
    "cloudpickle": ["cli/test_own_codec.py"],
    "msgspec": ["memory/test_config.py", "midp/test_network.py", "midp/test_scenarios.py"],
    "tzdata": ["classlib/test_regions.py"],
    "greenlet": ["vm/test_running.py"],
}


def lowest_versions(pyproject: str) -> Iterator[str]:
    """As pip's constraints. The tools of development are not among them, and may be as new as they like."""
    project = tomllib.loads(pyproject)["project"]
    extras = [line for extra in USERS_EXTRAS for line in project["optional-dependencies"][extra]]
    for requirement in map(Requirement, [*project["dependencies"], *extras]):
        floors = [each.version for each in requirement.specifier if each.operator in (">=", "==")]
        if not floors:
            sys.exit(f"pyproject.toml gives no lowest version of {requirement.name}")
        yield f"{requirement.name}=={floors[0]}"


def main(options: list[str]) -> int:
    venv.create(FOLDER, with_pip=True, clear=True)
    constraints = FOLDER / "constraints.txt"
    constraints.write_text("\n".join(lowest_versions((ROOT / "pyproject.toml").read_text())))
    python = str(FOLDER / "bin" / "python")
    install = [
        python,
        "-m",
        "pip",
        "install",
        "--quiet",
        f"--constraint={constraints}",
        "--editable",
        ".[dev]",
    ]
    if subprocess.run(install, cwd=ROOT).returncode:
        sys.exit("The lowest versions could not be installed; pip says why above.")
    # `make verilator` links it beside this Python.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    tests = [f"tests/{name}" for names in TESTS.values() for name in names]
    command = [python, "-m", "pytest", *options, *tests]
    return subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": path}).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
