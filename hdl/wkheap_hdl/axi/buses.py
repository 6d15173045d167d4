"""AXI4 and AXI4-Lite with 32 bits of data, as their initiator sees them. An address counts bytes."""

from enum import IntEnum

from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.buses import WISHBONE_BITS

ID_BITS = 8
LENGTH_BITS = 8
LANE_BITS = 2
"""Those of an address that choose a byte of the word."""


class BurstType(IntEnum):
    FIXED = 0
    INCR = 1
    WRAP = 2


class Response(IntEnum):
    OKAY = 0
    SLVERR = 2


def axi_lite(address_bits: int) -> wiring.Signature:
    return _five_channels({"addr": address_bits}, {}, {})


def axi(address_bits: int) -> wiring.Signature:
    request = {"id": ID_BITS, "addr": address_bits, "len": LENGTH_BITS, "size": 3, "burst": 2}
    return _five_channels(request, {"id": ID_BITS}, {"last": 1})


def _five_channels(request: dict[str, int], tag: dict[str, int], framing: dict[str, int]) -> wiring.Signature:
    channels = {
        "aw": (Out, request),
        "w": (Out, {"data": WISHBONE_BITS, "strb": WISHBONE_BITS // 8} | framing),
        "b": (In, tag | {"resp": 2}),
        "ar": (Out, request),
        "r": (In, tag | {"data": WISHBONE_BITS, "resp": 2} | framing),
    }
    members: dict[str, wiring.Member] = {}
    for channel, (flow, fields) in channels.items():
        members |= {channel + name: flow(bits) for name, bits in (fields | {"valid": 1}).items()}
        members[f"{channel}ready"] = flow(1).flip()
    return wiring.Signature(members)
