"""Pages, blocks and ALB requests as traffic on the cores' streams."""

import struct
from collections.abc import Callable, Iterator, Sequence

from wkheap_hdl.streams import BEAT_BYTES
from wkheap_sim.rtl.pins import Agent, Payload, Pins, Sink, Source, Stalls, never


class CompressorTraffic:
    """Pages with their live masks go in, back to back, and `blocks` come out."""

    def __init__(self, pins: Pins, pages: Sequence[tuple[bytes, int]], stalls: Stalls = never) -> None:
        words = (
            {"word": word, "live": mask >> index & 1}
            for page, mask in pages
            for index, (word,) in enumerate(struct.iter_unpack("<I", page))
        )
        self._source = Source(pins, "compressor_i", words, stalls)
        self._sink = _PacketSink(pins, "compressor_o", ("data", "unused_bytes", "last"), stalls)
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
        self, pins: Pins, blocks: Sequence[tuple[bytes, int]], page_words: int, stalls: Stalls = never
    ) -> None:
        beats = (beat for block, _ in blocks for beat in _beats(block))
        live_bits = ({"data": mask >> index & 1} for _, mask in blocks for index in range(page_words))
        self._source = Source(pins, "decompressor_i", beats, stalls)
        self._sink = _PacketSink(pins, "decompressor_o", ("word", "last", "error"), stalls)
        self._blocks = len(blocks)
        self.agents: list[Agent] = [
            self._source,
            Source(pins, "decompressor_live", live_bits, stalls),
            self._sink,
        ]

    def done(self) -> bool:
        return len(self._sink.packets) >= self._blocks and not self._source.queue

    @property
    def pages(self) -> list[bytes | None]:
        return [
            None if words[-1]["error"] else struct.pack(f"<{len(words)}I", *(w["word"] for w in words))
            for words in self._sink.packets
        ]


class AlbTraffic:
    """Requests go in and `responses` come out. `table` answers the walks, at best in the next cycle."""

    def __init__(
        self, pins: Pins, requests: Sequence[Payload], table: Callable[[int], int], stalls: Stalls = never
    ) -> None:
        self._sink = Sink(pins, "alb_o", ("entry", "hit"), stalls)
        self._requests = len(requests)
        self._entries = Source(pins, "alb_table_entry", (), stalls)
        self._table = table
        self._addresses = Sink(pins, "alb_table_address", ("data",), stalls)
        self.agents: list[Agent] = [
            Source(pins, "alb_i", requests, stalls),
            self._sink,
            self._addresses,
            self._entries,
        ]
        self.walked: list[int] = []

    def done(self) -> bool:
        """Also passes the addresses on to the table, since it is called between any two cycles."""
        while self._addresses.taken:
            self.walked.append(self._addresses.taken.pop(0)["data"])
            self._entries.queue.append({"data": self._table(self.walked[-1])})
        return len(self._sink.taken) >= self._requests

    @property
    def responses(self) -> list[Payload]:
        return self._sink.taken


class _PacketSink(Sink):
    """Groups what it takes into packets, each of which ends with `last`."""

    def __init__(self, pins: Pins, stream: str, fields: Sequence[str], stall: Stalls) -> None:
        super().__init__(pins, stream, fields, stall)
        self.packets: list[list[Payload]] = []

    def after_edge(self) -> None:
        super().after_edge()
        if self.taken and self.taken[-1]["last"]:
            self.packets.append(self.taken)
            self.taken = []


def _beats(block: bytes) -> Iterator[Payload]:
    for start in range(0, len(block), BEAT_BYTES):
        part = block[start : start + BEAT_BYTES]
        # The unused bytes are ones, to show up a decoder that reads them.
        data = int.from_bytes(part.ljust(BEAT_BYTES, b"\xff"), "little")
        yield {"data": data, "unused_bytes": BEAT_BYTES - len(part), "last": start + BEAT_BYTES >= len(block)}
