"""Set the codecs side by side: ratios on heaps that they were not designed on, and capacity at equal speed.

All figures are by the models. The capacities take about eight minutes on two cores.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import geometric_mean

import wkheap_sim
from wkheap_sim import WORKLOADS, Config
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.analysis.held_out import HELD_OUT, score_heaps
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.experiments.compare.min_heap import REFERENCE_BYTES, smallest_success
from wkheap_sim.reports.text import Table
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_vm.codecs import with_rtl
from wkheap_vm.errors import InputError

PAGE_BYTES = 512
CODECS = (*with_rtl(), "lz4", "zstd")
ZSTD_BLOCK_HEADER_BYTES = 3

LARGE = ("email-viewer", "mixed", "lexicon", "noise", "pointer-chase", "jzlib")
"""The workloads that need a flat heap of more than 32 KiB."""
TIME_EFFICIENCY = 0.9


def _line(name: str, figures: Sequence[float]) -> list[str]:
    return [name, *(f"{figure:.2f}" for figure in figures)]


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [geometric_mean(column) for column in zip(*rows, strict=True)]


def _ratios(scores: dict[str, Score]) -> list[float]:
    ratios = {codec: score.uncompressed_bytes / score.compressed_bytes for codec, score in scores.items()}
    zstd, ours = scores["zstd"], ratios["wk-heap"]
    bare_bytes = zstd.compressed_bytes - ZSTD_BLOCK_HEADER_BYTES * (zstd.pages - zstd.raw_pages)
    rivals = ratios["wk"], ratios["zstd"], zstd.uncompressed_bytes / bare_bytes
    return [*(ratios[codec] for codec in CODECS), *(ours / rival for rival in rivals)]


def ratio_table(dumps: Sequence[Path], console: Console) -> Table:
    rows = [["heap", *CODECS, "wk-heap / wk", "/ zstd", "/ bare zstd"]]
    groups: dict[str, Sequence[str | Path]] = {"snapshots": HELD_OUT, "files": dumps}
    for group, heaps in groups.items():
        if heaps:
            figures = list(map(_ratios, score_heaps(heaps, CODECS, PAGE_BYTES, console.progress)))
            rows += [_line(Path(heap).name, each) for heap, each in zip(heaps, figures, strict=True)]
            rows.append(_line(f"geometric mean of the {group}", _means(figures)))
    note = "zstd is level 1 less its frame header. Bare zstd goes without the 3-byte header of its block too."
    return Table(f"Payload ratio on pages of {PAGE_BYTES} bytes", rows, [note])


def gains(name: str) -> list[float]:
    reference = wkheap_sim.run(name, Config(memory="flat", heap_bytes=REFERENCE_BYTES))

    def smallest(memory: str, codec: str, most_cycles: float, start_bytes: int) -> tuple[int, int]:
        cycles = {}

        def succeeds(heap_bytes: int) -> bool:
            result = wkheap_sim.run(name, Config(memory=memory, codec=codec, heap_bytes=heap_bytes))
            cycles[heap_bytes] = result.cycles["total"]
            return result.behaviour == reference.behaviour and cycles[heap_bytes] <= most_cycles

        if (heap_bytes := smallest_success(succeeds, start_bytes, REFERENCE_BYTES)) is None:
            raise InputError(f"{name} reaches that speed in no {memory} heap with {codec}")
        return heap_bytes, cycles[heap_bytes]

    flat_bytes, flat_cycles = smallest("flat", Config.codec, float("inf"), WORKLOADS[name].heap_bytes)
    most_cycles = flat_cycles / TIME_EFFICIENCY
    return [flat_bytes / smallest("compressed", codec, most_cycles, flat_bytes)[0] for codec in with_rtl()]


def capacity_table(console: Console) -> Table:
    names = [name for name in LARGE if WORKLOADS[name].available()]
    figures = map_in_parallel(gains, [(name,) for name in names], "workloads", console.progress)
    rows = [["workload", *with_rtl()], *map(_line, names, figures), _line("geometric mean", _means(figures))]
    note = "Time is set against that of the smallest flat heap."
    return Table(f"Capacity gain at a time efficiency of at least {TIME_EFFICIENCY}", rows, [note])


def main(console: Console) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="heap dumps or images to score as well")
    parser.add_argument("--ratios-only", action="store_true", help="leave the capacities out")
    options = parser.parse_args()
    console.result(str(ratio_table(options.files, console)))
    if not options.ratios_only:
        console.result(f"\n{capacity_table(console)}")


if __name__ == "__main__":
    import compare_codecs  # Workers find `gains` by its module's name.

    with Console() as terminal:
        try:
            compare_codecs.main(terminal)
        except InputError as error:
            terminal.note(f"compare_codecs: {error}")
            sys.exit(2)
        except KeyboardInterrupt:
            sys.exit(130)
