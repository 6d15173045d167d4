"""What every bench works with: the pins, the model, seeded pages and a way to compare."""

from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from wkheap_sim.benches.pages import corner_pages, object_page, random_mask, random_page
from wkheap_sim.cosim.drivers.operations import ClockDriver, limit_cycles
from wkheap_sim.cosim.drivers.pins import Pins, Sink, Stalls, random_stalls, run_for, run_until
from wkheap_sim.cosim.drivers.traffic import AlbTraffic, CompressorTraffic, DecompressorTraffic
from wkheap_sim.cosim.engines.job import Job
from wkheap_vm import codecs
from wkheap_vm.codecs.base import ALL_LIVE, zero_dead_words
from wkheap_vm.errors import BlockError, SimulationError
from wkheap_vm.hardware.parameters import CodecConfig

LONG_STALL_CYCLES = 300
"""Enough to overflow a core that counts stalled cycles in a byte."""

_OUTPUTS = ("compressor_o", "decompressor_o", "alb_o", "alb_table_address")
_SILENT_CYCLES = 16
"""Longer than any core's pipeline."""

_STALL_FACTOR = 25
"""Stalls may stretch a transfer so many times before it counts as hung."""


class Coded(NamedTuple):
    data: bytes
    cycles: int


class EngineModel:
    """A codec's model as the engines' streams show it: with a live mask, and with its time."""

    def __init__(self, codec: CodecConfig) -> None:
        self._codec = codecs.get(codec.name, codec.page_bytes)

    def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> Coded:
        return Coded(self._codec.compress(zero_dead_words(page, live_mask)), self._codec.compress_cycles)

    def decompress(self, block: bytes, live_mask: int = ALL_LIVE) -> Coded:
        return Coded(zero_dead_words(self._codec.decompress(block), live_mask), self._codec.decompress_cycles)


class Bench:
    """What one bench works with. It starts from a reset, so that no bench depends on another."""

    def __init__(self, pins: Pins, job: Job, name: str) -> None:
        self.pins = pins
        self.job = job
        self.rng = Random(f"{job.seed} {name}")
        self.model = EngineModel(job.codec)
        self.driver = ClockDriver(pins, job.codec)
        self.stalls: Stalls = random_stalls(self.rng)
        makers: list[Callable[[Random, int], bytes]] = [object_page, random_page]
        if job.heap_pages:
            makers.append(lambda rng, _: rng.choice(job.heap_pages))
        self._makers = cycle(makers)

    def pages(self, count: int) -> list[tuple[bytes, int]]:
        """Pages with live masks: made-up objects, noise and real ones in turn."""
        rng, words = self.rng, self.job.codec.page_words
        pages = [next(self._makers)(rng, words) for _ in range(count)]
        return [(page, random_mask(rng, words)) for page in pages]

    def all_pages(self) -> list[tuple[bytes, int]]:
        whole = [*corner_pages(self.job.codec.page_words), *self.job.heap_pages]
        return [(page, ALL_LIVE) for page in whole] + self.pages(3 * self.job.effort)

    def blocks(self, pages: Sequence[tuple[bytes, int]]) -> list[tuple[bytes, int]]:
        """The whole pages' blocks, with the masks left for the decompressor."""
        return [(self.model.compress(page).data, mask) for page, mask in pages]

    def decoded(self, block: bytes, live_mask: int) -> bytes | None:
        try:
            return self.model.decompress(block, live_mask).data
        except BlockError:
            return None

    async def finish(
        self, *traffic: CompressorTraffic | DecompressorTraffic | AlbTraffic, items: int = 1
    ) -> int:
        """Clock the traffic, of so many pages or the like, to its end. Returns the cycles taken."""
        limit = _STALL_FACTOR * items * limit_cycles(self.job.codec)
        agents = [agent for each in traffic for agent in each.agents]
        return await run_until(self.pins, agents, lambda: all(each.done() for each in traffic), limit)

    async def expect_silence(self, when: str) -> None:
        sinks = {stream: Sink(self.pins, stream, ()) for stream in _OUTPUTS}
        await run_for(self.pins, list(sinks.values()), _SILENT_CYCLES)
        for stream, sink in sinks.items():
            if sink.taken:
                raise SimulationError(f"{stream}_valid is high {when}")


def expect(what: str, rtl: object, model: object) -> None:
    if rtl == model:
        return
    if isinstance(rtl, list) and isinstance(model, list) and len(rtl) == len(model):
        for index, pair in enumerate(zip(rtl, model, strict=True)):
            expect(f"{what} {index}", *pair)
    if isinstance(rtl, bytes) and isinstance(model, bytes):
        expect(f"the length of {what}", len(rtl), len(model))
        at = next(index for index in range(len(rtl)) if rtl[index] != model[index])
        what, rtl, model = f"{what} from byte {at}", rtl[at : at + 8].hex(), model[at : at + 8].hex()
    raise SimulationError(f"{what} is {rtl!s:.60} on the RTL and {model!s:.60} on the model")
