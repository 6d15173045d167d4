"""The memory core in Amaranth's own simulator, as a `Player`. It does what harness.v.jinja does."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random

from amaranth.hdl import Fragment, MemoryData
from amaranth.sim import Simulator, SimulatorContext

from wkheap_hdl.export.cores import exported_core
from wkheap_hdl.lib.buses import CycleType
from wkheap_sim.cosim.memory.records import (
    CLOCKED,
    END,
    EXPECT,
    PART_BANKS,
    PATIENCE_CYCLES,
    RECORD,
    RESET,
    Difference,
    Player,
    Quantity,
    Report,
    Tally,
)
from wkheap_sim.cosim.recording import PERIOD_SECONDS, check_format, recording
from wkheap_vm import Config
from wkheap_vm.controller.watching import MORE, REFUSED, REGISTER, WRITE

_OUTPUTS = ("busy", "bank_power", "irq", "mem_ack", "mem_err", "mem_dat_r", "wb_ack", "wb_dat_r")


class _Embedded:
    def __init__(self, build: Config, wave_cycles: int) -> None:
        core = exported_core(build, "memory")
        fragment = Fragment.get(core, None)
        self._signals = {signal.name: signal for signal in core.signals}
        self._banks = dict(_banks_in(fragment))
        self._noise = Random(1)
        self._driven: dict[str, int] = {}
        self._seen = dict.fromkeys(_OUTPUTS, 0)
        self._counts = dict.fromkeys(Tally._fields, 0)
        self._in_burst = False
        self._latest = 0, 0
        self._difference: Difference | None = None
        self._batch = b""
        self._wave_cycles = wave_cycles
        self._context: SimulatorContext
        self.waveform = ExitStack()
        self.simulator = Simulator(fragment)
        self.simulator.add_testbench(self._serve)

    def play(self, batch: bytes) -> None:
        self._batch = batch
        while self._batch and self._difference is None:
            self.simulator.advance()
            if self._counts["clocks"] == self._wave_cycles > 0:
                self.waveform.close()

    def report(self) -> Report:
        return Report(Tally(**self._counts), self._difference)

    async def _serve(self, context: SimulatorContext) -> None:
        self._context = context
        await self._reset()
        while True:
            for record in RECORD.iter_unpack(self._batch):
                await self._play(*record)
                if self._difference is not None:
                    return
            self._batch = b""
            await context.delay(0)

    async def _play(self, kind: int, select: int, address: int, word: int, stall: int, idle: int) -> None:
        if kind == EXPECT:
            part = self._seen["bank_power"] >> PART_BANKS * address & (1 << PART_BANKS) - 1
            values = {Quantity.BANK_TICKS: self._counts["bank_ticks"], Quantity.IRQ: self._seen["irq"]}
            self._compare(Quantity(select), values.get(Quantity(select), part), idle)
        elif kind != END:
            self._counts["transfers"] += 1
            self._latest = kind, address
            await self._rest(idle, skips=not kind & CLOCKED)
            self._offer(kind, select, address, word)
            if not kind & RESET:
                return await self._await_answer(kind, word, stall)
            for _ in range(stall):
                await self._cycle()
            self._counts["busy_cycles"] += stall
            await self._reset()

    async def _reset(self) -> None:
        self._drive(aresetn=0)
        await self._cycle()
        self._drive(aresetn=1)
        self._counts |= {"stall_cycles": 0, "bank_ticks": 0}
        self._in_burst = False

    async def _rest(self, idle: int, skips: bool) -> None:
        while idle:
            self._drive(mem_cyc=self._in_burst, mem_stb=0, wb_cyc=0, wb_stb=0)
            banks = await self._cycle()
            spent = idle if skips and not self._seen["busy"] else 1
            idle -= spent
            self._counts["cycles"] += spent - 1
            self._counts["busy_cycles"] += self._seen["busy"]
            self._counts["bank_ticks"] += banks * spent
            if not idle:
                self._in_burst = False

    def _offer(self, kind: int, select: int, address: int, word: int) -> None:
        port, other = ("wb", "mem") if kind & REGISTER else ("mem", "wb")
        values = {"cyc": 1, "stb": 1, "we": kind & WRITE, "sel": select, "adr": address}
        if kind & WRITE:
            values["dat_w"] = word
        if not kind & REGISTER:
            last = CycleType.END if self._in_burst else CycleType.CLASSIC
            values["cti"] = (CycleType.INCREMENTING if kind & MORE else last).value
        self._drive(**{f"{other}_cyc": 0, f"{other}_stb": 0})
        self._drive(**{f"{port}_{name}": value for name, value in values.items()})

    async def _await_answer(self, kind: int, word: int, stall: int) -> None:
        port, powered = "wb" if kind & REGISTER else "mem", [await self._cycle()]
        while not (self._seen[f"{port}_ack"] or self._seen["mem_err"]):
            if len(powered) > 2 * stall + PATIENCE_CYCLES:
                return self._compare(Quantity.ANSWER, len(powered), stall)
            powered.append(await self._cycle())
        # The memory port has the RAM in its first cycle and its last two. All the others are ticks.
        late = powered if kind & REGISTER else powered[not self._in_burst : -1]
        self._counts["bank_ticks"] += sum(late if kind & REGISTER else late[:-1])
        self._counts["stall_cycles"] += len(late)
        self._counts["busy_cycles"] += len(powered)
        self._compare(Quantity.ERR, self._seen["mem_err"], int(bool(kind & REFUSED)))
        if not kind & (WRITE | REFUSED):
            self._compare(Quantity.WORD, self._seen[f"{port}_dat_r"], word)
        self._compare(Quantity.STALL, len(late), stall)
        self._in_burst = bool(kind & MORE) and not self._seen["mem_err"]

    async def _cycle(self) -> int:
        """Returns the banks that were on. One loses its contents whenever it goes off or on."""
        context, clock, powered = self._context, self._signals["aclk"], self._seen["bank_power"]
        context.set(clock, 0)
        await context.delay(PERIOD_SECONDS / 2)
        self._seen = {name: context.get(self._signals[name]) for name in _OUTPUTS}
        if switched := powered ^ self._seen["bank_power"]:
            for number, bank in self._banks.items():
                for row in range(bank.depth if switched >> number & 1 else 0):
                    context.set(bank[row], self._noise.getrandbits(64))
        context.set(clock, 1)
        self._counts["clocks"] += 1
        self._counts["cycles"] += 1
        await context.delay(PERIOD_SECONDS / 2)
        return self._seen["bank_power"].bit_count()

    def _drive(self, **values: int) -> None:
        for name, value in values.items():
            if self._driven.get(name) != value:  # Each write settles the whole circuit.
                self._driven[name] = value
                self._context.set(self._signals[name], value)

    def _compare(self, quantity: Quantity, rtl: int, model: int) -> None:
        if rtl != model and self._difference is None:
            self._difference = Difference(quantity, rtl, model, *self._latest)


def _banks_in(fragment: Fragment) -> Iterator[tuple[int, MemoryData]]:
    for inner, name, _ in fragment.subfragments:
        if name and name.startswith("bank_"):
            yield int(name.removeprefix("bank_")), inner.origins[0].ram.data
        else:
            yield from _banks_in(inner)


@contextmanager
def open_embedded(build: Config, waves: Path | None, wave_cycles: int) -> Iterator[Player]:
    check_format(waves)
    player = _Embedded(build, wave_cycles)
    with recording(player.simulator, waves) as player.waveform:
        yield player
