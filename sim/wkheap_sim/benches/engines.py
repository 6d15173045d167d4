"""The benches of the compressor and the decompressor."""

import struct
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.benches.bench import LONG_STALL_CYCLES, Bench, expect
from wkheap_sim.benches.pages import corner_pages
from wkheap_sim.cosim.drivers.operations import block_limit_bytes
from wkheap_sim.cosim.drivers.pins import Stalls, long_stall, never, reset_during
from wkheap_sim.cosim.drivers.traffic import CompressorTraffic, DecompressorTraffic, Span
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.errors import SimulationError

PAPER_WORDS = (0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE)
_PAPER_BITS = f"11{0xA0129FAE:032b} 10 0001 0010101110 10 0001 0110101110 11{0xA01290AE:032b} 01 0100"

_FLIPS = 200

_VERDICT_CYCLES = 6
"""A block's verdict is on its way for fewer cycles than this."""


async def paper_example(bench: Bench) -> str:
    """The five words of the paper's slide, at the head of a page of zeros, give the bits that it shows."""
    words = bench.job.codec.page_words
    zeros = words - len(PAPER_WORDS)
    page = struct.pack(f"<{words}I", *PAPER_WORDS, *[0] * zeros)
    bits = _PAPER_BITS.replace(" ", "") + "00" * zeros
    bits += "0" * (-len(bits) % 8)
    block = int(bits, 2).to_bytes(len(bits) // 8, "big")
    expect("the block", (await bench.driver.compress(page, ALL_LIVE))[0], block)
    expect("the page", (await bench.driver.decompress(block, ALL_LIVE))[0], page)
    return "miss, partial, partial, miss, exact"


async def compressor_bits_and_cycles(bench: Bench) -> str:
    pages = bench.all_pages()
    for index, (page, mask) in enumerate(pages):
        block, cycles = await bench.driver.compress(page, mask)
        model = bench.model.compress(page, mask)
        expect(f"block {index}", block, model.data)
        expect(f"the time for block {index}", cycles, model.cycles)
    return f"{len(pages)} pages, {len(bench.job.heap_pages)} from a heap; {cycles} cycles each"


async def decompressor_bits_and_cycles(bench: Bench) -> str:
    blocks = bench.blocks(bench.all_pages())
    for index, (block, mask) in enumerate(blocks):
        page, cycles = await bench.driver.decompress(block, mask)
        model = bench.model.decompress(block, mask)
        expect(f"page {index}", page, model.data)
        expect(f"the time for page {index}", cycles, model.cycles)
    return f"{len(blocks)} pages, {len(bench.job.heap_pages)} from a heap; {cycles} cycles each"


async def _compress(
    bench: Bench, pages: Sequence[tuple[bytes, int]], stalls: Stalls = never, wary: bool = False
) -> int:
    traffic = CompressorTraffic(bench.pins, pages, stalls, wary)
    cycles = await bench.finish(traffic, items=len(pages))
    expect("block", traffic.blocks, [bench.model.compress(*page).data for page in pages])
    return cycles


async def _decompress(
    bench: Bench, blocks: Sequence[tuple[bytes, int]], stalls: Stalls = never, wary: bool = False
) -> list[Span]:
    traffic = DecompressorTraffic(bench.pins, blocks, bench.job.codec.page_words, stalls, wary)
    await bench.finish(traffic, items=len(blocks))
    expect("page", traffic.pages, [bench.decoded(*block) for block in blocks])
    return traffic.spans


def _lone_span(bench: Bench) -> Span:
    """When the words of any one block come out, if nothing stalls them."""
    block = bench.model.compress(bytes(bench.job.codec.page_bytes)).data
    cycles = bench.model.decompress(block).cycles
    return Span(cycles - bench.job.codec.page_words + 1, cycles)


async def engines_back_to_back(bench: Bench) -> str:
    words = bench.job.codec.page_words
    zeros, _, misses, *_ = corner_pages(words)
    pages = [(page, ALL_LIVE) for page in (misses, misses, zeros, zeros)] + bench.pages(bench.job.effort)
    model_cycles = bench.model.compress(misses).cycles + (len(pages) - 1) * words
    expect(f"the time for {len(pages)} blocks", await _compress(bench, pages), model_cycles)

    # Blocks that are cut short end at every place in a beat, and have a single beat at any page size.
    blocks = bench.blocks(pages)
    cuts = [(block[: bench.rng.randint(1, len(block))], mask) for block, mask in blocks[-2:]]
    single = [(block[:BEAT_BYTES], mask) for block, mask in blocks[-2:]]
    spans = await _decompress(bench, [*blocks, *single, blocks[0], *cuts, blocks[-1]])
    expect("the time of the first page", spans[0], _lone_span(bench))
    expect("the time for page", [span.last - span.first + 1 for span in spans], [words] * len(spans))
    gap_cycles = max(later.first - earlier.last - 1 for earlier, later in pairwise(spans))
    if gap_cycles:
        raise SimulationError(f"{gap_cycles} cycles pass between two pages out of the decompressor")

    tied = ("decompressor_live_valid", "decompressor_live_data")
    try:
        for port in tied:
            bench.pins.drive(port, 1)
        await bench.expect_silence("with the live mask tied high and no block")
    finally:
        for port in tied:
            bench.pins.drive(port, 0)
    return f"{len(pages)} pages in and {len(spans)} out, with no gap"


async def compressor_stalls(bench: Bench) -> str:
    count, pause = 3 * bench.job.effort, bench.job.codec.page_words // 2 + 3
    cycles = await _compress(bench, bench.pages(1), wary=True)
    cycles += await _compress(bench, bench.pages(count), bench.stalls)
    cycles += await _compress(bench, bench.pages(1), long_stall(bench.pins, pause, LONG_STALL_CYCLES))
    return f"{count + 2} pages, {cycles:,} cycles"


async def decompressor_stalls(bench: Bench) -> str:
    count, pause = 3 * bench.job.effort, bench.job.codec.page_words // 2 + 3
    start = bench.pins.cycle
    first, *blocks, last = bench.blocks(bench.pages(count + 2))
    await _decompress(bench, [first], wary=True)
    await _decompress(bench, blocks, bench.stalls)
    await _decompress(bench, [last], long_stall(bench.pins, pause, LONG_STALL_CYCLES))
    return f"{count + 2} pages, {bench.pins.cycle - start:,} cycles"


async def _reset_and_go_on(
    bench: Bench, blocks: Sequence[tuple[bytes, int]], cycles: int, stalls: Stalls = never
) -> None:
    """Reset both engines at work. They fall silent, and then give the next page as the model does."""
    pins, words = bench.pins, bench.job.codec.page_words
    compressor = CompressorTraffic(pins, bench.pages(len(blocks)), stalls)
    decompressor = DecompressorTraffic(pins, blocks, words, stalls)
    await reset_during(pins, compressor.agents + decompressor.agents, cycles)
    if cycles % 2:  # At other times the next page comes at once, before a trace can fade.
        await bench.expect_silence("after a reset")

    (page,) = bench.pages(1)
    (block,) = bench.blocks([page])
    compressor, decompressor = CompressorTraffic(pins, [page]), DecompressorTraffic(pins, [block], words)
    await bench.finish(compressor, decompressor)
    expect("after a reset, block", compressor.blocks, [bench.model.compress(*page).data])
    expect("after a reset, page", decompressor.pages, [bench.decoded(*block)])


async def engine_resets(bench: Bench) -> str:
    """A reset at any point of a page leaves no trace of it in the next."""
    words, resets = bench.job.codec.page_words, 2 * bench.job.effort
    for _ in range(resets):
        await _reset_and_go_on(
            bench, bench.blocks(bench.pages(2)), bench.rng.randint(1, 2 * words), bench.stalls
        )
    return f"{resets} resets in mid-page"


async def resets_in_bad_blocks(bench: Bench) -> str:
    """Nor does one while a block runs dry, at each cycle of the verdict, or while the rest is dropped."""
    ((block, mask),) = bench.blocks(bench.pages(1))
    end = _lone_span(bench).last
    verdict = range(max(end - _VERDICT_CYCLES, 1), end + 2)
    cases = [(b"\xff", cycles) for cycles in (end // 2 + 3, *verdict)]
    cases += [(block + bytes(16 * BEAT_BYTES), cycles) for cycles in (*verdict[::2], end + 8)]
    for bad, cycles in cases:
        await _reset_and_go_on(bench, [(bad, mask)], cycles)
    return f"{len(cases)} resets in blocks too short and too long"


async def unusual_blocks(bench: Bench) -> str:
    """Well-formed blocks that no compressor gives, such as with a match of an entry that is still unused."""
    blocks = []
    for block, mask in bench.blocks(bench.pages(2 * bench.job.effort)):
        for _ in range(_FLIPS):
            if bench.decoded(changed := _flip(bench.rng, block), ALL_LIVE) is not None:
                block = changed
        blocks.append((block, mask))
    await _decompress(bench, blocks)
    unusual = sum(bench.model.compress(bench.model.decompress(each).data).data != each for each, _ in blocks)
    return f"{len(blocks)} blocks, {unusual} of them unlike the compressor's"


def _flip(rng: Random, block: bytes) -> bytes:
    at = rng.randrange(len(block))
    return block[:at] + bytes([block[at] ^ 1 << rng.randrange(8)]) + block[at + 1 :]


def _spoil(rng: Random, block: bytes, limit_bytes: int, way: int) -> bytes:
    at = rng.randrange(len(block))
    spoilt = (
        block[:-1],
        block + b"\0",
        block[:1],
        block + rng.randbytes(limit_bytes - len(block)),
        block[:-1] + bytes([block[-1] | 1]),
        block[: at + 1],
        _flip(rng, block),
        rng.randbytes(rng.randint(1, limit_bytes)),
    )
    return spoilt[way % len(spoilt)] or b"\xff"


def _badly_padded(bench: Bench, blocks: Sequence[tuple[bytes, int]]) -> list[tuple[bytes, int]]:
    """Each bit of the last byte set in turn, in the block where the model refuses most of those."""

    def refused(block: bytes, mask: int) -> list[tuple[bytes, int]]:
        spoilt = [(block[:-1] + bytes([block[-1] | 1 << bit]), mask) for bit in range(8)]
        return [each for each in spoilt if bench.decoded(*each) is None]

    return max((refused(*block) for block in blocks), key=len)


async def malformed_blocks(bench: Bench) -> str:
    """`error` rises on just the blocks that the model refuses, in the usual time. The next is unharmed."""
    limit_bytes = block_limit_bytes(bench.job.codec)
    good = bench.blocks(bench.pages(max(8, 3 * bench.job.effort)))
    spoilt = [(_spoil(bench.rng, block, limit_bytes, way), mask) for way, (block, mask) in enumerate(good)]
    pairs = list(zip(spoilt, good, strict=True))[: 2 * bench.job.effort]
    spoilt += _badly_padded(bench, good)
    for index, bad in enumerate(spoilt):
        expect(f"the time of spoilt page {index}", await _decompress(bench, [bad]), [_lone_span(bench)])
        await bench.expect_silence("after a spoilt block")
    await _decompress(bench, [block for pair in pairs for block in pair], bench.stalls)

    block, mask = good[0]
    ends = [
        (await _decompress(bench, [(block + bytes(beats * BEAT_BYTES), mask), good[1]]))[1].last
        for beats in (4, 24)
    ]
    expect("the time to drop 20 more beats", ends[1] - ends[0], 20)
    flagged = sum(bench.decoded(*block) is None for block in spoilt)
    return f"{len(spoilt)} spoilt blocks, {flagged} flagged; {_lone_span(bench).last} cycles each"
