"""Spread independent measurements over the host's cores."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any, TypeVar

from wkheap_sim.support.host import usable_cores
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel.pool import Crash, run_calls
from wkheap_vm.errors import SimulationError

T = TypeVar("T")


def map_in_parallel(
    function: Callable[..., T], tasks: Sequence[tuple[Any, ...]], noun: str, progress: Progress | None
) -> list[T]:
    """`function(*task)` for each task, in order. The first error, or Ctrl-C, stops them all.

    Workers import `function` by its module's name, so that cannot be `__main__`.
    """
    results: dict[int, T] = {}
    with closing(run_calls([partial(function, *task) for task in tasks], usable_cores())) as events:
        for event in events:
            if not isinstance(event, str):
                number, result = event
                if isinstance(result, Crash):
                    raise SimulationError(f"one of the {noun} was lost twice: {result.cause}")
                results[number] = result
            if progress:
                progress(f"{len(results)} of {len(tasks)} {noun} done")
    return [results[number] for number in range(len(tasks))]
