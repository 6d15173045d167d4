"""The benches: each holds a core to its model, clock by clock, on any simulator."""

from collections.abc import Awaitable, Callable

from wkheap_sim.benches import alb_benches, engine_benches
from wkheap_sim.benches.bench import Bench
from wkheap_sim.cosim.job import Job
from wkheap_sim.cosim.pins import Pins, reset
from wkheap_vm.errors import SimulationError

BENCHES: dict[str, Callable[[Bench], Awaitable[str]]] = {
    bench.__name__: bench
    for bench in (
        engine_benches.paper_example,
        engine_benches.compressor_bits_and_cycles,
        engine_benches.decompressor_bits_and_cycles,
        engine_benches.engines_back_to_back,
        engine_benches.compressor_stalls,
        engine_benches.decompressor_stalls,
        engine_benches.engine_resets,
        engine_benches.unusual_blocks,
        engine_benches.malformed_blocks,
        engine_benches.resets_in_bad_blocks,
        alb_benches.alb_answers_and_cycles,
        alb_benches.alb_stalls_and_resets,
    )
}


def bench_names(job: Job) -> list[str]:
    has_paper = job.codec.name == "wk" and job.codec.page_words >= len(engine_benches.PAPER_WORDS)
    names = [name for name in BENCHES if has_paper or name != "paper_example"]
    return [name for name in names if job.with_alb or not name.startswith("alb_")]


async def run_bench(name: str, pins: Pins, job: Job) -> str:
    """Say what the bench covered, or raise `SimulationError` with the seed, the cycle and both values."""
    await reset(pins)
    bench = Bench(pins, job, name)
    try:
        covered = await BENCHES[name](bench)
        await bench.expect_silence("after the last answer")
        return covered
    except SimulationError as error:
        raise SimulationError(f"seed {job.seed}, cycle {pins.cycle}: {error}") from None
