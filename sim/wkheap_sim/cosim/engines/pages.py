"""A codec's RTL behind two plain functions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wkheap_sim.cosim.drivers.operations import ClockDriver, block_limit_bytes
from wkheap_sim.cosim.drivers.pins import reset
from wkheap_sim.cosim.engines.design import engines_design
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.session import open_session
from wkheap_vm.codecs.base import ALL_LIVE, check_page
from wkheap_vm.errors import BlockError
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig

_Call = Callable[[bool, bytes], bytes | None]
"""Takes whether to decompress, and the input. None stands for the error flag."""


class Engines:
    """It answers as the codec's model should."""

    def __init__(self, codec: CodecConfig, call: _Call) -> None:
        self._page_bytes = codec.page_bytes
        self._block_limit_bytes = block_limit_bytes(codec)
        self._call = call

    def compress(self, page: bytes) -> bytes:
        check_page(page, self._page_bytes)
        return self._call(False, page) or b""

    def decompress(self, block: bytes) -> bytes:
        if not block:
            raise BlockError("a block is empty")
        # A block that is cut to the harness's buffer is still too long, and the RTL says so.
        if (page := self._call(True, block[: self._block_limit_bytes])) is None:
            raise BlockError(f"the decompressor raised its error flag on a block of {len(block)} bytes")
        return page


@contextmanager
def open_engines(codec: CodecConfig, simulator: str) -> Iterator[Engines]:
    """Start a simulator with freshly reset engines. It stops when the `with` block ends."""
    if simulator != "amaranth":
        design, hurry = engines_design(codec, AlbConfig()), ["+hurry"] * (simulator == "verilator")
        with open_session(design, simulator, "wkheap_sim.cosim.engines.server", None, hurry) as session:
            yield Engines(codec, lambda *command: session.ask(command))
        return
    from wkheap_sim.cosim.engines.embedded import open_embedded  # Amaranth's simulator is slow to import.

    with open_embedded(Job(codec, AlbConfig(), simulator)) as pins:
        driver = ClockDriver(pins, codec)

        async def serve(decompresses: bool, data: bytes) -> bytes | None:
            return (await (driver.decompress if decompresses else driver.compress)(data, ALL_LIVE))[0]

        pins.call(lambda: reset(pins))
        yield Engines(codec, lambda *command: pins.call(lambda: serve(*command)))
