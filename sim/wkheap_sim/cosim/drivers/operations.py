"""One operation of the hardware at a time, with its cycles counted on the RTL's clock."""

from wkheap_hdl.alb import AlbOp
from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.cosim.drivers.pins import Pins, run_for, run_until
from wkheap_sim.cosim.drivers.traffic import AlbTraffic, CompressorTraffic, DecompressorTraffic
from wkheap_vm import codecs
from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.parameters import CodecConfig

DRAIN_CYCLES = 4
"""After an error, the decompressor may still be dropping the beats that it had taken in advance."""


def block_limit_bytes(codec: CodecConfig) -> int:
    """Whole beats, and more than any good block has."""
    return (codecs.get(codec.name, codec.page_bytes).max_block_bytes // BEAT_BYTES + 1) * BEAT_BYTES


def limit_cycles(codec: CodecConfig) -> int:
    """An operation that takes longer has hung."""
    return 4 * codec.page_words + 64


class ClockDriver:
    """Python sees to every clock.

    An engine's cycles span its first input and its last output. The ALB's are its latency.
    """

    def __init__(self, pins: Pins, codec: CodecConfig) -> None:
        self._pins = pins
        self._page_words = codec.page_words
        self._limit_cycles = limit_cycles(codec)

    async def compress(self, page: bytes, live_mask: int) -> tuple[bytes, int]:
        traffic = CompressorTraffic(self._pins, [(page, live_mask)])
        cycles = await run_until(self._pins, traffic.agents, traffic.done, self._limit_cycles)
        return traffic.blocks[0], cycles

    async def decompress(self, block: bytes, live_mask: int) -> tuple[bytes | None, int]:
        """The page is None if the RTL raised `error`. The block has from 1 to `block_limit_bytes` bytes."""
        traffic = DecompressorTraffic(self._pins, [(block, live_mask)], self._page_words)
        cycles = await run_until(self._pins, traffic.agents, traffic.done, self._limit_cycles)
        if (page := traffic.pages[0]) is None:
            await run_for(self._pins, [], DRAIN_CYCLES)
        return page, cycles

    async def ask_alb(self, op: int, page_number: int, entry: int) -> tuple[int, bool, int]:
        """Returns entry, hit and cycles. For a look-up, `entry` is what the table holds at that page."""
        request = {"op": op, "page_number": page_number, "entry": entry if op == AlbOp.FILL else 0}
        traffic = AlbTraffic(self._pins, [request], lambda _: entry)
        cycles = await run_until(self._pins, traffic.agents, traffic.done, self._limit_cycles)
        if traffic.walked not in ([], [page_number]):
            raise SimulationError(f"the ALB read the table at {traffic.walked} for page {page_number}")
        (response,) = traffic.responses
        return response["entry"], bool(response["hit"]), cycles - 1

    async def read_counters(self) -> tuple[int, int]:
        await self._pins.tick()
        return self._pins.seen("alb_hits"), self._pins.seen("alb_misses")
