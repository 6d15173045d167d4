"""AXI4-Stream and Wishbone, each as its initiator sees it. A member's name ends its port's name."""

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
