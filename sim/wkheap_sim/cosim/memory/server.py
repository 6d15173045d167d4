"""The cocotb test that feeds the harness. The model is in another process, and the test lasts as it does."""

from pathlib import Path
from typing import Any

import cocotb

from wkheap_sim.cosim.link import connect_to_parent, number_in
from wkheap_sim.cosim.memory.records import BATCH_FILE, RECORD, Difference, Report, Tally
from wkheap_vm.errors import SimulationError


@cocotb.test()
async def serve(dut: Any) -> None:
    link, given = connect_to_parent(), 0
    answer: Report | SimulationError = Report(Tally(), None)
    await dut.has_started.rising_edge
    try:
        link.send(answer)
        while True:
            batch = link.receive()
            if isinstance(answer, Report) and answer.difference is None:
                Path(BATCH_FILE).write_bytes(batch)
                given += len(batch) // RECORD.size
                dut.given.value = given
                await dut.done.value_change
                answer = _report(dut)
            link.send(answer)
    except ConnectionError:
        return


def _report(dut: Any) -> Report | SimulationError:
    tally = Tally(*(number_in(dut[name]) for name in Tally._fields))
    try:
        difference = Difference(*(number_in(dut[name]) for name in Difference._fields))
    except SimulationError:
        return SimulationError(
            f"transfer {tally.transfers:,}, cycle {tally.cycles:,}: the RTL gave unknown bits"
        )
    return Report(tally, difference if difference.quantity else None)
