"""Stream drivers that work one clock at a time, on any simulator."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Protocol

from wkheap_vm.errors import SimulationError

Payload = Mapping[str, int]


class Pins(Protocol):
    """The cores' ports by name, such as `compressor_i_valid`, and the input `rst`."""

    cycle: int
    """The rising edges so far."""

    def drive(self, name: str, value: int) -> None:
        """Set an input for the coming edges."""

    def seen(self, name: str) -> int:
        """An output as it stood just before the latest edge."""

    async def tick(self) -> None:
        """Let one rising edge pass."""


Stalls = Callable[[], bool]
"""Asked in each cycle whether to hold back."""


def never() -> bool:
    return False


def random_stalls(rng: Random) -> Stalls:
    """Spells of up to 40 cycles, each with a rate of its own: the pipelines then fill and run dry."""
    rate = 0.0
    left_cycles = 0

    def stall() -> bool:
        nonlocal rate, left_cycles
        if not left_cycles:
            rate, left_cycles = rng.choice((0.0, 0.0, 0.2, 0.5, 0.9)), rng.randint(1, 40)
        left_cycles -= 1
        return rng.random() < rate

    return stall


def long_stall(pins: Pins, after_cycles: int, for_cycles: int) -> Stalls:
    start = pins.cycle + after_cycles
    return lambda: start <= pins.cycle < start + for_cycles


class Source:
    """Offers the payloads in `queue`, and holds each until it is taken."""

    def __init__(self, pins: Pins, stream: str, payloads: Iterable[Payload] = (), stall: Stalls = never):
        self._pins = pins
        self._stream = stream
        self._stall = stall
        self._offering = False
        self.queue = deque(payloads)

    def before_edge(self) -> None:
        if not self._offering:
            self._offering = bool(self.queue) and not self._stall()
            self._pins.drive(f"{self._stream}_valid", self._offering)
            if self._offering:
                for field, value in self.queue[0].items():
                    self._pins.drive(f"{self._stream}_{field}", value)

    def after_edge(self) -> None:
        if self._offering and self._pins.seen(f"{self._stream}_ready"):
            self._offering = False
            self.queue.popleft()

    def let_go(self) -> None:
        self._offering = False
        self._pins.drive(f"{self._stream}_valid", 0)


class Sink:
    """Collects payloads in `taken`, and checks that an offer stands unchanged until it is taken.

    A `wary` sink is ready only for an offer that it has seen, so a `valid` that waits for `ready` hangs.
    """

    def __init__(
        self, pins: Pins, stream: str, fields: Sequence[str], stall: Stalls = never, wary: bool = False
    ):
        self._pins = pins
        self._stream = stream
        self._fields = [(field, f"{stream}_{field}") for field in fields]
        self._stall = stall
        self._wary = wary
        self._ready = False
        self._waiting: Payload | None = None
        self.taken: list[Payload] = []

    def before_edge(self) -> None:
        self._ready = not (self._wary and self._waiting is None) and not self._stall()
        self._pins.drive(f"{self._stream}_ready", self._ready)

    def after_edge(self) -> None:
        pins = self._pins
        offer = None
        if pins.seen(f"{self._stream}_valid"):
            offer = {field: pins.seen(port) for field, port in self._fields}
        if self._waiting is not None and offer != self._waiting:
            raise SimulationError(f"{self._stream} offered {self._waiting} and, before it was taken, {offer}")
        self._waiting = None if self._ready else offer
        if self._ready and offer is not None:
            self.take(offer)

    def take(self, payload: Payload) -> None:
        self.taken.append(payload)

    def let_go(self) -> None:
        self._pins.drive(f"{self._stream}_ready", 0)


class Agent(Protocol):
    def before_edge(self) -> None: ...

    def after_edge(self) -> None: ...

    def let_go(self) -> None: ...


async def run_until(pins: Pins, agents: Sequence[Agent], done: Callable[[], bool], limit_cycles: int) -> int:
    """Clock the agents until `done`, and return the cycles that took. Past the limit the core has hung."""
    cycles = 0
    try:
        while not done():
            if cycles == limit_cycles:
                raise SimulationError(f"the RTL gave no answer within {limit_cycles} cycles")
            for agent in agents:
                agent.before_edge()
            await pins.tick()
            for agent in agents:
                agent.after_edge()
            cycles += 1
    finally:
        for agent in agents:
            agent.let_go()
    return cycles


async def run_for(pins: Pins, agents: Sequence[Agent], cycles: int) -> None:
    end = pins.cycle + cycles
    await run_until(pins, agents, lambda: pins.cycle == end, cycles)


async def reset(pins: Pins) -> None:
    pins.drive("rst", 1)
    await pins.tick()
    pins.drive("rst", 0)


async def reset_during(pins: Pins, agents: Sequence[Agent], cycles: int) -> None:
    """Clock the agents, and raise `rst` for the last of those cycles, with their handshakes still going."""
    end = pins.cycle + cycles

    def done() -> bool:
        pins.drive("rst", pins.cycle == end - 1)
        return pins.cycle == end

    await run_until(pins, agents, done, cycles)
