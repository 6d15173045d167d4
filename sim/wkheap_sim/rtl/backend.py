"""The RTL as the `Hardware` of a run. No model takes part: every answer comes out of the simulator."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from wkheap_hdl.alb import AlbOp
from wkheap_sim.rtl.drivers import ClockDriver, block_limit_bytes
from wkheap_sim.rtl.embedded import open_embedded
from wkheap_sim.rtl.job import Job, Notify
from wkheap_sim.rtl.pins import reset
from wkheap_sim.rtl.session import open_session
from wkheap_vm.alb import check_fits
from wkheap_vm.codecs.base import check_page
from wkheap_vm.config import AlbConfig, CodecConfig
from wkheap_vm.errors import BlockError, SimulationError
from wkheap_vm.hardware import ALL_LIVE, AlbCounters, EngineResult, Hardware, Lookup

Call = Callable[..., Any]
"""Calls the method of that name on a `Driver`, wherever the driver lives."""


class RtlHardware:
    def __init__(self, job: Job, call: Call) -> None:
        self._job = job
        self._call = call
        self._block_limit_bytes = block_limit_bytes(job.codec)

    def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        check_page(page, self._job.codec.page_bytes)
        return EngineResult(*self._call("compress", page, live_mask))

    def decompress(self, block: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        if not block:
            raise BlockError("a block is empty")
        # A block that is cut to the harness's buffer is still too long, and the RTL says so.
        page, cycles = self._call("decompress", block[: self._block_limit_bytes], live_mask)
        if page is None:
            raise BlockError(f"the decompressor raised its error flag on a block of {len(block)} bytes")
        return EngineResult(page, cycles)

    def lookup(self, page_number: int, table: Sequence[int]) -> Lookup:
        return Lookup(*self._ask_alb(AlbOp.LOOKUP, page_number, table[page_number]))

    def fill(self, page_number: int, entry: int) -> int:
        return self._ask_alb(AlbOp.FILL, page_number, entry)[2]

    def invalidate(self, page_number: int) -> int:
        return self._ask_alb(AlbOp.INVALIDATE, page_number, 0)[2]

    def alb_counters(self) -> AlbCounters:
        return AlbCounters(*self._call("read_counters"))

    def _ask_alb(self, op: AlbOp, page_number: int, entry: int) -> tuple[int, bool, int]:
        check_fits(self._job.alb, page_number, entry)
        answer: tuple[int, bool, int] = self._call("ask_alb", op.value, page_number, entry)
        return answer


@contextmanager
def open_rtl(
    codec: CodecConfig,
    alb: AlbConfig,
    *,
    simulator: str,
    waves: Path | None = None,
    wave_cycles: int = 0,
    notify: Notify = lambda _: None,
    every_clock: bool = False,
) -> Iterator[Hardware]:
    """Start a simulator with freshly reset cores. It stops when the `with` block ends.

    Unless `wave_cycles` is 0, the waveform ends with the operation that takes it to that many cycles.
    """
    job = Job(codec, alb, simulator, waves, every_clock)
    with ExitStack() as stack:
        call = stack.enter_context(_start(job, notify))
        if waves is not None and wave_cycles:
            call = _WaveLimit(job, wave_cycles, call, stack, notify)
        yield RtlHardware(job, call)


class _WaveLimit:
    """A `Call` that hands over to a simulator without a waveform, since cocotb cannot end one under way.

    Between pages only the ALB has any state, and the same requests bring a new one to the same state.
    """

    def __init__(self, job: Job, cycles: int, call: Call, stack: ExitStack, notify: Notify) -> None:
        self._job = job
        self._limit_cycles = cycles
        self._cycles = 0
        self._call = call
        self._stack = stack
        self._notify = notify
        self._alb_requests: list[tuple[int, ...]] = []

    def __call__(self, method: str, *arguments: Any) -> Any:
        if self._job.waves is not None and self._cycles >= self._limit_cycles:
            self._hand_over()
        answer = self._call(method, *arguments)
        if self._job.waves is not None and method != "read_counters":
            self._cycles += answer[-1]
            if method == "ask_alb":
                self._alb_requests.append(arguments)
        return answer

    def _hand_over(self) -> None:
        self._stack.close()
        self._notify(
            f"{self._job.waves} ends after {self._cycles:,} cycles of the cores, and the run goes on."
            " --wave-cycles 0 records them all."
        )
        self._job = replace(self._job, waves=None)
        self._call = self._stack.enter_context(_start(self._job, self._notify))
        for request in self._alb_requests:
            self._call("ask_alb", *request)


def _start(job: Job, notify: Notify) -> AbstractContextManager[Call]:
    return _on_amaranth(job) if job.simulator == "amaranth" else _on_cocotb(job, notify)


@contextmanager
def _on_amaranth(job: Job) -> Iterator[Call]:
    with open_embedded(job) as pins:
        driver = ClockDriver(pins, job.codec)
        pins.call(lambda: reset(pins))
        yield lambda method, *arguments: pins.call(lambda: getattr(driver, method)(*arguments))


@contextmanager
def _on_cocotb(job: Job, notify: Notify) -> Iterator[Call]:
    with open_session(job, "wkheap_sim.rtl.cocotb_server", notify) as session:

        def call(method: str, *arguments: object) -> Any:
            session.send((method, arguments))
            if isinstance(answer := session.receive(), SimulationError):
                raise answer
            return answer

        session.receive()  # That it is ready.
        yield call
