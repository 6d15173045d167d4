"""Fit the prefix codes of `wk-heap` to its design heaps, and print them as `codes.py` has them.

The design heaps are six bundled workloads and four dumps that tools/heaps/Hold.java makes, so this needs a
JDK and the XPP3 jar. Each counts the same. Dumps differ a little from run to run, and so may a few lengths.
New lengths are a new format: blocks that were written with the old ones would not open.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import wkheap_sim as api
from wkheap_sim.experiments.paper.measuring import PAPER_DESIGN, PAPER_KEYS
from wkheap_sim.flows.replay.traffic import record_traffic
from wkheap_sim.heaps import open_heap
from wkheap_vm import Config, codecs
from wkheap_vm.codecs.base import zero_dead_words
from wkheap_vm.codecs.wk_heap import reference
from wkheap_vm.codecs.wk_heap.codes import ESCAPE, ESCAPED_BITS, SHORT_CODE_BITS
from wkheap_vm.codecs.wk_heap.contexts import Context
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.model import Command

WORKLOADS = ("trees", "tables", "parser", "xpp3", "stock", "http-demo")
HEAPS_BYTES = (32 << 10, 128 << 10)
DUMPS = (("xml",), ("xml", "-XX:-CompactStrings"), ("compiler",), ("records",))
DUMP_PAGE_BYTES = 512
PAGES = 1000

BLEND = 0.03
"""The share of each context's odds that comes from all contexts, for the sake of heaps unlike these."""


def spread(pages: Sequence[bytes], count: int) -> list[bytes]:
    return [pages[index * len(pages) // count] for index in range(count)]


def workload_pages(name: str) -> list[bytes]:
    """What the program sends to the compressor. It runs on `wk`, so the fit does not depend on itself."""
    seen: list[bytes] = []

    def keep(command: Command) -> None:
        if command.op == Op.WRITE and any(page := zero_dead_words(command.page, command.live_mask)):
            seen.append(page)

    pages = []
    for heap_bytes in HEAPS_BYTES:
        config = replace(Config(heap_bytes=heap_bytes, **PAPER_KEYS, **PAPER_DESIGN), codec="wk")
        record_traffic(api.open_app(name).program, config, keep, sys.maxsize)
        pages += spread(seen, PAGES // len(HEAPS_BYTES))
        seen.clear()
    return pages


def dump_pages(kind: str, *options: str) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        dump, source = Path(folder, "heap.hprof"), Path(__file__).with_name("heaps") / "Hold.java"
        subprocess.run(["javac", "-d", folder, source], check=True)
        subprocess.run(["java", "-cp", folder, *options, "Hold", kind, dump], check=True)
        image = open_heap(dump).words.tobytes()
    starts = range(0, len(image) - DUMP_PAGE_BYTES, DUMP_PAGE_BYTES)
    return spread([image[start : start + DUMP_PAGE_BYTES] for start in starts], PAGES)


def tags_in_context(page: bytes) -> Iterator[tuple[Context, Tag]]:
    """Read back from the page's block. Which tag a word gets does not depend on the codes."""
    block = codecs.get("wk-heap", len(page)).compress(page)
    return ((symbol.context, symbol.tag) for symbol in reference.decode(block, len(page) // 4))


def shares(pages: Iterable[bytes]) -> dict[tuple[Context, Tag], float]:
    counts = Counter(pair for page in pages if any(page) for pair in tags_in_context(page))
    words = counts.total()
    return {pair: count / words for pair, count in counts.items()}


def best_lengths(odds: Sequence[float]) -> tuple[int, ...]:
    """The lengths of least mean that use up every code but the escape."""

    @cache
    def best(tag: int, free: int) -> tuple[float, tuple[int, ...]]:
        if tag == len(Tag):
            return float("inf") if free else 0, ()
        choices = [(bits, 1 << SHORT_CODE_BITS - bits) for bits in range(1, SHORT_CODE_BITS + 1)]
        choices += [(ESCAPED_BITS, 0)] * (tag != Tag.MISS)
        rests = [(bits, best(tag + 1, free - taken)) for bits, taken in choices if taken <= free]
        return min(
            ((cost + bits * odds[tag], (bits, *rest)) for bits, (cost, rest) in rests),
            default=(float("inf"), ()),
        )

    return best(0, ESCAPE)[1]


def main() -> None:
    heaps = {name: shares(workload_pages(name)) for name in WORKLOADS}
    heaps |= {" ".join(dump): shares(dump_pages(*dump)) for dump in DUMPS}
    seen = {c: [sum(heap.get((c, tag), 0) for heap in heaps.values()) for tag in Tag] for c in Context}
    anywhere = [sum(column) / len(heaps) for column in zip(*seen.values(), strict=True)]
    lengths = {
        context: best_lengths(
            [own / sum(row) + BLEND * other for own, other in zip(row, anywhere, strict=True)]
        )
        for context, row in seen.items()
    }
    for context, row in lengths.items():
        text = "".join("." if bits == ESCAPED_BITS else str(bits) for bits in row)
        groups = " ".join(text[start : start + 8] for start in range(0, len(text), 8))
        print(f'    Context.{context.name + ":":<17} "{groups}",')
    for name, heap in heaps.items():
        bits = sum(
            share * (lengths[context][tag] + PAYLOAD_BITS[tag]) for (context, tag), share in heap.items()
        )
        print(f"# {name}: {bits:.2f} bits a word")


if __name__ == "__main__":
    main()
