"""The cocotb test that lends the RTL to a VM in another process, for as long as that keeps asking."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import cocotb
from cocotb.triggers import RisingEdge

from wkheap_sim.cosim.cocotb_drivers import CocotbPins, number_in
from wkheap_sim.cosim.job import Job
from wkheap_sim.cosim.link import connect_to_parent
from wkheap_vm.errors import SimulationError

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
    from wkheap_sim.cosim.drivers import ClockDriver, serve_requests  # It loads Amaranth, which is slow.

    pins = CocotbPins(dut)
    await pins.take_over()
    return partial(serve_requests, ClockDriver(pins, job.codec))
