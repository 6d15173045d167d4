"""Score codecs on the heaps of bundled workloads that played no part in any codec's design."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from wkheap_sim.experiments.analysis.measuring import analyze
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.running import run
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.sizes import KIB
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config

HELD_OUT = (
    "email-viewer",
    "audio-demo",
    "many-balls",
    "mixed",
    "inventory",
    "lexicon",
    "noise",
    "pointer-chase",
)
"""All such workloads but those that need an outside jar."""

_HEAP_BYTES = 256 * KIB
"""Holds any of them."""


def score_heaps(
    heaps: Sequence[str | Path], codecs: Sequence[str], page_bytes: int, progress: Progress | None
) -> list[dict[str, Score]]:
    """Each heap's scores, by codec. A heap is the path of a dump or an image, or a workload, in `kvm`."""
    return map_in_parallel(_score, [(heap, codecs, page_bytes) for heap in heaps], "heaps", progress)


def _score(heap: str | Path, codecs: Sequence[str], page_bytes: int) -> dict[str, Score]:
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        if isinstance(heap, str):
            app, heap = open_app(bundled(heap)), Path(scratch, "heap.img")
            config = Config(memory="flat", heap_bytes=_HEAP_BYTES, layout="kvm", growing_heap=False)
            run(app, config, snapshot=heap)
        return {codec: scores[0] for codec, scores in analyze(heap, codecs, page_bytes).scores.items()}
