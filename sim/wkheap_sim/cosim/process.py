"""Compilers and simulators, as children that never outlive their use."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from wkheap_sim.cosim.simulators import tool_path

_FOREIGN_SETTINGS = ("COCOTB_", "PYTEST_", "MAKE", "MFLAGS", "SIM_CMD_", "WAVES", "GUI")
"""Left by the user's other cocotb projects, or by the make and the pytest that started wkheap."""


def cocotb_command(simulator: str, step: str, options: Mapping[str, object]) -> list[str]:
    """`step` is `build` or `test`, and `options` are the keywords of that method of cocotb's runner."""
    return [sys.executable, "-m", "wkheap_sim.cosim.cocotb_runner", simulator, step, json.dumps(options)]


@contextmanager
def child_process(
    simulator: str, command: Sequence[str], log: Path, stdin: int = subprocess.DEVNULL
) -> Iterator["subprocess.Popen[bytes]"]:
    """Run in the log's folder. Whatever still runs when the block ends is killed, with all under it."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith(_FOREIGN_SETTINGS)}
    # cocotb would otherwise load pytest to rewrite assertions, which takes longer than a short run.
    environment |= {"PATH": tool_path(simulator), "COCOTB_REWRITE_ASSERTION_FILES": ""}
    with log.open("wb") as output:
        child = subprocess.Popen(
            command,
            cwd=log.parent,
            env=environment,
            stdin=stdin,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def first_complaint(log: Path) -> str:
    lines = [line.strip() for line in log.read_text(errors="replace").splitlines() if line.strip()]
    complaints = (line for line in lines if re.search(r"error[:-]|not found|No such file", line, re.I))
    return next(complaints, lines[-1] if lines else "it gave no reason")[:300]
