"""The cocotb test that lends the RTL to a VM in another process, for as long as that keeps asking."""

from typing import Any

import cocotb
from cocotb.triggers import FallingEdge

from wkheap_sim.rtl.cocotb_drivers import CocotbPins, PageDriver
from wkheap_sim.rtl.drivers import ClockDriver, Driver
from wkheap_sim.rtl.link import connect_to_parent
from wkheap_vm.errors import SimulationError


@cocotb.test()
async def serve(dut: Any) -> None:
    """Each request is the name of a `Driver` method and its arguments."""
    link, job = connect_to_parent()
    dut.drive_rst.value = 1
    for _ in range(2):  # The first is the clock leaving its unknown state, on a simulator that has one.
        await FallingEdge(dut.clk)
    dut.drive_rst.value = 0
    driver: Driver = PageDriver(dut, job.codec)
    if job.every_clock:
        pins = CocotbPins(dut)
        pins.take_over()
        driver = ClockDriver(pins, job.codec)
    link.send("ready")
    while True:
        try:
            method, arguments = link.recv()
        except (EOFError, ConnectionError):
            return
        try:
            link.send(await getattr(driver, method)(*arguments))
        except SimulationError as error:
            link.send(error)
