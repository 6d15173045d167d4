"""A cocotb test module running in Verilator or Icarus, and wkheap's end of the line to it."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from socket import socketpair
from typing import Any

from wkheap_sim.cosim.harness.building import built_simulation
from wkheap_sim.cosim.harness.link import Link
from wkheap_sim.cosim.job import Job
from wkheap_sim.cosim.process import child_process, cocotb_command, first_complaint
from wkheap_sim.support.files import replacing
from wkheap_vm.errors import SimulationError

_CLOSING_SECONDS = 120


class Session:
    def __init__(self, simulator: str, link: Link, child: "subprocess.Popen[bytes]", log: Path) -> None:
        self._simulator = simulator
        self._link = link
        self._child = child
        self._log = log

    def send(self, message: object) -> None:
        try:
            self._link.send(message)
        except ConnectionError:
            raise self._death() from None

    def receive(self) -> Any:
        try:
            return self._link.receive()
        except ConnectionError:
            raise self._death() from None

    def ask(self, message: object) -> Any:
        self.send(message)
        if isinstance(answer := self.receive(), SimulationError):
            raise answer
        return answer

    def close(self) -> bool:
        """Let the simulator finish its waveform. Says whether cocotb passed every test."""
        self._link.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_CLOSING_SECONDS)
        return self._child.returncode == 0

    def complaint(self) -> str:
        return first_complaint(self._log)

    def _death(self) -> SimulationError:
        self.close()
        return SimulationError(f"{self._simulator} stopped: {self.complaint()}")


@contextmanager
def open_session(job: Job, test_module: str) -> Iterator[Session]:
    """The waveform is kept if the block ends well, or with a `SimulationError`, when it is wanted most."""
    build = built_simulation(job).parent
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wkheap-")))
        options: dict[str, object] = {"test_module": test_module, "build_dir": str(build), "test_dir": "."}
        if job.waves is not None:
            target = stack.enter_context(replacing(job.waves, despite=(SimulationError,)))
            # Through a link, since Icarus takes only a short name in ASCII.
            (scratch / "out").symlink_to(target.absolute().parent)
            options |= _wave_options(job, f"out/{target.name}")
        elif job.simulator == "verilator":
            options["plusargs"] = ["+hurry"]
        log = scratch / "simulation.log"
        near, far = socketpair()
        link = stack.enter_context(closing(Link(near)))
        command = cocotb_command(job.simulator, "test", options)
        with far:
            child = stack.enter_context(child_process(job.simulator, command, log, far.fileno()))
        session = Session(job.simulator, link, child, log)
        try:
            session.send(job)
            yield session
        except SimulationError:
            session.close()
            raise
        session.close()


def _wave_options(job: Job, name: str) -> dict[str, object]:
    if job.simulator == "verilator":
        return {"waves": True, "test_args": ["--trace-file", name]}
    # The runner knows only FST or no waveform for Icarus. The last such flag wins, and this one comes last.
    return {
        "plusargs": [f"+waves={name}"],
        "environment": {"SIM_CMD_SUFFIX": "-fst" if job.wants_fst else "-vcd"},
    }
