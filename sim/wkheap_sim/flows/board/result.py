"""What `build_bitstream` returns."""

from dataclasses import dataclass
from pathlib import Path

from wkheap_sim.flows.synthesis.devices import Area
from wkheap_sim.reports.text import table


@dataclass(frozen=True, kw_only=True)
class Bitstream:
    path: Path
    part: str
    area: Area
    mhz: float
    """The fastest clock that the routed design allows."""
    clock_mhz: float
    facts: dict[str, str]
    """What the design holds and what its simulation showed, as rows of a table."""

    def __repr__(self) -> str:
        area = self.area
        rows = [
            *map(list, self.facts.items()),
            [self.part, f"{area.luts:,} LUT4, {area.flip_flops:,} flip-flops, {area.block_rams} block RAMs"],
            ["clock", f"{self.clock_mhz:g} MHz, of {self.mhz:.1f} possible"],
            ["bitstream", str(self.path)],
        ]
        cautions = [
            f"It loads only on a board with an {self.part.rpartition('-')[0]}.",
            "This design has been simulated. It has not run on a physical board.",
        ]
        return "\n".join([table(rows, left_columns=2), *cautions])
