"""An exported page store under cocotbext-axi and cocotbext-wishbone, in lockstep with its model."""

import itertools
import logging
import struct
from collections import Counter

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.axi import AxiStreamBus, AxiStreamFrame, AxiStreamSink, AxiStreamSource
from cocotbext.wishbone.driver import WBOp, WishboneMaster

from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.model import PageStoreModel

_WISHBONE = {name: name for name in ("cyc", "stb", "we", "adr", "sel", "ack")}
_WISHBONE |= {"datwr": "dat_w", "datrd": "dat_r"}


class Rig:
    def __init__(self, dut, config, rng):
        self.dut, self.config, self.rng = dut, config, rng
        self.words = config.codec.page_words
        self.seen = Counter()
        """The statuses that have been checked, by operation."""
        self.cycle = 0
        logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.ERROR)

        def end(kind, name):
            bus = AxiStreamBus.from_prefix(dut, name)
            return kind(bus, dut.aclk, dut.aresetn, reset_active_level=False, byte_lanes=1)

        self.commands = end(AxiStreamSource, "s_axis_command")
        self.pages_in = end(AxiStreamSource, "s_axis_write")
        self.masks = end(AxiStreamSource, "s_axis_mask")
        self.responses = end(AxiStreamSink, "m_axis_response")
        self.pages_out = end(AxiStreamSink, "m_axis_read")
        self.ends = [self.commands, self.pages_in, self.masks, self.responses, self.pages_out]
        self.banks = [dut.core.ram.banks[f"bank_{n}"].ram for n in range(config.banks)]

    async def start(self):
        self.dut.mask_enable.value = 0
        self.dut.aresetn.value = 0
        Clock(self.dut.aclk, 10, "ns").start(start_high=False)
        await ClockCycles(self.dut.aclk, 2)
        self.wishbone = WishboneMaster(self.dut, "wb", self.dut.aclk, timeout=4, signals_dict=_WISHBONE)
        cocotb.start_soon(self._watch())
        await self.reset()
        return self

    async def reset(self):
        """One cycle of it, after which no RAM holds anything of use."""
        core = self.dut.core
        self.dut.aresetn.value = 0
        await RisingEdge(self.dut.aclk)
        for end in self.ends:
            end.clear()
        beside = core.ram.entries, core.writer.ram, core.store.allocator.heads, core.store.coder.staging.ram
        for ram in (*self.banks, *beside):
            self._scramble(ram)
        self.dut.aresetn.value = 1
        self.model = PageStoreModel(self.config)
        self.taken, self.first_words, self.answered = [], [], []

    def _scramble(self, ram):
        for row in range(len(ram)):
            ram[row].value = self.rng.getrandbits(len(ram[row]))

    def stall(self):
        """Each stream gets its own habit, from never to most of the time."""
        for end in self.ends:
            share = self.rng.choice((0, 0.2, 0.5, 0.8))
            end.set_pause_generator(itertools.cycle([self.rng.random() < share for _ in range(101)]))

    async def _watch(self):
        """Hold the outputs to the stream rules and the banks to their power, and note when things happen."""
        dut, banks = self.dut, self.dut.core.ram.banks
        outputs = [(sink.bus, [sink.bus.tdata]) for sink in (self.responses, self.pages_out)]
        outputs[1][1].extend([dut.m_axis_read_tlast, dut.m_axis_read_tuser])
        held, on_since, power, in_page = [None, None], {}, 0, False
        edge = RisingEdge(dut.aclk)
        while True:
            await edge
            self.cycle += 1
            if (now := int(dut.bank_power.value)) != power:
                for bank, ram in enumerate(self.banks):
                    if now >> bank & 1:
                        on_since.setdefault(bank, self.cycle)
                    elif on_since.pop(bank, None):
                        self._scramble(ram)
                power = now
            if banks.i__enable.value:
                bank = int(banks.i__row.value) * 8 // self.config.bank_bytes
                assert bank in on_since, f"cycle {self.cycle}: bank {bank} is used while off"
                awake = self.cycle - on_since[bank] >= self.config.wake_cycles
                assert awake, f"cycle {self.cycle}: bank {bank} is used before it is awake"
            if not dut.aresetn.value:
                held, in_page = [None, None], False
                continue
            moved = [False, False]
            for index, (bus, payload) in enumerate(outputs):
                offer = [int(signal.value) for signal in payload] if bus.tvalid.value else None
                assert held[index] in (None, offer), (
                    f"cycle {self.cycle}: an offer changed before it was taken"
                )
                moved[index] = offer and bus.tready.value
                held[index] = None if moved[index] else offer
            if dut.s_axis_command_tvalid.value and dut.s_axis_command_tready.value:
                self.taken.append(self.cycle)
            if moved[0]:
                self.answered.append((self.cycle, power, int(dut.free_granules.value)))
            if moved[1]:
                if not in_page:
                    self.first_words.append(self.cycle)
                in_page = not dut.m_axis_read_tlast.value

    def send_page(self, page, live_mask=ALL_LIVE):
        words = [word for (word,) in struct.iter_unpack("<I", page)]
        self.pages_in.send_nowait(
            AxiStreamFrame(words, tuser=[~live_mask >> n & 1 for n in range(len(words))])
        )

    def send(self, commands, with_pages=True):
        masked = any(each.op == Op.READ and each.live_mask != ALL_LIVE for each in commands)
        self.dut.mask_enable.value = masked
        for op, number, page, live_mask in commands:
            self.commands.send_nowait(AxiStreamFrame([number], tuser=int(op)))
            if op == Op.WRITE and with_pages:
                self.send_page(page, live_mask)
            if op == Op.READ and masked:
                self.masks.send_nowait([~live_mask >> n & 0xFF for n in range(0, self.words, 8)])

    async def run(self, commands, *, with_pages=True, timed=False):
        """Offer all the commands at once, and check each answer. Returns the model's."""
        first = len(self.answered)
        self.send(commands, with_pages)
        answers = []
        for index, command in enumerate(commands, first):
            what = f"command {index}, {command.op.name} of page {command.page_number}"
            expected = self.model.run(command)
            (response,) = (await self.responses.recv()).tdata
            if command.op == Op.READ:
                frame = await self.pages_out.recv(compact=False)
                failed = expected.status in (Status.OUT_OF_RANGE, Status.CORRUPT)
                assert frame.tuser == [0] * (self.words - 1) + [failed], f"{what}: tuser"
                if expected.status != Status.CORRUPT:
                    assert struct.pack(f"<{self.words}I", *frame.tdata) == expected.page, f"{what}: words"
            await RisingEdge(self.dut.aclk)
            cycle, power, free_granules = self.answered[index]
            got = (*struct.unpack("<BBH", struct.pack("<I", response)), power, free_granules)
            wanted = (*expected[:3], self.model.bank_power, self.model.free_granules)
            assert got == wanted, f"{what}: status, hit, bytes, power, room are {got}, not {wanted}"
            if timed:
                began = self.taken[index]
                got = cycle - began, self.first_words[-1] - began if command.op == Op.READ else 0
                wanted = expected.cycles, expected.first_word_cycles
                assert got == wanted, f"{what}: cycles to response and first word are {got}, not {wanted}"
            self.seen[command.op, expected.status] += 1
            answers.append(expected)
        return answers

    async def until_ready(self):
        await RisingEdge(self.dut.aclk)
        while not self.dut.s_axis_command_tready.value:
            await RisingEdge(self.dut.aclk)

    async def read_registers(self):
        addresses = range(1 << len(self.dut.wb_adr))
        replies = await self.wishbone.send_cycle([WBOp(address, acktimeout=4) for address in addresses])
        return [int(reply.datrd) for reply in replies]

    async def check_registers(self):
        expected = self.model.registers()
        for address, value in enumerate(await self.read_registers()):
            assert value == expected.get(address, 0), (
                f"register {address} is {value}, not {expected[address]}"
            )

    async def finish(self):
        await self.check_registers()
        assert all(end.empty() for end in self.ends), "a stream has something left over"
