"""Ways to learn the length of one page's block, for pages that go through no kernel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import lz4.block  # type: ignore[import-untyped]
import zstandard

from wkheap_sim.support.notices import log
from wkheap_sim.support.sizes import format_size
from wkheap_vm import codecs
from wkheap_vm.errors import BlockError, Message, SimulationError
from wkheap_vm.hardware.parameters import CodecConfig

Measure = Callable[[bytes], int]

_PACE_SECONDS = 1.0
"""How long the RTL runs before its pace is taken."""
_LONG_SECONDS = 20


def in_software(codec: str, page_bytes: int) -> Measure:
    if codec == "lz4":
        return lambda page: len(lz4.block.compress(page, store_size=False))
    if codec == "zstd":
        compress = zstandard.ZstdCompressor(level=1).compress
        return lambda page: len(frame := compress(page)) - zstandard.frame_header_size(frame)
    model = codecs.get(codec, page_bytes)
    return lambda page: len(model.compress(page))


@contextmanager
def on_rtl(codec: str, page_bytes: int, simulator: str, pages: int) -> Iterator[Measure]:
    """Each of so many pages goes through the compressor, and its block back through the decompressor."""
    from wkheap_sim.cosim.engines.pages import open_engines

    model = codecs.get(codec, page_bytes)
    subject = f"{codec} on pages of {format_size(page_bytes)}"
    with open_engines(CodecConfig(codec, page_bytes), simulator) as rtl:
        pace = _Pace(subject, pages)

        def measure(page: bytes) -> int:
            block = rtl.compress(page)
            which = f"{subject}, page {pace.done + 1:,} of {pages:,}"
            try:
                if rtl.decompress(block) != page:
                    raise SimulationError(f"{which}: the RTL gave back another page than it was given")
            except BlockError as error:
                raise SimulationError(f"{which}: {error}") from None
            # The tags and the classes come from a kernel, which must be describing this very block.
            if block != model.compress(page):
                raise SimulationError(f"{which}: the RTL's block is not the model's")
            pace.step()
            return len(block)

        yield measure


class _Pace:
    """Says once how long the pages will take, if that is long."""

    def __init__(self, subject: str, pages: int) -> None:
        self._subject = subject
        self._pages = pages
        self._started: float | None = monotonic()
        self.done = 0

    def step(self) -> None:
        self.done += 1
        if self._started is None or (elapsed := monotonic() - self._started) < _PACE_SECONDS:
            return
        self._started = None
        if (seconds := elapsed * self._pages / self.done) > _LONG_SECONDS:
            duration = f"{seconds:.0f} seconds" if seconds < 120 else f"{seconds / 60:,.0f} minutes"
            forecast = f"{self._subject}: {self._pages:,} pages will take about {duration} on the RTL."
            log.info(Message("{} `sample=N` takes only N of them, evenly spaced.", forecast))
