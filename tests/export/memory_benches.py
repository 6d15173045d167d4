"""cocotb tests of the exported memory, with other people's masters on its buses and bytes as the reference.

The environment has the configuration's `KEYS`, the modules' `NAME`, a `SEED`, and `ROUNDS` of random traffic.
"""

import json
import logging
import os
from random import Random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, FallingEdge, RisingEdge
from cocotb.utils import get_sim_time
from cocotbext.axi import AxiBurstType, AxiBus, AxiLiteBus, AxiLiteMaster, AxiMaster, AxiResp
from cocotbext.wishbone.driver import WBOp, WishboneMaster

from wkheap_vm import Config
from wkheap_vm.controller.codes import COMMAND_SHIFT, VERSION, Command, Register, Status
from wkheap_vm.controller.config import ControllerConfig

CLOCK_NS = 10
BUILD = ControllerConfig.of(Config(**json.loads(os.environ["KEYS"])))
PAGE, SIZE = BUILD.page_bytes, BUILD.pages * BUILD.page_bytes
ROUNDS = int(os.environ["ROUNDS"])
SMALL_BUDGET = BUILD.side_bytes + 14 * PAGE
"""The register's value where a bench must run out of room soon."""

ACK = 1
INCREMENTING, END = 2, 7


def now():
    return round(get_sim_time("ns") / CLOCK_NS)


class Rig:
    """One of the two modules. `write` and `read` keep `kept` up to date, and check against it."""

    role = ""

    def __init__(self):
        self.prefix = f"{os.environ['NAME']}_{self.role}"
        self.clock, self.resetn = self.port("aclk"), self.port("aresetn")
        self.rng = Random(os.environ["SEED"])
        self.kept = bytearray(SIZE)
        logging.getLogger(f"cocotb.{cocotb.top._name}").setLevel(logging.ERROR)

    def port(self, name):
        return getattr(cocotb.top, f"{self.prefix}_{name}")

    async def start(self):
        self.resetn.value = 0
        Clock(self.clock, CLOCK_NS, "ns", impl="gpi").start(start_high=False)
        await FallingEdge(self.clock)
        self.attach()
        await ClockCycles(self.clock, 2)
        self.resetn.value = 1
        for name in (*self.outputs, "irq", "bank_power", "engine_power", "busy"):
            cocotb.start_soon(self.watch_for_x(name))

    async def watch_for_x(self, name):
        port = self.port(name)
        while True:
            await RisingEdge(self.clock)
            assert port.value.is_resolvable, f"{name} is {port.value}"
            await port.value_change

    async def discard(self, first, pages):
        await self.set(Register.OPERAND, pages)
        await self.set(Register.COMMAND, Command.DISCARD << COMMAND_SHIFT | first)
        assert await self.get(Register.COMMAND) == Status.OK
        self.kept[first * PAGE : (first + pages) * PAGE] = bytes(pages * PAGE)

    def sparse(self, size):
        """It compresses well."""
        return b"".join(bytes([self.rng.getrandbits(8) * (n % 8 == 0), 0, 0, 0]) for n in range(size // 4))


class WishboneRig(Rig):
    role = "memory"
    outputs = ("mem_ack", "mem_err", "mem_dat_r", "wb_ack", "wb_dat_r")

    def attach(self):
        names = {name: name for name in ("cyc", "stb", "we", "adr", "ack")}
        names |= {"datwr": "dat_w", "datrd": "dat_r"}
        self.memory, self.registers = (
            WishboneMaster(cocotb.top, f"{self.prefix}_{bus}", self.clock, signals_dict=names)
            for bus in ("mem", "wb")
        )

    async def get(self, register):
        (answer,) = await self.registers.send_cycle([WBOp(int(register))])
        return int(answer.datrd)

    async def set(self, register, value):
        await self.registers.send_cycle([WBOp(int(register), value)])

    async def transfer(self, ops):
        """Whether all were acknowledged."""
        answers = await self.memory.send_cycle(ops)
        for op, answer in zip(ops, answers, strict=True):
            place = 4 * op.adr
            if op.dat is None and place < SIZE:
                expected = int.from_bytes(self.kept[place : place + 4], "little")
                assert (answer.ack, int(answer.datrd)) == (ACK, expected), f"word {op.adr}"
            elif answer.ack == ACK:
                for lane, byte in enumerate(op.dat.to_bytes(4, "little")):
                    if op.sel >> lane & 1:
                        self.kept[place + lane] = byte
        return all(answer.ack == ACK for answer in answers)

    @staticmethod
    def burst(first, words, bte=0):
        span = 2 << bte if bte else 1 << 30
        ops = [
            WBOp(first - first % span + (first + n) % span, word, cti=INCREMENTING, bte=bte)
            for n, word in enumerate(words)
        ]
        ops[-1].cti = END
        return ops

    async def write(self, address, data):
        words = [int.from_bytes(data[n : n + 4], "little") for n in range(0, len(data), 4)]
        return await self.transfer(self.burst(address // 4, words))

    async def read(self, address, size):
        return await self.transfer(self.burst(address // 4, [None] * (size // 4)))

    async def anything(self, first, size):
        """A single transfer or any burst, with byte enables and wait states."""
        rng = self.rng
        length, is_write = rng.choice((1, 1, 1, 2, 4, 8, 19)), rng.random() < 0.5
        words = [rng.getrandbits(rng.choice((4, 32))) if is_write else None for _ in range(length)]
        ops = self.burst(
            first // 4 + rng.randrange(size // 4 - length + 1), words, rng.choice((0, 0, 1, 2, 3))
        )
        is_classic = rng.random() < 0.3
        for op in ops:
            op.sel, op.idle = rng.choice((15, rng.randrange(16))), rng.choice((0, 0, 0, 0, 1, 3))
            op.cti *= not is_classic
        assert await self.transfer(ops)

    async def give_up(self, bus, cycles, address, word=None):
        """Ask for at most so many cycles, as no master here can. Says whether it was acknowledged."""
        request = {"cyc": 1, "stb": 1, "we": int(word is not None), "adr": int(address), "dat_w": word or 0}
        for name, value in (request | {"sel": 15}).items():
            self.port(f"{bus}_{name}").value = value
        for _ in range(cycles):
            await RisingEdge(self.clock)
            if was_acknowledged := bool(self.port(f"{bus}_ack").value):
                break
        for name in request:
            self.port(f"{bus}_{name}").value = 0
        return was_acknowledged


class AxiRig(Rig):
    role = "memory_axi"
    outputs = (
        *(f"s_axi_{name}" for name in ("bid", "rid", "rlast")),
        *(
            f"{bus}_{name}"
            for bus in ("s_axi", "s_axil")
            for name in ("awready", "wready", "bvalid", "bresp", "arready", "rvalid", "rresp", "rdata")
        ),
    )

    def attach(self):
        self.memory, self.registers = (
            master(bus.from_prefix(cocotb.top, f"{self.prefix}_{name}"), self.clock)
            for master, bus, name in ((AxiMaster, AxiBus, "s_axi"), (AxiLiteMaster, AxiLiteBus, "s_axil"))
        )

    def stall(self):
        for master in (self.memory, self.registers):
            write, read = master.write_if, master.read_if
            for channel in (
                write.aw_channel,
                write.w_channel,
                write.b_channel,
                read.ar_channel,
                read.r_channel,
            ):
                channel.set_pause_generator(iter(lambda: self.rng.random() < 0.3, None))

    async def get(self, register):
        return await self.registers.read_dword(4 * register)

    async def set(self, register, value):
        assert (await self.registers.write(4 * register, value.to_bytes(4, "little"))).resp == AxiResp.OKAY

    @staticmethod
    def places(address, length, burst=AxiBurstType.INCR, size=2):
        """Of each byte. A fixed burst must be of whole words."""
        span = {AxiBurstType.INCR: 1 << 30, AxiBurstType.WRAP: length, AxiBurstType.FIXED: 4}[burst]
        return [address - address % span + (address + n) % span for n in range(length)]

    async def write(self, address, data, **shape):
        """A burst that is refused must lie within one page, for which there is no room at all."""
        is_kept = (await self.memory.write(address, data, **shape)).resp == AxiResp.OKAY
        for place, byte in zip(self.places(address, len(data), **shape), data * is_kept, strict=is_kept):
            self.kept[place] = byte
        return is_kept

    async def read(self, address, length, **shape):
        answer = await self.memory.read(address, length, **shape)
        places = self.places(address, length, **shape)
        assert answer.data == bytes(self.kept[place] if place < SIZE else 0 for place in places), address
        return answer.resp == AxiResp.OKAY

    async def anything(self, first, size):
        """Narrow, unaligned, wrapping and fixed bursts."""
        rng = self.rng
        shape = {"burst": rng.choice((*AxiBurstType, AxiBurstType.INCR)), "size": rng.choice((0, 1, 2, 2))}
        address, length = first + rng.randrange(size - PAGE), rng.choice((1, 2, 4, 7, 23, 50))
        if shape["burst"] == AxiBurstType.WRAP:
            length = max(rng.choice((2, 4, 8, 16)) << shape["size"], 4)
            address -= address % (1 << shape["size"])
        elif shape["burst"] == AxiBurstType.FIXED:
            address, length, shape["size"] = address - address % 4, 4 * rng.randrange(1, 5), 2
        if rng.random() < 0.5:
            assert await self.write(address, rng.randbytes(length), **shape)
            shape = rng.choice(({}, shape))  # A plain read tells if both go astray alike.
        assert await self.read(address, length, **shape)


def bench(function):
    return cocotb.test(timeout_time=300_000 * ROUNDS * CLOCK_NS, timeout_unit="ns")(function)


on_both_buses = cocotb.parametrize(kind=[cocotb.Param(WishboneRig, "wishbone"), cocotb.Param(AxiRig, "axi")])


async def started(kind):
    rig = kind()
    await rig.start()
    return rig


@bench
async def it_holds_more_than_its_sram_with_no_set_up(top):
    rig = await started(WishboneRig)
    size = BUILD.budget_bytes + 4 * PAGE
    assert await rig.read(0, 8) and await rig.read(SIZE - 8, 8)
    assert await rig.write(0, rig.sparse(size))
    assert await rig.read(0, size + 8)
    before = rig.port("bank_power").value.count("1")
    await rig.discard(2, BUILD.pages - 2)
    assert rig.port("bank_power").value.count("1") < before
    assert await rig.write(3 * PAGE, rig.rng.randbytes(12 * PAGE))  # Into banks that have been off.
    assert await rig.read(0, 16 * PAGE)


@bench
@on_both_buses
async def a_write_without_room_changes_nothing_and_a_discard_makes_room(top, kind):
    rig = await started(kind)
    await rig.set(Register.BUDGET_BYTES, SMALL_BUDGET)
    await rig.set(Register.LOW_ROOM_BYTES, 2 * PAGE)
    assert await rig.get(Register.VERSION) == VERSION and not rig.port("irq").value
    pages = 0
    while await rig.write(pages * PAGE, rig.rng.randbytes(PAGE if pages < 4 else 8)):
        assert pages < 4 or await rig.write(pages * PAGE + 8, rig.rng.randbytes(PAGE - 8))
        pages += 1
    assert 4 < pages < SMALL_BUDGET // PAGE and rig.port("irq").value
    assert await rig.get(Register.REFUSALS) == 2
    assert await rig.read(0, pages * PAGE + 8)
    await rig.discard(1, BUILD.pages - 1)
    assert not rig.port("irq").value
    assert await rig.write(pages * PAGE, rig.rng.randbytes(2 * PAGE))
    assert await rig.read(PAGE - 8, 16) and await rig.read(pages * PAGE - 8, 2 * PAGE)
    assert not await rig.write(SIZE, bytes(8)) and not await rig.read(SIZE - 4, 12)


@bench
@on_both_buses
async def masters_on_both_ports_are_served_at_once(top, kind):
    rig = await started(kind)
    size, polls = 8 * PAGE, []
    if kind is AxiRig:
        rig.stall()

    async def poll():
        while True:
            await rig.set(Register.LOW_ROOM_BYTES, value := 4 * rig.rng.randrange(100))
            assert await rig.get(Register.LOW_ROOM_BYTES) == value
            polls.append(value)

    async def traffic(first):
        for _ in range(ROUNDS * (80 if kind is WishboneRig else 20)):
            await rig.anything(first, size)
        assert await rig.read(first, size)

    cocotb.start_soon(poll())
    # AXI has reads and writes under way together.
    for task in [
        cocotb.start_soon(traffic(first)) for first in range(0, size * (1 + (kind is AxiRig)), size)
    ]:
        await task
    assert len(polls) > 20


@bench
async def neither_port_starves_the_other_even_with_no_idle_cycle(top):
    rig = await started(WishboneRig)
    assert await rig.write(0, rig.rng.randbytes(PAGE))
    endless = cocotb.start_soon(rig.transfer(rig.burst(0, [None] * 200, bte=3)))
    await ClockCycles(rig.clock, 10)
    assert 0 < await rig.get(Register.READS) < 100
    assert await endless
    polling = cocotb.start_soon(rig.registers.send_cycle([WBOp(int(Register.ROOM_BYTES))] * 100))
    assert await rig.write(5 * PAGE, b"miss") and await rig.read(0, 8) and not polling.done()
    await polling


@bench
async def a_master_may_give_up_on_either_port(top):
    rig = await started(WishboneRig)
    rng, size, gave_up = rig.rng, 10 * PAGE, {"mem": 0, "wb": 0}
    assert await rig.write(0, rig.sparse(size))
    for _ in range(40 * ROUNDS):
        address, word = rng.randrange(size // 4), rng.choice((None, rng.getrandbits(32)))
        if not await rig.give_up("mem", rng.randrange(1, 30), address, word):
            gave_up["mem"] += 1
        elif word is not None:
            rig.kept[4 * address : 4 * address + 4] = word.to_bytes(4, "little")
        if rng.random() < 0.5:  # The miss is still under way.
            register, word = rng.choice(
                ((Register.PAGES, None), (Register.COMMAND, Command.CLEAN << COMMAND_SHIFT))
            )
            gave_up["wb"] += not await rig.give_up("wb", rng.randrange(1, 50), register, word)
            assert await rig.get(Register.VERSION) == VERSION
        assert await rig.read(rng.choice((4 * address, 4 * rng.randrange(size // 4))), 4)
    assert await rig.read(0, size) and min(gave_up.values()) > 3


@bench
async def a_reset_silences_the_answers_at_once_and_empties_the_memory(top):
    rig = await started(WishboneRig)
    for address, answer in ((0, "mem_ack"), (SIZE // 4, "mem_err")):
        assert await rig.write(0, rig.rng.randbytes(8))
        asking = cocotb.start_soon(rig.give_up("mem", 1000, address))
        await RisingEdge(rig.port(answer))
        await FallingEdge(rig.clock)
        rig.resetn.value = 0
        await RisingEdge(rig.clock)
        assert not rig.port(answer).value
        asking.cancel()
        rig.port("mem_cyc").value, rig.resetn.value = 0, 1
        rig.kept[:] = bytes(SIZE)
        assert await rig.read(0, 8)


@bench
async def axi_bursts_run_at_a_word_a_cycle_and_block_no_other(top):
    rig = await started(AxiRig)
    data = rig.rng.randbytes(3 * PAGE)
    assert await rig.write(0, data) and await rig.write(0, data)  # The cache is emptied as it grows.

    async def cycles(step):
        began = now()
        assert await step
        return now() - began

    assert await rig.read(0, 4)  # From here on, each follows one of the other kind.
    wrap = {"burst": AxiBurstType.WRAP}
    for length, shape in ((len(data) - 8, {}), (64, wrap), (16, wrap)):
        one = await cycles(rig.write(8, data[:4])), await cycles(rig.read(8, 4))
        many = await cycles(rig.write(8, data[:length], **shape)), await cycles(rig.read(8, length, **shape))
        assert [each - length // 4 + 1 for each in many] == list(one), (length, one, many)

    held = rig.memory.write_if.w_channel, rig.memory.read_if.r_channel
    steps = (lambda: rig.write(0, data[:32]), lambda: rig.read(PAGE, 32))
    for channel, slow, other in zip(held, steps, reversed(steps), strict=True):
        waiting = cocotb.start_soon(slow())
        await ClockCycles(rig.clock, 5)
        channel.pause = True
        assert await other() and not waiting.done()
        channel.pause = False
        assert await waiting

    assert (await rig.registers.write(4 * Register.LOW_ROOM_BYTES, b"\4")).resp == AxiResp.SLVERR
    assert await rig.get(Register.LOW_ROOM_BYTES) == BUILD.low_room_bytes
