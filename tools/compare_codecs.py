"""Set the codecs side by side: ratios on heaps that they were not designed on, and capacity at equal speed.

All figures are by the models. The capacities take about ten minutes on two cores, and the snapshots two.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import dense_heaps
from figures import LABEL, Figures, report, with_mean

import wkheap_sim
from wkheap_sim import WORKLOADS, Config
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.analysis.held_out import HELD_OUT, score_heaps
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.experiments.compare.budgets import REFERENCE_BYTES, smallest_success
from wkheap_sim.experiments.paper.measuring import PAPER_DESIGN, PAPER_KEYS
from wkheap_sim.support.files import make_folder
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_vm.codecs import with_rtl
from wkheap_vm.errors import InputError

PAGE_BYTES = 512
CODECS = (*with_rtl(), "lz4", "zstd")
ZSTD_BLOCK_HEADER_BYTES = 3
DENSE_CODECS = ("wk", "wk-heap", "wk-dense", "zstd")

LARGE = ("email-viewer", "mixed", "lexicon", "noise", "pointer-chase", "jzlib")
"""The workloads that need a flat heap of more than 32 KiB."""
TIME_EFFICIENCY = 0.9


def _ratios(scores: dict[str, Score]) -> list[float]:
    ratios = {codec: score.uncompressed_bytes / score.compressed_bytes for codec, score in scores.items()}
    zstd, ours = scores["zstd"], ratios["wk-heap"]
    bare_bytes = zstd.compressed_bytes - ZSTD_BLOCK_HEADER_BYTES * (zstd.pages - zstd.raw_pages)
    rivals = ratios["wk"], ratios["zstd"], zstd.uncompressed_bytes / bare_bytes
    return [*(ratios[codec] for codec in CODECS), *(ours / rival for rival in rivals)]


def ratio_table(kind: str, heaps: Sequence[str | Path], console: Console) -> Figures:
    headings = [*(f"`{codec}`" for codec in CODECS), "`wk-heap` / `wk`", "/ zstd", "/ bare zstd"]
    scores = score_heaps(heaps, CODECS, PAGE_BYTES, console.progress)
    rows = [[f"`{Path(heap).name}`", *_ratios(each)] for heap, each in zip(heaps, scores, strict=True)]
    return Figures(
        "Payload ratio",
        [(kind, LABEL), *((heading, ".2f") for heading in headings)],
        with_mean(rows),
        [f"From `make codecs`, by the models, on pages of {PAGE_BYTES} bytes."],
    )


def dense_table(kind: str, heaps: Sequence[Path], console: Console, has_mean: bool = True) -> Figures:
    rows = []
    scored = score_heaps(heaps, DENSE_CODECS, dense_heaps.PAGE_BYTES, console.progress)
    for heap, scores in zip(heaps, scored, strict=True):
        ratios = {codec: score.uncompressed_bytes / score.compressed_bytes for codec, score in scores.items()}
        over_wk = (ratios[codec] / ratios["wk"] for codec in ("wk-heap", "wk-dense"))
        rows.append([f"`{heap.stem}`", *(ratios[codec] for codec in DENSE_CODECS), *over_wk])
    headings = [*(f"`{codec}`" for codec in DENSE_CODECS), "`wk-heap` / `wk`", "`wk-dense` / `wk`"]
    return Figures(
        "Payload ratio",
        [(kind, LABEL), *((heading, ".2f") for heading in headings)],
        with_mean(rows) if has_mean else rows,
        [f"From `make codecs`, by the models, on pages of {dense_heaps.PAGE_BYTES} bytes."],
    )


def dense_tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    """A mean of the C heaps would mix the one that `wk-dense` was designed on with the others."""
    names = dense_heaps.DESIGN_C_HEAP, dense_heaps.HELD_OUT_C_HEAP
    found = (dense_heaps.C_HEAPS_FOLDER / name for name in names)
    if c_heaps := options.c_heaps or [path for path in found if path.exists()]:
        yield "c-ratios", dense_table("C heap", c_heaps, console, has_mean=False)
    parts = {"held-out": dense_heaps.HELD_OUT_WORKLOADS, "design": dense_heaps.DESIGN_WORKLOADS}
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        folder = options.snapshots or Path(scratch)
        make_folder(folder)
        for part, workloads in parts.items():
            if missing := [name for name in workloads if not WORKLOADS[name].available()]:
                console.note(f"Left out, for lack of their jars or data: {', '.join(missing)}")
            if jobs := [(name, folder) for name in workloads if name not in missing]:
                heaps = map_in_parallel(dense_heaps.write_snapshot, jobs, "snapshots", console.progress)
                yield f"compact-{part}-ratios", dense_table(f"{part} compact snapshot", heaps, console)


def gains(name: str) -> list[float]:
    reference = wkheap_sim.run(name, Config(memory="flat", heap_bytes=REFERENCE_BYTES, **PAPER_KEYS))

    def smallest(memory: str, codec: str, most_cycles: float, start_bytes: int) -> tuple[int, int]:
        cycles = {}

        def succeeds(heap_bytes: int) -> bool:
            paper = Config(memory=memory, heap_bytes=heap_bytes, **PAPER_KEYS, **PAPER_DESIGN)
            config = replace(paper, codec=codec)
            result = wkheap_sim.run(name, config)
            cycles[heap_bytes] = result.cycles["total"]
            return result.behaviour == reference.behaviour and cycles[heap_bytes] <= most_cycles

        if (heap_bytes := smallest_success(succeeds, start_bytes, REFERENCE_BYTES)) is None:
            raise InputError(f"{name} reaches that speed in no {memory} heap with {codec}")
        return heap_bytes, cycles[heap_bytes]

    flat_bytes, flat_cycles = smallest("flat", Config.codec, float("inf"), WORKLOADS[name].heap_bytes)
    most_cycles = flat_cycles / TIME_EFFICIENCY
    return [flat_bytes / smallest("compressed", codec, most_cycles, flat_bytes)[0] for codec in with_rtl()]


def capacity_table(console: Console) -> Figures:
    names = [name for name in LARGE if WORKLOADS[name].available()]
    figures = map_in_parallel(gains, [(name,) for name in names], "workloads", console.progress)
    return Figures(
        "Capacity gain at equal speed",
        [("workload", LABEL), *((f"`{codec}`", ".2f") for codec in with_rtl())],
        with_mean([[f"`{name}`", *each] for name, each in zip(names, figures, strict=True)]),
        [
            f"From `make codecs`, by the model. Time efficiency is at least {TIME_EFFICIENCY},"
            " against the smallest flat heap. Both have the paper's `layout`, and no `growing_heap`."
        ],
    )


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    yield from dense_tables(options, console)
    if options.dense_only:
        return
    yield "snapshot-ratios", ratio_table("snapshot", HELD_OUT, console)
    if options.files:
        yield "dump-ratios", ratio_table("dump", options.files, console)
    if not options.ratios_only:
        yield "equal-speed", capacity_table(console)


if __name__ == "__main__":
    import compare_codecs  # Workers find `gains` by its module's name.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="heap dumps or images to score as well")
    parser.add_argument("--ratios-only", action="store_true", help="leave the capacities out")
    parser.add_argument("--dense-only", action="store_true", help="score only the compact and the C heaps")
    parser.add_argument("--c-heaps", nargs="+", type=Path, metavar="FILE", help="images of C programs' heaps")
    parser.add_argument(
        "--snapshots", type=Path, metavar="DIR", help="keep the compact snapshots there, and use them again"
    )
    report(parser, compare_codecs.tables)
