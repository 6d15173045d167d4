"""The lockstep benches as cocotb tests."""

from typing import Any

import cocotb

from wkheap_sim.benches.lockstep import bench_names, run_bench
from wkheap_sim.cosim.engines.server import CocotbPins
from wkheap_sim.cosim.link import connect_to_parent
from wkheap_vm.errors import SimulationError

LINK = connect_to_parent()
JOB = LINK.receive()
PINS = CocotbPins(cocotb.top)
"""Shared, so that a failure's cycle counts from the start of the waveform."""


@cocotb.test()
@cocotb.parametrize(name=[cocotb.Param(name, name) for name in bench_names(JOB)])
async def bench(_: Any, name: str) -> None:
    await PINS.take_over()
    try:
        LINK.send((name, True, await run_bench(name, PINS, JOB)))
    except SimulationError as error:
        LINK.send((name, False, str(error)))
        raise
