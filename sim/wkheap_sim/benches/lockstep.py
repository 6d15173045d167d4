"""The benches of the engines and the ALB: each holds one to its model, clock by clock."""

from collections.abc import Awaitable, Callable

from wkheap_sim.benches import alb, engines
from wkheap_sim.benches.bench import Bench
from wkheap_sim.cosim.drivers.pins import Pins, reset
from wkheap_sim.cosim.engines.job import Job
from wkheap_vm.errors import SimulationError

BENCHES: dict[str, Callable[[Bench], Awaitable[str]]] = {
    bench.__name__: bench
    for bench in (
        engines.paper_example,
        engines.compressor_bits_and_cycles,
        engines.decompressor_bits_and_cycles,
        engines.engines_back_to_back,
        engines.compressor_stalls,
        engines.decompressor_stalls,
        engines.engine_resets,
        engines.unusual_blocks,
        engines.malformed_blocks,
        engines.resets_in_bad_blocks,
        alb.alb_answers_and_cycles,
        alb.alb_stalls_and_resets,
    )
}


def bench_names(job: Job) -> list[str]:
    has_paper = job.codec.name == "wk" and job.codec.page_words >= len(engines.PAPER_WORDS)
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
