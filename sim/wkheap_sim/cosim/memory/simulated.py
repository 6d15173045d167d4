"""The harness in Verilator or Icarus, as a `Player`. It works while the caller goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wkheap_sim.cosim.memory.design import memory_design
from wkheap_sim.cosim.memory.records import Player, Report
from wkheap_sim.cosim.session import Session, open_session
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError


class _Simulated:
    def __init__(self, session: Session) -> None:
        self._session = session

    def play(self, batch: bytes) -> None:
        self._session.send(batch)

    def report(self) -> Report:
        report: Report | SimulationError = self._session.receive()
        if isinstance(report, SimulationError):
            raise report
        return report


@contextmanager
def open_simulated(build: Config, simulator: str, waves: Path | None, wave_cycles: int) -> Iterator[Player]:
    timing = ["+timed_clocks=0"] if waves is None else [f"+timed_clocks={wave_cycles}"] if wave_cycles else []
    server = "wkheap_sim.cosim.memory.server"
    with open_session(memory_design(build), simulator, server, waves, timing) as session:
        session.receive()  # That it is ready.
        yield _Simulated(session)
