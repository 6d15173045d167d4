"""The FuseSoC core file of an export, and the top levels of its `lint` and `sim` targets."""

from collections.abc import Sequence
from random import Random

from wkheap_hdl.export.cores import Core
from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.benches.pages import random_page
from wkheap_sim.support.templates import render
from wkheap_sim.version import __version__
from wkheap_vm import Config, codecs
from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.config import PageStoreConfig

_BENCH_PAGES = 4


def package_files(name: str, config: Config, cores: Sequence[Core]) -> dict[str, str]:
    """Each file's text, by its path in the export."""
    rng = Random(0)
    pages = [random_page(rng, config.codec_config.page_words) for _ in range(_BENCH_PAGES)]
    blocks = map(codecs.get(config.codec, config.page_bytes).compress, pages)
    roles = {core.role: core for core in cores}
    store_cycles = 4 * PageStoreConfig.of(config).patience_cycles if "page-store" in roles else 0
    memory = ControllerConfig.of(config)
    # Beside its fewest frames and the table, the smallest memory has room for one page.
    memory_pages = min(_BENCH_PAGES, memory.pages, memory.ram_bytes // memory.page_bytes - MIN_FRAMES - 1)
    memory_cycles = 100 * memory.page_bytes + memory.banks * memory.wake_cycles if "memory" in roles else 0
    bench = render(
        __name__,
        "bench.v.jinja",
        name=name,
        cores=roles,
        pages=_BENCH_PAGES,
        op=Op,
        limit_cycles=20 * config.page_bytes + store_cycles + memory_cycles,
        memory_pages=memory_pages,
        register=Register,
        fewest_frames=MIN_FRAMES,
        words=[word for page in pages for word in transfers(page, WORD_BYTES)],
        beats=[beat for block in blocks for beat in transfers(block, BEAT_BYTES)],
    )
    core_file = render(__name__, "core.jinja", name=name, version=__version__, config=config, cores=cores)
    return {
        f"{name}.core": core_file,
        f"bench/{name}_lint.v": side_by_side(f"{name}_lint", cores),
        f"bench/{name}_bench.v": bench,
    }


def side_by_side(name: str, cores: Sequence[Core]) -> str:
    """A module that holds the cores unconnected. A port's name is its core's, and then its own."""
    return render(__name__, "side_by_side.v.jinja", name=name, cores=cores)


def transfers(frame: bytes, lanes: int) -> list[tuple[int, int, int]]:
    """`tlast`, `tkeep` and `tdata` of each."""
    pieces = [frame[start : start + lanes] for start in range(0, len(frame), lanes)]
    return [
        (int(index == len(pieces) - 1), (1 << len(piece)) - 1, int.from_bytes(piece, "little"))
        for index, piece in enumerate(pieces)
    ]
