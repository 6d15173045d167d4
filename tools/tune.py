"""Sweep the compressed heap's sizes over the bundled workloads, to choose the defaults.

A design is PAGE/GRANULE/FRAMES/BUFFER: two sizes in bytes, then the cache and buffer together and the
buffer alone, in per cent of the budget. So the frames follow the budget while the smallest heap is sought.
All figures are simulated, on the model. A design takes a few minutes.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from statistics import geometric_mean
from typing import NamedTuple

import wkheap_sim
from wkheap_sim.experiments.min_heap import REFERENCE_BYTES, smallest_success
from wkheap_sim.reports.text import table
from wkheap_vm.config import MIN_CACHE_PAGES, Config

DESIGNS = ("256/8/10/2", "256/16/10/2", "512/8/10/2", "128/8/10/2", "256/8/6/1", "256/8/14/2")
STEP_BYTES = 256


class Design(NamedTuple):
    page_bytes: int
    granule_bytes: int
    frames_percent: int
    buffer_percent: int

    def config(self, heap_bytes: int) -> Config:
        """Raises `InputError` if the budget is too small for it."""
        pages = heap_bytes // self.page_bytes
        buffer_pages = self.buffer_percent and max(pages * self.buffer_percent // 100, 1)
        cache_pages = pages * self.frames_percent // 100 - buffer_pages
        return Config(
            heap_bytes=heap_bytes,
            page_bytes=self.page_bytes,
            granule_bytes=self.granule_bytes,
            cache_pages=max(cache_pages, MIN_CACHE_PAGES),
            buffer_pages=buffer_pages,
        )

    def __str__(self) -> str:
        return "/".join(map(str, self))


def design(text: str) -> Design:
    if len(numbers := [int(part) for part in text.split("/")]) != len(Design._fields) or min(numbers[:2]) < 1:
        raise ValueError(text)
    parsed = Design(*numbers)
    parsed.config(REFERENCE_BYTES)
    return parsed


def edge_near(succeeds: Callable[[int], bool], guess_bytes: int) -> int:
    """A size that succeeds one step above one that fails. From a good guess it takes few runs."""
    step = STEP_BYTES
    low = high = guess_bytes
    if succeeds(guess_bytes):
        while succeeds(low := high - step):
            high, step = low, 2 * step
    else:
        while not succeeds(high := low + step):
            low, step = high, 2 * step
            if high > REFERENCE_BYTES:
                sys.exit("wkheap: no heap is large enough for this design")
    while high - low > STEP_BYTES:
        middle = (low + high) // 2 // STEP_BYTES * STEP_BYTES
        low, high = (low, middle) if succeeds(middle) else (middle, high)
    return high


class Subject:
    """A workload, with what the flat heap does for it."""

    def __init__(self, name: str) -> None:
        self._app = wkheap_sim.open_app(name)
        self._reference = wkheap_sim.run(self._app, self._flat(REFERENCE_BYTES))
        self._in_own_heap = wkheap_sim.run(self._app, self._flat(self._app.heap_bytes))
        flat_bytes = smallest_success(
            lambda size: self._succeeds(self._flat, size), self._app.heap_bytes, REFERENCE_BYTES
        )
        assert flat_bytes
        self._flat_bytes = flat_bytes
        self._last_bytes = flat_bytes // 2 // STEP_BYTES * STEP_BYTES

    def capacity_gain(self, design: Design) -> float:
        self._last_bytes = edge_near(lambda size: self._succeeds(design.config, size), self._last_bytes)
        return self._flat_bytes / self._last_bytes

    def time_efficiency(self, design: Design) -> float:
        """In the workload's own budget. A flat heap that fails there is given as much as it wants."""
        flat = self._in_own_heap if self._in_own_heap.status == "ok" else self._reference
        result = wkheap_sim.run(self._app, design.config(self._app.heap_bytes))
        if result.status != "ok":
            sys.exit(f"wkheap: {self._app.name} {result.ending} with {design}")
        return flat.cycles["total"] / result.cycles["total"]

    @staticmethod
    def _flat(heap_bytes: int) -> Config:
        return Config(memory="flat", heap_bytes=heap_bytes)

    def _succeeds(self, machine: Callable[[int], Config], heap_bytes: int) -> bool:
        try:
            config = machine(heap_bytes)
        except wkheap_sim.InputError:
            return False
        result = wkheap_sim.run(self._app, config)
        return result.status == "ok" and result.output_sha256 == self._reference.output_sha256


def sweep(names: Sequence[str], designs: Sequence[Design]) -> None:
    measures = {"Capacity gain": Subject.capacity_gain, "Time efficiency": Subject.time_efficiency}
    tables = {title: [["design", *names, "geometric mean"]] for title in measures}
    subjects = [Subject(name) for name in names]
    for each in designs:
        for title, measure in measures.items():
            figures = [measure(subject, each) for subject in subjects]
            row = [str(each), *(f"{figure:.2f}" for figure in figures), f"{geometric_mean(figures):.3f}"]
            tables[title].append(row)
            print(f"{title}: {' '.join(row)}", file=sys.stderr, flush=True)
    for title, rows in tables.items():
        print(title, table(rows), sep="\n", end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help="default: all that are available")
    parser.add_argument("--designs", nargs="+", type=design, help=f"default: {' '.join(DESIGNS)}")
    options = parser.parse_args()
    names = options.workloads or [name for name, each in wkheap_sim.WORKLOADS.items() if each.available()]
    sweep(names, options.designs or [design(text) for text in DESIGNS])


if __name__ == "__main__":
    try:
        main()
    except wkheap_sim.InputError as error:
        sys.exit(f"wkheap: {error}")
