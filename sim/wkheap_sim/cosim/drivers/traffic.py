"""Pages, blocks and ALB requests as traffic on the cores' streams."""

import struct
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.cosim.drivers.pins import Agent, Payload, Pins, Sink, Source, Stalls, never
from wkheap_vm.errors import SimulationError


class Span(NamedTuple):
    """The cycles of a page's first and last words. The traffic's first cycle is 1."""

    first: int
    last: int


class CompressorTraffic:
    """Pages with their live masks go in, back to back, and `blocks` come out."""

    def __init__(
        self, pins: Pins, pages: Sequence[tuple[bytes, int]], stalls: Stalls = never, wary: bool = False
    ) -> None:
        words = (
            {"word": word, "live": mask >> index & 1}
            for page, mask in pages
            for index, (word,) in enumerate(struct.iter_unpack("<I", page))
        )
        self._source = Source(pins, "compressor_i", words, stalls)
        self._sink = _PacketSink(pins, "compressor_o", ("data", "unused_bytes", "last"), stalls, wary)
        self._pages = len(pages)
        self.agents: list[Agent] = [self._source, self._sink]

    def done(self) -> bool:
        return len(self._sink.packets) >= self._pages and not self._source.queue

    @property
    def blocks(self) -> list[bytes]:
        return [
            b"".join(
                b["data"].to_bytes(BEAT_BYTES, "little")[: BEAT_BYTES - b["unused_bytes"]] for b in beats
            )
            for beats in self._sink.packets
        ]


class DecompressorTraffic:
    """Blocks with their live masks go in, back to back, and `pages` come out: None for an `error`."""

    def __init__(
        self,
        pins: Pins,
        blocks: Sequence[tuple[bytes, int]],
        page_words: int,
        stalls: Stalls = never,
        wary: bool = False,
    ) -> None:
        beats = (beat for block, _ in blocks for beat in _beats(block))
        live_bits = ({"data": mask >> index & 1} for _, mask in blocks for index in range(page_words))
        self._source = Source(pins, "decompressor_i", beats, stalls)
        self._sink = _PacketSink(pins, "decompressor_o", ("word", "last", "error"), stalls, wary)
        self._blocks = len(blocks)
        self._page_words = page_words
        self._live = Source(pins, "decompressor_live", live_bits, stalls)
        self.agents: list[Agent] = [self._source, self._live, self._sink]
        self.spans = self._sink.spans

    def done(self) -> bool:
        return len(self._sink.packets) >= self._blocks and not self._source.queue and not self._live.queue

    @property
    def pages(self) -> list[bytes | None]:
        return [self._page(words) for words in self._sink.packets]

    def _page(self, words: Sequence[Payload]) -> bytes | None:
        if len(words) != self._page_words:
            raise SimulationError(
                f"the decompressor gave {len(words)} words for a page of {self._page_words}"
            )
        if any(word["error"] for word in words[:-1]):
            raise SimulationError("the decompressor raised o_error before o_last")
        return None if words[-1]["error"] else struct.pack(f"<{len(words)}I", *(w["word"] for w in words))


class AlbTraffic:
    """Requests go in and `responses` come out. `table` answers the walks, at best in the next cycle."""

    def __init__(
        self,
        pins: Pins,
        requests: Sequence[Payload],
        table: Callable[[int], int],
        stalls: Stalls = never,
        wary: bool = False,
    ) -> None:
        self._sink = Sink(pins, "alb_o", ("entry", "hit"), stalls, wary)
        self._requests = len(requests)
        self._table = _Table(pins, table, stalls, wary)
        self.agents: list[Agent] = [
            Source(pins, "alb_i", requests, stalls),
            self._sink,
            self._table,
            self._table.entries,
        ]

    def done(self) -> bool:
        return len(self._sink.taken) >= self._requests

    @property
    def responses(self) -> list[Payload]:
        return self._sink.taken

    @property
    def walked(self) -> list[int]:
        return [address["data"] for address in self._table.taken]


class _Table(Sink):
    def __init__(self, pins: Pins, table: Callable[[int], int], stall: Stalls, wary: bool) -> None:
        super().__init__(pins, "alb_table_address", ("data",), stall, wary)
        self._table = table
        self.entries = Source(pins, "alb_table_entry", (), stall)

    def take(self, payload: Payload) -> None:
        super().take(payload)
        self.entries.queue.append({"data": self._table(payload["data"])})


class _PacketSink(Sink):
    """Groups what it takes into packets, each of which ends with `last`, and notes when each came."""

    def __init__(self, pins: Pins, stream: str, fields: Sequence[str], stall: Stalls, wary: bool) -> None:
        super().__init__(pins, stream, fields, stall, wary)
        self._start_cycle = pins.cycle
        self._first_cycle = 0
        self.packets: list[list[Payload]] = []
        self.spans: list[Span] = []

    def take(self, payload: Payload) -> None:
        if not self.taken:
            self._first_cycle = self._pins.cycle - self._start_cycle
        super().take(payload)
        if payload["last"]:
            self.packets.append(self.taken)
            self.spans.append(Span(self._first_cycle, self._pins.cycle - self._start_cycle))
            self.taken = []


def _beats(block: bytes) -> Iterator[Payload]:
    for start in range(0, len(block), BEAT_BYTES):
        part = block[start : start + BEAT_BYTES]
        # The unused bytes are ones, to show up a decoder that reads them.
        data = int.from_bytes(part.ljust(BEAT_BYTES, b"\xff"), "little")
        yield {"data": data, "unused_bytes": BEAT_BYTES - len(part), "last": start + BEAT_BYTES >= len(block)}
