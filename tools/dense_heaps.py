"""The heaps on which `wk-dense` was designed, and those that were kept from its design."""

from pathlib import Path

from wkheap_sim import Config, open_app, run
from wkheap_sim.workloads import FAIR_SUITE
from wkheap_sim.workloads.naming import bundled

PAGE_BYTES = 256

DESIGN_WORKLOADS = (
    *(each.name for each in FAIR_SUITE if not each.is_held_out),
    *("trees", "tables", "parser", "xpp3", "stock", "http-demo"),
)
HELD_OUT_WORKLOADS = tuple(each.name for each in FAIR_SUITE if each.is_held_out)

DESIGN_C_HEAP, HELD_OUT_C_HEAP = "duktape.img", "lua.img"
"""Images of two interpreters' `malloc` arenas on RV32IM. They are not part of wkheap."""

C_HEAPS_FOLDER = Path(__file__).resolve().parents[2] / "shared" / "heaps"

_HEAP_BYTES = 8 << 20


def write_snapshot(workload: str, folder: Path) -> Path:
    """Its live objects at their peak, in the compact layout. One that is in the folder already is kept."""
    path = folder / f"{workload}.img"
    if not path.exists():
        config = Config(memory="flat", layout="compact", heap_bytes=_HEAP_BYTES, growing_heap=False)
        run(open_app(bundled(workload)), config, snapshot=path)
    return path
