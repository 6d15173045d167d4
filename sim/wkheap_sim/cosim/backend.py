"""The RTL as the `Hardware` of a run. Every answer comes out of the simulator, or is checked against it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from wkheap_hdl.alb import AlbOp
from wkheap_sim.cosim.drivers.operations import ClockDriver, Request, block_limit_bytes, serve_requests
from wkheap_sim.cosim.drivers.pins import reset
from wkheap_sim.cosim.harness.batches import BatchCall
from wkheap_sim.cosim.harness.session import open_session
from wkheap_sim.cosim.job import Job
from wkheap_sim.support.notices import log
from wkheap_vm.codecs.base import check_page
from wkheap_vm.errors import BlockError, Message, SimulationError
from wkheap_vm.hardware.alb import UPDATE_CYCLES, check_fits
from wkheap_vm.hardware.interface import ALL_LIVE, AlbCounters, EngineResult, Hardware, Lookup
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig

_LOOKUP, _FILL, _INVALIDATE = map(int, (AlbOp.LOOKUP, AlbOp.FILL, AlbOp.INVALIDATE))
"""Plain numbers pickle much faster."""

Call = Callable[[Sequence[Request]], list[Any]]
"""Makes the requests of a `ClockDriver` in order, wherever the driver lives, and returns their answers."""


class RtlHardware:
    """Fills and invalidations give the heap nothing but a fixed time, so they travel with the next request.

    The RTL's own time for each is checked on arrival. A look-up takes the foreseen block along, so a
    miss of the cache is one trip to the simulator.
    """

    def __init__(self, job: Job, call: Call) -> None:
        self._job = job
        self._call = call
        self._block_limit_bytes = block_limit_bytes(job.codec)
        self._updates: list[Request] = []
        self._foreseen: Request | None = None
        self._decoded: dict[Request, tuple[bytes | None, int]] = {}

    def foresee(self, block: bytes, live_mask: int) -> None:
        self._foreseen = "decompress", block, live_mask

    def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        check_page(page, self._job.codec.page_bytes)
        return EngineResult(*self._ask(("compress", page, live_mask))[0])

    def decompress(self, block: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        if not block:
            raise BlockError("a block is empty")
        # A block that is cut to the harness's buffer is still too long, and the RTL says so.
        request = "decompress", bytes(block[: self._block_limit_bytes]), live_mask
        page, cycles = self._decoded.pop(request, None) or self._ask(request)[0]
        if page is None:
            raise BlockError(f"the decompressor raised its error flag on a block of {len(block)} bytes")
        return EngineResult(page, cycles)

    def lookup(self, page_number: int, table: Sequence[int]) -> Lookup:
        entry = table[page_number]
        check_fits(self._job.alb, page_number, entry)
        request, foreseen, self._foreseen = ("ask_alb", _LOOKUP, page_number, entry), self._foreseen, None
        if foreseen is None:
            return Lookup(*self._ask(request)[0])
        answer, decoded = self._ask(request, foreseen)
        self._decoded = {foreseen: decoded}  # If the ALB points elsewhere, it goes unused.
        return Lookup(*answer)

    def fill(self, page_number: int, entry: int) -> int:
        return self._update(_FILL, page_number, entry)

    def invalidate(self, page_number: int) -> int:
        return self._update(_INVALIDATE, page_number, 0)

    def alb_counters(self) -> AlbCounters:
        return AlbCounters(*self._ask(("read_counters",))[0])

    def settle(self) -> None:
        """Have the RTL do the updates that no request has come to carry."""
        if self._updates:
            self.alb_counters()

    def _update(self, op: int, page_number: int, entry: int) -> int:
        check_fits(self._job.alb, page_number, entry)
        self._updates.append(("ask_alb", op, page_number, entry))
        return UPDATE_CYCLES

    def _ask(self, *requests: Request) -> list[Any]:
        updates, self._updates = self._updates, []
        answers = self._call([*updates, *requests])
        for _, _, cycles in answers[: len(updates)]:
            if cycles != UPDATE_CYCLES:
                raise SimulationError(
                    f"the ALB took {cycles} cycles for an update that was booked as {UPDATE_CYCLES}"
                )
        return answers[len(updates) :]


@contextmanager
def open_rtl(
    codec: CodecConfig,
    alb: AlbConfig,
    *,
    simulator: str,
    waves: Path | None = None,
    wave_cycles: int = 0,
    every_clock: bool = False,
) -> Iterator[Hardware]:
    """Start a simulator with freshly reset cores. It stops when the `with` block ends.

    Unless `wave_cycles` is 0, the waveform ends within an operation or so of that many cycles.
    """
    job = Job(codec, alb, simulator, waves, every_clock)
    with ExitStack() as stack:
        call = stack.enter_context(_start(job))
        if waves is not None and wave_cycles:
            call = _WaveLimit(job, wave_cycles, call, stack)
        hardware = RtlHardware(job, call)
        yield hardware
        hardware.settle()


class _WaveLimit:
    """A `Call` that hands over to a simulator without a waveform, since cocotb cannot end one under way.

    Between pages only the ALB has any state, and the same requests bring a new one to the same state.
    """

    def __init__(self, job: Job, cycles: int, call: Call, stack: ExitStack) -> None:
        self._job = job
        self._limit_cycles = cycles
        self._cycles = 0
        self._call = call
        self._stack = stack
        self._alb_requests: list[Request] = []

    def __call__(self, requests: Sequence[Request]) -> list[Any]:
        if self._job.waves is not None and self._cycles >= self._limit_cycles:
            self._hand_over()
        answers = self._call(requests)
        if self._job.waves is not None:
            for request, answer in zip(requests, answers, strict=True):
                if request[0] != "read_counters":
                    self._cycles += answer[-1]
                if request[0] == "ask_alb":
                    self._alb_requests.append(request)
        return answers

    def _hand_over(self) -> None:
        self._stack.close()
        ended = f"{self._job.waves} ends after {self._cycles:,} cycles of the cores, and the run goes on."
        log.info(Message("{} `wave_cycles=0` records them all.", ended))
        self._job = replace(self._job, waves=None)
        self._call = self._stack.enter_context(_start(self._job))
        self._call(self._alb_requests)


def _start(job: Job) -> AbstractContextManager[Call]:
    return _on_amaranth(job) if job.simulator == "amaranth" else _on_cocotb(job)


@contextmanager
def _on_amaranth(job: Job) -> Iterator[Call]:
    from wkheap_sim.cosim.embedded import open_embedded  # Amaranth's simulator is slow to import.

    with open_embedded(job) as pins:
        driver = ClockDriver(pins, job.codec)
        pins.call(lambda: reset(pins))
        yield lambda requests: pins.call(lambda: serve_requests(driver, requests))


@contextmanager
def _on_cocotb(job: Job) -> Iterator[Call]:
    with open_session(job, "wkheap_sim.cosim.harness.server") as session:
        session.receive()  # That it is ready.
        yield session.ask if job.every_clock else BatchCall(session, job.codec.page_words)
