"""What runs inside the simulator: the harness's pins, and the cocotb test that lends the RTL to a VM.

The VM is in another process, and the test lasts for as long as that keeps asking.
"""

from collections.abc import Awaitable, Callable
from functools import partial
from socket import socket
from typing import Any

import cocotb
from cocotb.triggers import RisingEdge

from wkheap_sim.cosim.harness.link import Link
from wkheap_sim.cosim.job import Job
from wkheap_vm.errors import SimulationError


def connect_to_parent() -> tuple[Link, Job]:
    """Inside the simulator. If wkheap dies, the line closes and the simulation ends."""
    link = Link(socket(fileno=0))
    return link, link.receive()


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


Server = Callable[[Any], Awaitable[object]]


@cocotb.test()
async def serve(dut: Any) -> None:
    link, job = connect_to_parent()
    await RisingEdge(dut.powered)
    answer = await _clock_by_clock(dut, job) if job.every_clock else _in_batches(dut)
    link.send("ready")
    while True:
        try:
            message = link.receive()
        except ConnectionError:
            return
        try:
            link.send(await answer(message))
        except SimulationError as error:
            link.send(error)


def _in_batches(dut: Any) -> Server:
    """The far end of `batches.BatchCall`."""
    commands, replies, data_in, data_out = dut.commands, dut.replies, dut.data_in, dut.data_out
    done, buffer_bytes = dut.done.value_change, len(data_out) // 8
    held_mask = None

    async def answer(message: tuple[int, bytes, int] | None) -> object:
        nonlocal held_mask
        if message is None:
            return number_in(dut.hits), number_in(dut.misses)
        commands.value, data, live_mask = message
        if data:
            data_in.value = int.from_bytes(data, "little")
            if live_mask != held_mask:
                dut.live_mask.value = held_mask = live_mask
        await done
        return number_in(replies), data and number_in(data_out).to_bytes(buffer_bytes, "little")

    return answer


async def _clock_by_clock(dut: Any, job: Job) -> Server:
    from wkheap_sim.cosim.drivers.operations import (  # It loads Amaranth, which is slow.
        ClockDriver,
        serve_requests,
    )

    pins = CocotbPins(dut)
    await pins.take_over()
    return partial(serve_requests, ClockDriver(pins, job.codec))
