"""AXI4-Stream and Wishbone, each as its initiator sees it. A member's name ends its port's name."""

from enum import IntEnum

from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

WISHBONE_BITS = 32


def axi_stream(
    data_bytes: int, *, keep: bool = False, last: bool = True, user_bits: int = 0, dest_bits: int = 0
) -> wiring.Signature:
    optional = {"tkeep": data_bytes * keep, "tlast": int(last), "tuser": user_bits, "tdest": dest_bits}
    members = {"tvalid": Out(1), "tready": In(1), "tdata": Out(8 * data_bytes)}
    return wiring.Signature(members | {name: Out(bits) for name, bits in optional.items() if bits})


def wishbone(address_bits: int) -> wiring.Signature:
    """Classic cycles of revision B4. An address counts 32-bit words."""
    return wiring.Signature(
        {
            "cyc": Out(1),
            "stb": Out(1),
            "we": Out(1),
            "adr": Out(address_bits),
            "sel": Out(WISHBONE_BITS // 8),
            "dat_w": Out(WISHBONE_BITS),
            "dat_r": In(WISHBONE_BITS),
            "ack": In(1),
        }
    )


class CycleType(IntEnum):
    """The values of `cti`. A slave may answer any of them as it does `CLASSIC`."""

    CLASSIC = 0
    CONSTANT = 1
    INCREMENTING = 2
    END = 7


def burst_wishbone(address_bits: int) -> wiring.Signature:
    """Adds B4's bursts, and `err`. `bte` is 0 for linear, or wraps at 4, 8 or 16 words."""
    return wiring.Signature(
        dict(wishbone(address_bits).members) | {"cti": Out(3), "bte": Out(2), "err": In(1)}
    )
