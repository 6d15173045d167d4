"""The cores in Amaranth's own simulator, which needs no other program. cocotb cannot drive it."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from amaranth import ClockDomain, Module, Signal
from amaranth.sim import Simulator, SimulatorContext

from wkheap_hdl.export.cores import create_cores
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.recording import PERIOD_SECONDS, check_format, recording
from wkheap_vm.errors import SimulationError

T = TypeVar("T")


class EmbeddedPins:
    """`Pins`, with `call` to run a coroutine on them from plain code."""

    def __init__(self, job: Job) -> None:
        cores = create_cores(job.codec, job.alb)  # It may refuse the codec, and must leave no unused module.
        m = Module()
        m.domains.sync = domain = ClockDomain()
        self._inputs: dict[str, Signal] = {"rst": domain.rst}
        self._outputs: dict[str, Signal] = {}
        for core in cores:
            m.submodules[core.role] = core
            for port in core.ports:
                (self._inputs if port.is_input else self._outputs)[f"{core.role}_{port.name}"] = port.signal
        self.cycle = 0
        self._driven = dict.fromkeys(self._inputs, 0)
        self._seen: dict[str, int] = {}
        self._context: SimulatorContext
        self._work: Callable[[], Awaitable[Any]] | None = None
        self._result: Any = None
        self.simulator = Simulator(m)
        self.simulator.add_clock(PERIOD_SECONDS)
        self.simulator.add_testbench(self._serve)

    def drive(self, name: str, value: int) -> None:
        if self._driven[name] != value:  # Each write settles the whole circuit.
            self._driven[name] = value
            self._context.set(self._inputs[name], value)

    def seen(self, name: str) -> int:
        return self._seen[name]

    async def tick(self) -> None:
        _, _, *values = await self._context.tick().sample(*self._outputs.values())
        self._seen = dict(zip(self._outputs, values, strict=True))
        self.cycle += 1

    def call(self, work: Callable[[], Awaitable[T]]) -> T:
        self._work = work
        while self._work is not None:
            self.simulator.advance()
        if isinstance(self._result, SimulationError):
            raise self._result
        result: T = self._result
        return result

    async def _serve(self, context: SimulatorContext) -> None:
        self._context = context
        while True:
            if self._work is not None:
                try:
                    self._result = await self._work()
                except SimulationError as error:
                    self._result = error
                self._work = None
            await self.tick()


@contextmanager
def open_embedded(job: Job) -> Iterator[EmbeddedPins]:
    check_format(job.waves)
    pins = EmbeddedPins(job)
    with recording(pins.simulator, job.waves):
        yield pins
