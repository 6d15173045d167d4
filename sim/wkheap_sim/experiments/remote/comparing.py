"""Receive one catalogue as an object pack and as a stream to parse, on both memories."""

import io
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wkheap_sim.experiments.compare.comparing import Comparison, compare
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.running import SIDES, Progress, RunResult, document_header, run
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.support.integers import plain_int

WORKLOAD = "remote-catalog"
PRODUCTS = 200
MAX_PRODUCTS = 20_000

_SENDER_BYTES = 16 << 20
_RESOURCE = "catalog.bin"


@dataclass(frozen=True)
class Delivery:
    """One format. The sender is another run, so none of its work is in these figures."""

    air_bytes: int
    first_use: Comparison
    """Receive the catalogue, look one product up and print it."""

    full_use: Comparison
    """The same, and then read every field and character."""

    def runs(self, memory: str) -> tuple[RunResult, RunResult]:
        return getattr(self.first_use, memory), getattr(self.full_use, memory)

    def to_dict(self) -> dict[str, Any]:
        return {
            "air_bytes": self.air_bytes,
            "first_use": self.first_use.to_dict(),
            "full_use": self.full_use.to_dict(),
        }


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
            len({run.output_sha256 for run in finished if run.app.program.args[-1] == use}) <= 1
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
        from wkheap_sim.experiments.remote.tables import remote_summary  # The reports import this module.

        return remote_summary(self)


def compare_remote(
    config: Config | None = None,
    *,
    products: int = PRODUCTS,
    min_heap: bool = False,
    backend: str | None = None,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> RemoteComparison:
    """`config` is the receiver's. The sender has its codec and its size of page, and ample room."""
    products = plain_int(products)
    if type(products) is not int or not 1 <= products <= MAX_PRODUCTS:
        raise InputError(f"products is {products!r}: use a whole number from 1 to {MAX_PRODUCTS}")
    receiver = config or Config()

    def deliver(form: str) -> Delivery:
        data = _send(form, products, receiver, progress)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, _RESOURCE).write_bytes(data)
            first_use, full_use = (
                compare(
                    open_app(bundled(WORKLOAD), class_path=[folder], args=["receive", form, use]),
                    receiver,
                    min_heap=min_heap and use == "all",
                    backend=backend,
                    simulator=simulator,
                    progress=progress,
                )
                for use in ("one", "all")
            )
        return Delivery(len(data), first_use, full_use)

    return RemoteComparison(products, deliver("pack"), deliver("stream"))


def _send(form: str, products: int, receiver: Config, progress: Progress | None) -> bytes:
    """Every memory writes the same bytes, and the flat heap is the quickest to simulate."""
    sender = Config(
        memory="flat", heap_bytes=_SENDER_BYTES, codec=receiver.codec, page_bytes=receiver.page_bytes
    )
    air = io.BytesIO()
    sent = run(
        open_app(bundled(WORKLOAD), args=["send", form, str(products)]), sender, stdout=air, progress=progress
    )
    if sent.status != "ok":
        raise SimulationError(f"the sender of the {form} {sent.ending}")
    return air.getvalue()
