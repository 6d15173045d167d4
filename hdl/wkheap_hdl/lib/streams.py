"""The payloads and ports that every codec's engines share."""

from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

WORD_BITS = 32
BEAT_BYTES = 8
BEAT_BITS = 8 * BEAT_BYTES

PAGE_WORD = data.StructLayout({"word": WORD_BITS, "live": 1})
"""A word on its way into a compressor, with its bit of the live mask."""

BEAT = data.StructLayout({"data": BEAT_BITS, "unused_bytes": range(BEAT_BYTES), "last": 1})
"""Eight bytes of a block, the first in the low bits. Only a last beat leaves its top bytes unused."""

DECODED_WORD = data.StructLayout({"word": WORD_BITS, "last": 1, "error": 1})
"""A word out of a decompressor. `error` comes with `last`, and condemns the whole page."""

COMPRESSOR = wiring.Signature({"i": In(stream.Signature(PAGE_WORD)), "o": Out(stream.Signature(BEAT))})

DECOMPRESSOR = wiring.Signature(
    {
        "i": In(stream.Signature(BEAT)),
        "live": In(stream.Signature(1)),
        "o": Out(stream.Signature(DECODED_WORD)),
    }
)
