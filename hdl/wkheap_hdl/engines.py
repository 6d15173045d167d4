"""Which codecs have RTL."""

from collections.abc import Callable

from amaranth.lib import wiring

from wkheap_hdl.wk import WkCompressor, WkDecompressor
from wkheap_vm.config import CodecConfig

Engine = Callable[[CodecConfig], wiring.Component]

ENGINES: dict[str, tuple[Engine, Engine]] = {
    "wk": (WkCompressor, WkDecompressor),
}
"""The compressor and the decompressor of each codec that has RTL."""
