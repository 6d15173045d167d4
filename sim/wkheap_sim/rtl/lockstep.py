"""The benches: each holds a core to its model, clock by clock, on any simulator."""

import struct
from collections.abc import Awaitable, Callable, Sequence
from random import Random

from wkheap_hdl.alb import AlbOp
from wkheap_sim.rtl.drivers import ClockDriver, block_limit_bytes, limit_cycles
from wkheap_sim.rtl.job import Job
from wkheap_sim.rtl.pages import corner_pages, random_mask, random_page
from wkheap_sim.rtl.pins import Payload, Pins, Stalls, random_stalls, reset, run_for, run_until
from wkheap_sim.rtl.traffic import AlbTraffic, CompressorTraffic, DecompressorTraffic
from wkheap_vm.errors import BlockError, SimulationError
from wkheap_vm.hardware import ALL_LIVE
from wkheap_vm.model_hardware import ModelHardware

_PAPER_WORDS = (0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE)
_PAPER_BITS = f"11{0xA0129FAE:032b} 10 0001 0010101110 10 0001 0110101110 11{0xA01290AE:032b} 01 0100"

_STALL_FACTOR = 25
"""Stalls may stretch a transfer so many times before it counts as hung."""


class Bench:
    """What one bench works with. It starts from a reset, so that no bench depends on another."""

    def __init__(self, pins: Pins, job: Job, name: str) -> None:
        self.pins = pins
        self.job = job
        self.rng = Random(f"{job.seed} {name}")
        self.model = ModelHardware(job.codec, job.alb)
        self.driver = ClockDriver(pins, job.codec)
        self.stalls: Stalls = random_stalls(self.rng)

    def pages(self, count: int) -> list[tuple[bytes, int]]:
        """Pages with live masks: real ones and made-up ones in turn."""
        rng, words, real = self.rng, self.job.codec.page_words, self.job.heap_pages
        pages = [rng.choice(real) if real and n % 2 else random_page(rng, words) for n in range(count)]
        return [(page, random_mask(rng, words)) for page in pages]

    def all_pages(self) -> list[tuple[bytes, int]]:
        whole = [*corner_pages(self.job.codec.page_words), *self.job.heap_pages]
        return [(page, ALL_LIVE) for page in whole] + self.pages(2 * self.job.effort)

    def blocks(self, pages: Sequence[tuple[bytes, int]]) -> list[tuple[bytes, int]]:
        """The whole pages' blocks, with the masks left for the decompressor."""
        return [(self.model.compress(page).data, mask) for page, mask in pages]

    def decoded(self, block: bytes, live_mask: int) -> bytes | None:
        try:
            return self.model.decompress(block, live_mask).data
        except BlockError:
            return None

    async def finish(self, traffic: CompressorTraffic | DecompressorTraffic | AlbTraffic, items: int) -> int:
        limit = _STALL_FACTOR * items * limit_cycles(self.job.codec)
        return await run_until(self.pins, traffic.agents, traffic.done, limit)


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


async def paper_example(bench: Bench) -> str:
    """The five words of the paper's slide, at the head of a page of zeros, give the bits that it shows."""
    words = bench.job.codec.page_words
    zeros = words - len(_PAPER_WORDS)
    page = struct.pack(f"<{words}I", *_PAPER_WORDS, *[0] * zeros)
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


async def _compress_under_stalls(bench: Bench, count: int) -> int:
    pages = bench.pages(count)
    traffic = CompressorTraffic(bench.pins, pages, bench.stalls)
    cycles = await bench.finish(traffic, count)
    expect("block", traffic.blocks, [bench.model.compress(*page).data for page in pages])
    return cycles


async def _decompress_under_stalls(bench: Bench, blocks: Sequence[tuple[bytes, int]]) -> int:
    traffic = DecompressorTraffic(bench.pins, blocks, bench.job.codec.page_words, bench.stalls)
    cycles = await bench.finish(traffic, len(blocks))
    expect("page", traffic.pages, [bench.decoded(*block) for block in blocks])
    return cycles


async def compressor_stalls(bench: Bench) -> str:
    count = 3 * bench.job.effort
    return f"{count} pages back to back, {await _compress_under_stalls(bench, count):,} cycles"


async def decompressor_stalls(bench: Bench) -> str:
    count = 3 * bench.job.effort
    cycles = await _decompress_under_stalls(bench, bench.blocks(bench.pages(count)))
    return f"{count} pages back to back, {cycles:,} cycles"


async def engine_resets(bench: Bench) -> str:
    """A reset at any point of a page leaves no trace of it in the next."""
    words, resets = bench.job.codec.page_words, 2 * bench.job.effort
    for _ in range(resets):
        compressor = CompressorTraffic(bench.pins, bench.pages(2), bench.stalls)
        decompressor = DecompressorTraffic(bench.pins, bench.blocks(bench.pages(2)), words, bench.stalls)
        await run_for(bench.pins, compressor.agents + decompressor.agents, bench.rng.randint(1, 2 * words))
        await reset(bench.pins)
        await _compress_under_stalls(bench, 1)
        await _decompress_under_stalls(bench, bench.blocks(bench.pages(1)))
    return f"{resets} resets in mid-page"


def _spoil(rng: Random, block: bytes, limit_bytes: int, way: int) -> bytes:
    at = rng.randrange(len(block))
    spoilt = (
        block[:-1],
        block + b"\0",
        block[:1],
        block + rng.randbytes(limit_bytes - len(block)),
        block[:-1] + bytes([block[-1] | 1]),
        block[: at + 1],
        block[:at] + bytes([block[at] ^ 1 << rng.randrange(8)]) + block[at + 1 :],
        rng.randbytes(rng.randint(1, limit_bytes)),
    )
    return spoilt[way % len(spoilt)] or b"\xff"


async def malformed_blocks(bench: Bench) -> str:
    """`error` rises on just the blocks that the model refuses, in bounded time, and the next is unharmed."""
    limit_bytes = block_limit_bytes(bench.job.codec)
    good = bench.blocks(bench.pages(max(8, 3 * bench.job.effort)))
    spoilt = [(_spoil(bench.rng, block, limit_bytes, way), mask) for way, (block, mask) in enumerate(good)]
    longest_cycles = 0
    for index, (block, mask) in enumerate(spoilt):
        page, cycles = await bench.driver.decompress(block, mask)
        expect(f"page {index}", page, bench.decoded(block, mask))
        longest_cycles = max(longest_cycles, cycles)
    pairs = list(zip(spoilt, good, strict=True))[: 2 * bench.job.effort]
    await _decompress_under_stalls(bench, [block for pair in pairs for block in pair])
    flagged = sum(bench.decoded(*block) is None for block in spoilt)
    return f"{len(spoilt)} spoilt blocks, {flagged} flagged; the slowest took {longest_cycles} cycles"


class _AlbScript:
    """Seeded requests over about twice as many pages as the ALB holds, and the model's answers."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        alb, rng = bench.job.alb, bench.rng
        self.model = ModelHardware(bench.job.codec, alb)
        # Few sets, so that even a large ALB overflows, and pages that differ in any one bit.
        base = rng.getrandbits(alb.page_number_bits)
        pages = [base ^ 1 << bit for bit in range(alb.page_number_bits)]
        pages = rng.sample(pages, min(len(pages), 6))
        pages += [rng.getrandbits(alb.page_number_bits) & -alb.sets | n % 2 for n in range(3 * alb.ways)]
        self.table = {page: rng.getrandbits(alb.entry_bits) for page in pages}

    def step(self) -> tuple[Payload, tuple[int, bool] | None, int]:
        """A request, then the entry and hit of a look-up, then the cycles."""
        rng = self._bench.rng
        page, entry = rng.choice(list(self.table)), rng.getrandbits(self._bench.job.alb.entry_bits)
        op = rng.choices(list(AlbOp), weights=(6, 2, 1))[0]
        request = {"op": op.value, "page_number": page, "entry": entry}
        if op == AlbOp.LOOKUP:
            lookup = self.model.lookup(page, self.table)  # type: ignore[arg-type]
            return request, (lookup.entry, lookup.hit), lookup.cycles
        return (
            request,
            None,
            self.model.fill(page, entry) if op == AlbOp.FILL else self.model.invalidate(page),
        )

    async def check_counters(self) -> str:
        hits, misses = await self._bench.driver.read_counters()
        expect("the count of hits and misses", (hits, misses), tuple(self.model.alb_counters()))
        return f"{hits} hits, {misses} misses"


async def alb_answers_and_cycles(bench: Bench) -> str:
    script = _AlbScript(bench)
    for index in range(100 * bench.job.effort):
        request, answer, model_cycles = script.step()
        op, page = request["op"], request["page_number"]
        given = script.table[page] if answer else request["entry"]
        entry, hit, cycles = await bench.driver.ask_alb(op, page, given)
        what = f"request {index}, {AlbOp(op).name} {page:#x},"
        expect(f"the answer to {what}", answer and (entry, hit), answer)
        expect(f"the time for {what}", cycles, model_cycles)
    return await script.check_counters()


async def alb_stalls_and_resets(bench: Bench) -> str:
    for _ in range(2 * bench.job.effort):
        script = _AlbScript(bench)
        steps = [script.step() for _ in range(60)]
        requests = [request for request, _, _ in steps]
        traffic = AlbTraffic(bench.pins, requests, script.table.__getitem__, bench.stalls)
        await bench.finish(traffic, 1)
        answers = [(response["entry"], bool(response["hit"])) for response in traffic.responses]
        expected = [answer for _, answer, _ in steps]
        expect("answer", [wanted and got for wanted, got in zip(expected, answers, strict=True)], expected)
        await script.check_counters()

        # Cut short the same requests, perhaps in a walk, and look for what the reset left behind.
        cut = AlbTraffic(bench.pins, requests, script.table.__getitem__, bench.stalls)
        end = bench.pins.cycle + bench.rng.randint(1, 50)
        await run_until(bench.pins, cut.agents, lambda: cut.done() or bench.pins.cycle == end, 50)  # noqa: B023
        await reset(bench.pins)
        for page in script.table:
            expect("a hit after a reset", (await bench.driver.ask_alb(AlbOp.LOOKUP, page, 0))[1], False)
        await reset(bench.pins)
    return f"{120 * bench.job.effort} requests back to back, {2 * bench.job.effort} resets under way"


BENCHES: dict[str, Callable[[Bench], Awaitable[str]]] = {
    bench.__name__: bench
    for bench in (
        paper_example,
        compressor_bits_and_cycles,
        decompressor_bits_and_cycles,
        compressor_stalls,
        decompressor_stalls,
        engine_resets,
        malformed_blocks,
        alb_answers_and_cycles,
        alb_stalls_and_resets,
    )
}


def bench_names(job: Job) -> list[str]:
    has_paper = job.codec.name == "wk" and job.codec.page_words >= len(_PAPER_WORDS)
    return [name for name in BENCHES if has_paper or name != "paper_example"]


async def run_bench(name: str, pins: Pins, job: Job) -> str:
    """Say what the bench covered, or raise `SimulationError` with the seed, the cycle and both values."""
    await reset(pins)
    try:
        return await BENCHES[name](Bench(pins, job, name))
    except SimulationError as error:
        raise SimulationError(f"seed {job.seed}, cycle {pins.cycle}: {error}") from None
