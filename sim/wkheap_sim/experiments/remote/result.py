"""What `wkheap remote` found."""

from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.remote.rows import Delivery
from wkheap_sim.experiments.remote.tables import deliveries_table
from wkheap_sim.runs.result import SIDES, RunResult, program_keys
from wkheap_sim.support.documents import document_header


@dataclass(frozen=True)
class RemoteComparison:
    products: int
    pack: Delivery
    stream: Delivery

    @property
    def runs(self) -> list[RunResult]:
        return [run for each in (self.pack, self.stream) for side in SIDES for run in each.runs(side)]

    @property
    def same_output(self) -> bool:
        """Whether all the receivers that finished the same task printed the same."""
        finished = [run for run in self.runs if run.status == "ok"]
        return all(
            len({run.output_sha256 for run in finished if program_keys(run.app)["args"][-1] == use}) <= 1
            for use in ("one", "all")
        )

    @property
    def exit_status(self) -> int:
        return int(not self.same_output or any(run.status in ("failed", "cycle_limit") for run in self.runs))

    def break_even_bits_per_second(self, memory: str) -> float | None:
        """The link above which the pack is first used sooner, if no work overlaps with the transfer.

        None unless the pack trades more bytes for fewer cycles.
        """
        pack, stream = self.pack.runs(memory)[0], self.stream.runs(memory)[0]
        saved_cycles = stream.cycles["total"] - pack.cycles["total"]
        extra_bytes = self.pack.air_bytes - self.stream.air_bytes
        if {pack.status, stream.status} != {"ok"} or saved_cycles <= 0 or extra_bytes <= 0:
            return None
        return 8 * extra_bytes * pack.config.clock_mhz * 1e6 / saved_cycles

    def to_dict(self) -> dict[str, Any]:
        return document_header() | {
            "products": self.products,
            "same_output": self.same_output,
            "break_even_bits_per_second": {side: self.break_even_bits_per_second(side) for side in SIDES},
            "pack": self.pack.to_dict(),
            "stream": self.stream.to_dict(),
        }

    def __repr__(self) -> str:
        notes = [
            f"On the {side} heap the pack is first used sooner on a link above {rate / 1e6:.2f} Mbit/s."
            for side in SIDES
            if (rate := self.break_even_bits_per_second(side))
        ]
        if not self.same_output:
            notes.append("The receivers printed different output.")
        return "\n".join([deliveries_table(self.products, self.pack, self.stream), *notes])
