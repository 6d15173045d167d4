"""The benches of the ALB."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from wkheap_hdl.alb import AlbOp
from wkheap_sim.benches.bench import LONG_STALL_CYCLES, Bench, expect
from wkheap_sim.cosim.drivers.pins import Payload, Stalls, long_stall, never, reset, reset_during
from wkheap_sim.cosim.drivers.traffic import AlbTraffic
from wkheap_vm.hardware.alb import MISS_CYCLES, UPDATE_CYCLES, Alb

_NOTHING = 3
"""The operation that is answered and does nothing."""


class _Step(NamedTuple):
    request: Payload
    hit: bool
    entry: int | None
    """Only a look-up's has a meaning."""
    cycles: int


class _Script:
    """Seeded requests over about twice as many pages as the ALB holds, and the model's answers."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        alb, rng = bench.job.alb, bench.rng
        self._model = Alb(alb)
        # Few sets, so that even a large ALB overflows, and pages that differ in any one bit.
        base = rng.getrandbits(alb.page_number_bits)
        pages = [base ^ 1 << bit for bit in range(alb.page_number_bits)]
        pages = rng.sample(pages, min(len(pages), 6))
        pages += [rng.getrandbits(alb.page_number_bits) & -alb.sets | n % 2 for n in range(3 * alb.ways)]
        self.table = {page: self._entry() for page in pages}

    def _entry(self) -> int:
        rng, bits = self._bench.rng, self._bench.job.alb.entry_bits
        return rng.choices((rng.getrandbits(bits), 0, (1 << bits) - 1), weights=(8, 1, 1))[0]

    def step(self) -> _Step:
        rng, model = self._bench.rng, self._model
        table: Any = self.table  # The model only indexes it, and a list would be too long.
        page, entry = rng.choice(list(table)), self._entry()
        op = rng.choices([*map(int, AlbOp), _NOTHING], weights=(6, 2, 1, 2))[0]
        request = {"op": op, "page_number": page, "entry": entry}
        if op == AlbOp.LOOKUP:
            lookup = model.lookup(page, table)
            return _Step(request, lookup.hit, lookup.entry, lookup.cycles)
        present = model.holds(page)
        if op == _NOTHING:
            return _Step(request, present, None, UPDATE_CYCLES)
        return _Step(
            request, present, None, model.fill(page, entry) if op == AlbOp.FILL else model.invalidate(page)
        )

    async def play(self, count: int, stalls: Stalls = never, wary: bool = False) -> tuple[int, int]:
        """Check requests back to back. Returns their cycles on the RTL, and on the model with no stalls."""
        steps = [self.step() for _ in range(count)]
        traffic = AlbTraffic(
            self._bench.pins, [step.request for step in steps], self.table.__getitem__, stalls, wary
        )
        cycles = await self._bench.finish(traffic, items=1 + count // 60)
        for step, response in zip(steps, traffic.responses, strict=True):
            what = "operation {op} on page {page_number:#x}".format_map(step.request)
            expect(f"the hit flag of {what}", bool(response["hit"]), step.hit)
            if step.entry is not None:
                expect(f"the entry of {what}", response["entry"], step.entry)
        misses = [step.request["page_number"] for step in steps if step.entry is not None and not step.hit]
        expect("the table's address", traffic.walked, misses)
        return cycles - 1, sum(step.cycles for step in steps)

    async def check_counters(self) -> str:
        hits, misses = await self._bench.driver.read_counters()
        expect("the count of hits and misses", (hits, misses), tuple(self._model.alb_counters()))
        return f"{hits} hits, {misses} misses"


async def alb_answers_and_cycles(bench: Bench) -> str:
    script, count = _Script(bench), 60 * bench.job.effort
    for index in range(count):
        expect(f"the time for request {index}", *await script.play(1))
    expect(f"the time for {count} requests back to back", *await script.play(count))
    return await script.check_counters()


async def alb_stalls_and_resets(bench: Bench) -> str:
    pins, rounds = bench.pins, 2 * bench.job.effort
    script = _Script(bench)
    await script.play(20, wary=True)
    await script.play(20, long_stall(pins, 9, LONG_STALL_CYCLES))
    for _ in range(rounds):
        await script.play(60, bench.stalls)
        await script.check_counters()
        requests = [script.step().request for _ in range(50)]
        cut = AlbTraffic(pins, requests, script.table.__getitem__, bench.stalls)
        await reset_during(pins, cut.agents, bench.rng.randint(1, 50))
        await _expect_empty(bench, script.table)
        script = _Script(bench)

    miss = {"op": AlbOp.LOOKUP.value, "page_number": 1, "entry": 0}
    walk_cycles = range(1, MISS_CYCLES + 2)
    for cycles in walk_cycles:
        await reset_during(pins, AlbTraffic(pins, [miss], lambda _: 1).agents, cycles)
        await _expect_empty(bench, [1])
    return f"{60 * rounds + 40} requests back to back, {rounds + len(walk_cycles)} resets under way"


async def _expect_empty(bench: Bench, pages: Iterable[int]) -> None:
    """Look for what a reset left behind, and then clear away the search itself."""
    await bench.expect_silence("after a reset")
    expect("the count of hits and misses after a reset", await bench.driver.read_counters(), (0, 0))
    for page in pages:
        expect("a hit after a reset", (await bench.driver.ask_alb(AlbOp.LOOKUP, page, 0))[1], False)
    await reset(bench.pins)
