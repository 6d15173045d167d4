"""What runs inside the simulator: the harness's pins, and the cocotb test that serves `pages`."""

from typing import Any

import cocotb
from cocotb.triggers import RisingEdge

from wkheap_sim.cosim.link import connect_to_parent, number_in
from wkheap_vm.errors import SimulationError


class CocotbPins:
    """`Pins` on the harness. Inputs change on the falling edge."""

    def __init__(self, dut: Any) -> None:
        self._edge = dut.sampled.value_change
        self._drives = {h._name.removeprefix("drive_"): h for h in dut if h._name.startswith("drive_")}
        self._seen = {h._name.removeprefix("seen_"): h for h in dut if h._name.startswith("seen_")}
        self._driven: dict[str, int] = {}
        self.cycle = 0
        self._direct = dut.direct

    async def take_over(self) -> None:
        self._direct.value = 1
        # The first may be `sampled` leaving its unknown state, on a simulator that has one.
        for _ in range(2):
            await self.tick()

    def drive(self, name: str, value: int) -> None:
        if self._driven.get(name) != value:
            self._driven[name] = self._drives[name].value = int(value)

    def seen(self, name: str) -> int:
        return number_in(self._seen[name])

    async def tick(self) -> None:
        await self._edge
        self.cycle += 1


@cocotb.test()
async def serve(dut: Any) -> None:
    link, turn = connect_to_parent(), 0
    await RisingEdge(dut.powered)
    while True:
        try:
            decompresses, data = link.receive()
        except ConnectionError:
            return
        turn ^= 1
        dut.command.value = len(data) << 2 | decompresses << 1 | turn
        dut.data_in.value = int.from_bytes(data, "little")
        await dut.done.value_change
        try:
            link.send(_answer(dut))
        except SimulationError as error:
            link.send(error)


def _answer(dut: Any) -> bytes | None:
    if number_in(dut.hung):
        raise SimulationError(f"the RTL gave no answer within {number_in(dut.cycles)} cycles")
    if number_in(dut.stray):
        raise SimulationError("the RTL overran its buffer, or spoke out of turn")
    output = number_in(dut.data_out).to_bytes(len(dut.data_out) // 8, "little")
    return None if number_in(dut.flag) else output[: number_in(dut.answer)]
