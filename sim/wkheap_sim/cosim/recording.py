"""The waveform of Amaranth's own simulator."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from amaranth.sim import Simulator

from wkheap_sim.cosim.building import wants_fst
from wkheap_sim.support.files import replacing
from wkheap_vm.errors import InputError, SimulationError

PERIOD_SECONDS = 10e-9


def check_format(waves: Path | None) -> None:
    if wants_fst(waves):
        raise InputError(f"cannot write {waves}: Amaranth's simulator writes only VCD, so name a .vcd")


@contextmanager
def recording(simulator: Simulator, waves: Path | None) -> Iterator[ExitStack]:
    """Close what this gives to end the waveform early. It has its name only once the block ends."""
    with ExitStack() as naming, ExitStack() as writing:
        if waves is not None:
            # The waveform of a run that went wrong is the one that is wanted most.
            scratch = naming.enter_context(replacing(waves, despite=(SimulationError,)))
            writing.enter_context(simulator.write_vcd(writing.enter_context(scratch.open("w"))))
        yield writing
