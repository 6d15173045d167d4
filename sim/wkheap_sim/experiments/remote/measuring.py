"""Receive one catalogue as an object pack and as a stream to parse, on both memories."""

import io
import tempfile
from pathlib import Path

from wkheap_sim.experiments.compare.measuring import compare
from wkheap_sim.experiments.remote.result import RemoteComparison
from wkheap_sim.experiments.remote.rows import Delivery
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.running import run
from wkheap_sim.support.notices import Progress
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.errors import InputError, SimulationError
from wkheap_vm.support.integers import plain_int

WORKLOAD = "remote-catalog"
PRODUCTS = 200
MAX_PRODUCTS = 20_000

_SENDER_BYTES = 16 << 20
_RESOURCE = "catalog.bin"


def compare_remote(
    config: Config | None = None,
    *,
    products: int = PRODUCTS,
    min_heap: bool = False,
    backend: str | None = None,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> RemoteComparison:
    """`config` is the receiver's. The sender has its layout, codec and size of page, and ample room."""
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
        memory="flat",
        heap_bytes=_SENDER_BYTES,
        layout=receiver.layout,
        codec=receiver.codec,
        page_bytes=receiver.page_bytes,
    )
    air = io.BytesIO()
    sent = run(
        open_app(bundled(WORKLOAD), args=["send", form, str(products)]), sender, stdout=air, progress=progress
    )
    if sent.status != "ok":
        raise SimulationError(f"the sender of the {form} {sent.ending}")
    return air.getvalue()
