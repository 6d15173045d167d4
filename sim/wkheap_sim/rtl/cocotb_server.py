"""The cocotb test that lends the RTL to a VM in another process, for as long as that keeps asking."""

from typing import Any

import cocotb
from cocotb.triggers import RisingEdge

from wkheap_sim.rtl.cocotb_drivers import CocotbPins, PageDriver
from wkheap_sim.rtl.drivers import ClockDriver, Driver, serve_requests
from wkheap_sim.rtl.link import connect_to_parent
from wkheap_vm.errors import SimulationError


@cocotb.test()
async def serve(dut: Any) -> None:
    link, job = connect_to_parent()
    await RisingEdge(dut.powered)
    driver: Driver = PageDriver(dut, job.codec)
    if job.every_clock:
        pins = CocotbPins(dut)
        await pins.take_over()
        driver = ClockDriver(pins, job.codec)
    link.send("ready")
    while True:
        try:
            requests = link.receive()
        except ConnectionError:
            return
        try:
            link.send(await serve_requests(driver, requests))
        except SimulationError as error:
            link.send(error)
