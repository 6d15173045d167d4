"""A cocotb test module running in Verilator or Icarus, and wkheap's end of the line to it."""

import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from socket import socketpair
from typing import Any

from wkheap_sim.cosim.building import Design, built_simulation, wants_fst
from wkheap_sim.cosim.link import Link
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
def open_session(
    design: Design, simulator: str, test_module: str, waves: Path | None, plusargs: Sequence[str] = ()
) -> Iterator[Session]:
    """The waveform is kept if the block ends well, or with a `SimulationError`, when it is wanted most."""
    build = built_simulation(design, simulator, waves).parent
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wkheap-")))
        options: dict[str, object] = {"test_module": test_module, "build_dir": str(build), "test_dir": "."}
        options["plusargs"] = list(plusargs)
        if waves is not None:
            target = stack.enter_context(replacing(waves, despite=(SimulationError,)))
            # Through a link, since Icarus takes only a short name in ASCII.
            (scratch / "out").symlink_to(target.absolute().parent)
            options |= _wave_options(simulator, waves, f"out/{target.name}", plusargs)
        log = scratch / "simulation.log"
        near, far = socketpair()
        link = stack.enter_context(closing(Link(near)))
        command = cocotb_command(simulator, "test", options)
        with far:
            child = stack.enter_context(child_process(simulator, command, log, far.fileno()))
        session = Session(simulator, link, child, log)
        try:
            yield session
        except SimulationError:
            session.close()
            raise
        session.close()


def _wave_options(simulator: str, waves: Path, name: str, plusargs: Sequence[str]) -> dict[str, object]:
    if simulator == "verilator":
        return {"waves": True, "test_args": ["--trace-file", name]}
    # The runner knows only FST or no waveform for Icarus. The last such flag wins, and this one comes last.
    return {
        "plusargs": [*plusargs, f"+waves={name}"],
        "environment": {"SIM_CMD_SUFFIX": "-fst" if wants_fst(waves) else "-vcd"},
    }
