"""What the controller's parts hand to each other."""

from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.layout import WORD_BYTES

FLAGS = data.StructLayout({"is_referenced": 1, "is_dirty": 1, "is_swept": 1})
"""A frame is *swept* if a mask zeroed words on its way in, so that its block is larger than it need be."""


def frame_shape(config: ControllerConfig) -> range:
    return range(config.frames)


def frame_count(config: ControllerConfig) -> range:
    return range(config.frames + 1)


def page_count(config: ControllerConfig) -> range:
    return range(config.pages + 1)


def word_count(config: ControllerConfig) -> range:
    """Words of the banks."""
    return range(config.ram_bytes // WORD_BYTES + 1)


def request_port(config: ControllerConfig) -> wiring.Signature:
    """A request that did not hit. `retry_early` reads from a frame that is still being filled."""
    return wiring.Signature(
        {
            "is_waiting": Out(1),
            "is_write": Out(1),
            "is_single": Out(1),
            "page": Out(config.store.page_bits),
            "offset": Out(range(config.page_words)),
            "retry": In(1),
            "refuse": In(1),
            "retry_early": In(1),
            "early_frame": In(frame_shape(config)),
        }
    )


def hit_port(config: ControllerConfig) -> wiring.Signature:
    """To a word of the frames. `write` has a bit for each byte, and `read_data` comes in the next cycle.

    With `is_probe` the frame is not that of `word` but `probed_frame`, which comes late in the cycle.
    """
    return wiring.Signature(
        {
            "read": Out(1),
            "write": Out(WORD_BYTES),
            "word": Out(range(config.frames * config.page_words)),
            "is_probe": Out(1),
            "probed_frame": Out(frame_shape(config)),
            "write_data": Out(WORD_BITS),
            "read_data": In(WORD_BITS),
        }
    )


WORD_PORT = wiring.Signature({"read": Out(1), "write": Out(1), "write_data": Out(WORD_BITS)})
"""To a word of the banks, in a tick. `write_data` is 0 unless it is being written."""
