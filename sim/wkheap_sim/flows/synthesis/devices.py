"""The FPGAs that cores are measured on, and how their cells are counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from wkheap_vm.errors import InputError

ECP5_SPEED_GRADES = (6, 7, 8)


class Area(NamedTuple):
    luts: int
    """Every LUT4: logic, carries and LUT RAM."""
    flip_flops: int
    block_rams: int
    multipliers: int


@dataclass(frozen=True)
class Device:
    family: str
    """As in `synth_<family>` and `nextpnr-<family>`."""
    part: str
    nextpnr_options: tuple[str, ...]
    yosys_options: tuple[str, ...] = ()

    def area(self, cells: Mapping[str, int]) -> Area:
        """Add up a netlist's cells, given by type."""

        def count(prefix: str) -> int:
            return sum(number for kind, number in cells.items() if kind.startswith(prefix))

        if self.family == "ice40":  # A carry sits beside a LUT, and takes none of its own.
            return Area(count("SB_LUT4"), count("SB_DFF"), count("SB_RAM40"), count("SB_MAC16"))
        # A 16 x 4 RAM takes four LUTs for its bits and two for its write port.
        luts = count("LUT4") + 2 * count("CCU2C") + 6 * count("TRELLIS_DPR16X4")
        return Area(luts, count("TRELLIS_FF"), count("DP16KD") + count("PDPW16KD"), count("MULT18X18D"))


def ecp5(speed_grade: int = 6, size: str = "25F") -> Device:
    """Grade 6 is the slowest, and the one on most boards."""
    if speed_grade not in ECP5_SPEED_GRADES:
        raise InputError(f"an ECP5 has speed grade 6, 7 or 8, not {speed_grade}")
    options = (f"--{size[:-1]}k", "--package", "CABGA381", "--speed", str(speed_grade))
    return Device("ecp5", f"LFE5U-{size}-{speed_grade}", options)


def ice40() -> Device:
    """The family's largest part."""
    return Device("ice40", "iCE40HX8K", ("--hx8k", "--package", "ct256"))
