"""Vector memory: a vector stack machine with three policies. docs/guide/vector-memory.md describes it."""

from pathlib import Path

from wkheap_sim.techniques import Bundled, in_jar, jar_of

LINE_FIT = Bundled(
    "line-fit",
    "a vector machine fits a line to 65,536 points",
    3 << 20,
    in_jar("vectors", "wkheap.vectors.programs.LineFit"),
)
WORKLOADS = (LINE_FIT,)


def vector_library() -> Path:
    """The jar with `wkheap.vectors.VectorMachine`, to compile against and to put on the class path."""
    return jar_of("vectors")
