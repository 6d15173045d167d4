"""cocotb's way into the harness clock by clock. Runs inside the simulator."""

from typing import Any

from wkheap_vm.errors import SimulationError


def number_in(handle: Any) -> int:
    try:
        return int(str(handle.value), 2)
    except ValueError:
        raise SimulationError(f"{handle._name} has unknown bits") from None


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
