"""cocotb tests of exported cores, with other people's bus models on the ports and ours as the reference.

`CASES` in the environment gives the role and the configuration of each module to be tested.
"""

import json
import logging
import os
from itertools import repeat
from random import Random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge, Timer, with_timeout
from cocotb.utils import get_sim_time
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource
from cocotbext.wishbone.monitor import WishboneSlave

from wkheap_sim.benches.pages import corner_pages, random_page
from wkheap_sim.cosim.drivers.pins import random_stalls
from wkheap_vm import Config, codecs
from wkheap_vm.codecs.base import zero_dead_words
from wkheap_vm.errors import BlockError
from wkheap_vm.hardware.alb import Alb

CLOCK_NS = 10
LOOKUP, FILL, INVALIDATE = range(3)


class Rig:
    """One core of the top level, with a source on each of its input streams and a sink on its output."""

    def __init__(self, prefix, config):
        self.prefix, self.config, self.rng = prefix, config, Random(1)
        self.codec = codecs.get(config.codec, config.page_bytes)
        self.words = config.page_bytes // 4
        self.clock, self.resetn = self.port("aclk"), self.port("aresetn")
        self.ends = []
        self.source = self.attach(AxiStreamSource, "s_axis")
        self.sink = self.attach(AxiStreamSink, "m_axis")

    def port(self, name):
        return getattr(cocotb.top, f"{self.prefix}_{name}")

    def attach(self, kind, name):
        bus = AxiStreamBus.from_prefix(cocotb.top, f"{self.prefix}_{name}")
        # A request to the ALB is one value, and no string of bytes.
        lanes = {"byte_lanes": 1} if self.prefix.endswith("_alb") else {}
        self.ends.append(kind(bus, self.clock, self.resetn, reset_active_level=False, **lanes))
        return self.ends[-1]

    async def start(self):
        self.resetn.value = 1
        await Timer(1, "ns")
        self.resetn.value = 0
        Clock(self.clock, CLOCK_NS, "ns").start(start_high=False)
        await RisingEdge(self.clock)
        self.resetn.value = 1
        cocotb.start_soon(self.watch())

    async def watch(self):
        """AXI's rules: an offer stands unchanged until it is taken, and there is none during a reset."""
        bus, waiting = self.sink.bus, None
        payload = [getattr(bus, name) for name in ("tdata", "tkeep", "tlast", "tuser") if hasattr(bus, name)]
        while True:
            await RisingEdge(self.clock)
            offer = [int(signal.value) for signal in payload] if bus.tvalid.value else None
            if self.resetn.value:
                assert waiting in (None, offer), "an offer changed before it was taken"
            else:
                assert offer is None, "tvalid is high during a reset"
                assert not self.source.bus.tready.value, "tready is high during a reset"
            waiting = None if bus.tready.value else offer

    def stall(self):
        for end in self.ends:
            end.set_pause_generator(iter(random_stalls(self.rng), None))

    async def reset_soon(self, most_cycles):
        """It comes between two edges, whatever is under way, and mostly lasts for just one."""
        await ClockCycles(self.clock, self.rng.randrange(1, most_cycles))
        await Timer(self.rng.randrange(1, CLOCK_NS), "ns")
        self.resetn.value = 0
        await ClockCycles(self.clock, self.rng.choice((1, 1, 3)))
        for end in self.ends:
            end.clear()
        self.resetn.value = 1

    async def reset_an_offer(self):
        """Whatever the seed, one reset finds an answer waiting for the sink."""
        self.sink.clear_pause_generator()
        self.sink.pause = True
        await ClockCycles(self.clock, 2)
        while not self.sink.bus.tvalid.value:
            await with_timeout(RisingEdge(self.sink.bus.tvalid), 2000 * self.words * CLOCK_NS, "ns")
        await self.reset_soon(2)

    async def receive(self):
        return await with_timeout(self.sink.recv(compact=False), 2000 * self.words * CLOCK_NS, "ns")

    async def expect_silence(self):
        self.sink.clear_pause_generator()
        self.sink.pause = False
        await ClockCycles(self.clock, 30)
        assert self.sink.empty() and not self.sink.active and all(end.empty() for end in self.ends)

    async def cycles_of(self, frames):
        """From the cycle of the first transfer to that of the last answer's last, both counted."""
        for frame in frames:
            self.source.send_nowait(frame)
        while not (self.source.bus.tvalid.value and self.source.bus.tready.value):
            await RisingEdge(self.clock)
        started = get_sim_time("ns")
        for _ in frames:
            await self.receive()
        return round((get_sim_time("ns") - started) / CLOCK_NS) + 1

    def pages(self, count):
        return [random_page(self.rng, self.words) for _ in range(count)]

    def dead_words(self):
        return self.rng.choice((0, self.rng.getrandbits(self.words)))


async def compressor(rig):
    size, rng = rig.config.page_bytes, rig.rng

    def send(data, dead=0):
        rig.source.send_nowait(AxiStreamFrame(data, tuser=[dead >> n // 4 & 1 for n in range(len(data))]))
        pages = [data[start : start + size].ljust(size, b"\0") for start in range(0, len(data), size)]
        return [zero_dead_words(page, ~dead >> n * rig.words) for n, page in enumerate(pages)]

    async def expect(pages):
        for page in pages:
            frame, block = await rig.receive(), rig.codec.compress(page)
            assert frame.tkeep == [1] * len(block) + [0] * (-len(block) % 8)
            assert frame.tdata[: len(block)] == block

    await rig.start()
    assert await rig.cycles_of(rig.pages(3)) == 2 * rig.words + rig.codec.compress_cycles
    await expect(send(b"".join(corner_pages(rig.words))))  # No tlast until the last page.
    rig.stall()
    await expect([sent for page in rig.pages(6) for sent in send(page, rig.dead_words())])
    lengths = (4, size - 4, size + 4, 4 * rng.randrange(1, rig.words), size)
    await expect([sent for length in lengths for sent in send(b"".join(rig.pages(2))[:length])])
    for _ in range(6):
        send(rig.pages(1)[0][: rng.choice((8, size))])
        await rig.reset_soon(rig.words + 10)
        await expect(send(*rig.pages(1)))
    send(*rig.pages(1))
    await rig.reset_an_offer()
    await rig.expect_silence()


async def decompressor(rig):
    rng, enable = rig.rng, rig.port("mask_enable")
    masks = rig.attach(AxiStreamSource, "s_axis_mask")

    def send(block, dead=None, keep=None):
        """The lanes that are not kept carry noise."""
        spare = -len(block) % 8
        keep = keep or [1] * len(block)
        rig.source.send_nowait(AxiStreamFrame(block + rng.randbytes(spare), tkeep=keep + [0] * spare))
        if dead is not None:
            masks.send_nowait(dead.to_bytes(rig.words // 8, "little"))
        try:
            return zero_dead_words(rig.codec.decompress(block), ~(dead or 0))
        except BlockError:
            return None

    async def expect(pages):
        for page in pages:
            frame = await rig.receive()
            assert frame.tuser[::4] == [0] * (rig.words - 1) + [page is None]
            assert page in (None, frame.tdata)

    def blocks(count):
        return [rig.codec.compress(page) for page in rig.pages(count)]

    enable.value = 0
    await rig.start()
    assert await rig.cycles_of(blocks(3)) == 2 * rig.words + rig.codec.decompress_cycles
    await expect([send(rig.codec.compress(page)) for page in corner_pages(rig.words)])
    rig.stall()
    # Nothing counts in tkeep but the last beat's highest bit.
    await expect([send(block, keep=[rng.getrandbits(1) for _ in block[1:]] + [1]) for block in blocks(2)])
    (block,) = blocks(1)
    rig.source.send_nowait(AxiStreamFrame(block + bytes(8), tkeep=[1] * len(block) + [0] * 8))
    await expect([None])  # A last beat that keeps nothing still counts.

    enable.value = 1
    spoilt = [block[:1], block[:-1], block + b"\0", block + bytes(40), rng.randbytes(len(block))]
    pages = [send(each, rig.dead_words()) for bad in spoilt for each in (bad, *blocks(1))]
    assert pages.count(None) >= 4
    await expect(pages)
    for _ in range(6):
        send(rng.choice(spoilt + blocks(5)), rig.dead_words())
        await rig.reset_soon(rig.words + 10)
        await expect([send(*blocks(1), rig.dead_words())])
    send(*blocks(1), rig.dead_words())
    await rig.reset_an_offer()
    await rig.expect_silence()


async def alb(rig):
    rng, config = rig.rng, rig.config.alb_config
    numbers = [rng.getrandbits(config.page_number_bits) for _ in range(2 * config.entries)]
    table = {number: rng.getrandbits(32) for number in numbers}
    reads = []

    def read():
        assert (rig.port("wb_we").value, rig.port("wb_sel").value) == (0, 0b1111)
        reads.append(int(rig.port("wb_adr").value))
        return table[reads[-1]]

    def send(model):
        op, number = rng.choice((LOOKUP, LOOKUP, LOOKUP, FILL, INVALIDATE)), rng.choice(numbers)
        entry = rng.getrandbits(32)
        rig.source.send_nowait(AxiStreamFrame([entry << 32 | number], tuser=op))
        if op == LOOKUP:
            return number, model.lookup(number, table)
        model.fill(number, entry) if op == FILL else model.invalidate(number)
        return number, None

    names = {name: name for name in ("cyc", "stb", "we", "adr", "ack")} | {"datwr": "dat_w", "datrd": "dat_r"}
    waits = (rng.choice((0, 0, 1, 5)) for _ in repeat(None))
    await rig.start()
    WishboneSlave(
        cocotb.top,
        f"{rig.prefix}_wb",
        rig.clock,
        signals_dict=names,
        datgen=iter(read, None),
        waitreplygen=waits,
    )
    rig.stall()
    for _ in range(5):
        model = Alb(config)
        reads.clear()
        sent = [send(model) for _ in range(60)]
        for _, lookup in sent:
            frame = await rig.receive()
            assert lookup is None or (frame.tdata, frame.tuser) == ([lookup.entry], [lookup.hit])
        assert reads == [number for number, lookup in sent if lookup and not lookup.hit]
        assert (int(rig.port("hits").value), int(rig.port("misses").value)) == model.alb_counters()
        for _ in range(10):
            send(model)
        await rig.reset_soon(20)
        await rig.expect_silence()  # The table has no reset, and may yet answer a read that was cut short.
    send(model)
    await rig.reset_an_offer()
    await rig.expect_silence()


BENCHES = {bench.__name__: bench for bench in (compressor, decompressor, alb)}
CASES = json.loads(os.environ["CASES"])


@cocotb.test()
@cocotb.parametrize(module=[cocotb.Param(module, module) for module in CASES])
async def bench(top, module):
    logging.getLogger(f"cocotb.{top._name}").setLevel(logging.ERROR)
    role, settings = CASES[module]
    await BENCHES[role](Rig(module, Config(**settings)))
