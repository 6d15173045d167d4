"""Pages of a real heap, played on a mapped design for its working energy. Every answer is checked."""

import struct
from collections.abc import Sequence
from random import Random

from wkheap_sim.flows.asic.gates import Circuit
from wkheap_sim.runs.apps import as_app
from wkheap_sim.runs.backends import MODEL
from wkheap_sim.runs.runner import run_once
from wkheap_vm import Config, codecs
from wkheap_vm.controller.codes import Register
from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.runtime.snapshots import Snapshot

WORKLOAD = "mixed"

_PAGES, _FRAMES, _HOT_PAGES, _HITS, _MISSES = 10, 6, 3, 150, 20
_HIT_CYCLES = 4
"""The controller's clock runs for the probe and the answer, and for two more cycles of `busy`."""
_PATIENCE_CYCLES = 5000

Page = Sequence[int]


def sample_heap() -> list[int]:
    """The workload's live objects at their peak, as unsigned words."""
    snapshots: list[Snapshot] = []
    config = Config(memory="flat", layout="compact", heap_bytes=1 << 20, growing_heap=False)
    run_once(as_app(WORKLOAD), config, MODEL, None, stdin=None, on_snapshot=snapshots.append)
    return [word & 0xFFFF_FFFF for word in snapshots[-1].words]


def pages_of(heap: Sequence[int], page_words: int) -> list[Page]:
    stride = len(heap) // page_words // _PAGES * page_words
    return [heap[n * stride :][:page_words] for n in range(_PAGES)]


def engine_cycle_pj(circuit: Circuit, role: str, codec: str, pages: Sequence[Page]) -> float:
    """The mean over the cycles from each page's first word or beat to its last."""
    energy_pj, cycles = 0.0, 0
    for words in pages:
        page = struct.pack(f"<{len(words)}I", *words)
        block = codecs.get(codec, len(page)).compress(page)
        circuit.set(rst=1, i_valid=0)
        circuit.clock()
        circuit.set(rst=0)
        began_pj = circuit.energy_pj
        if role == "compressor":
            given, spent = _stream(circuit, [{"i_word": word} for word in words], "o_data")
            _check(struct.pack(f"<{len(given)}Q", *given)[: len(block)] == block)
        else:
            circuit.set(o_ready=1)
            given, spent = _stream(circuit, _beats(block), "o_word")
            _check(given == list(words))
        energy_pj, cycles = energy_pj + circuit.energy_pj - began_pj, cycles + spent
    return energy_pj / cycles


def flat_access_pj(circuit: Circuit, pages: Sequence[Page]) -> float:
    bus = _Bus(circuit, pages, has_controller=False)
    bus.fill(range(_HOT_PAGES))
    return bus.hit_pj()


def controller_pj(circuit: Circuit, pages: Sequence[Page]) -> tuple[float, float]:
    """For a word that hits, and for a busy cycle."""
    bus = _Bus(circuit, pages, has_controller=True)
    # A frame that stays empty is compared and clocked like any other, so a few stand for all.
    bus.transfer("wb", Register.MOST_FRAMES, _FRAMES)
    bus.fill(range(len(pages)))
    hit_pj = bus.hit_pj()
    began_pj, began_cycles = circuit.energy_pj, bus.cycles
    for number in range(_MISSES):
        bus.access((_HOT_PAGES + number) % len(pages), writes=number % 3 == 0)
    busy_cycles = bus.cycles - began_cycles - _MISSES * _HIT_CYCLES
    return hit_pj, (circuit.energy_pj - began_pj - _MISSES * hit_pj) / busy_cycles


class _Bus:
    """A Wishbone master. The clock stops whenever the design has nothing to do."""

    def __init__(self, circuit: Circuit, pages: Sequence[Page], *, has_controller: bool) -> None:
        self.cycles = 0
        self._circuit, self._has_controller = circuit, has_controller
        self._pages = [list(page) for page in pages]
        self._rng = Random(1)
        self._starts = [number * len(pages[0]) for number in self._rng.sample(range(48), len(pages))]
        circuit.clock()
        circuit.set(aresetn=1)
        self._rest()

    def fill(self, numbers: range) -> None:
        for number in reversed(numbers):
            for offset, word in enumerate(self._pages[number]):
                self.transfer("mem", self._starts[number] + offset, word, rests=False)
        self._rest()

    def hit_pj(self) -> float:
        """Single words, a third of them writes, each to any of a few pages."""
        costs = []
        for number in range(_HITS):
            began_pj, began_cycles = self._circuit.energy_pj, self.cycles
            self.access(self._rng.randrange(_HOT_PAGES), writes=number % 3 == 0)
            if self.cycles - began_cycles <= _HIT_CYCLES:
                costs.append(self._circuit.energy_pj - began_pj)
        _check(len(costs) > _HITS // 2)
        return sum(costs) / len(costs)

    def access(self, number: int, *, writes: bool) -> None:
        page = self._pages[number]
        offset = self._rng.randrange(len(page))
        if writes:
            page[offset] = self._rng.choice(page)
            self.transfer("mem", self._starts[number] + offset, page[offset])
        else:
            _check(self.transfer("mem", self._starts[number] + offset) == page[offset])

    def transfer(self, port: str, address: int, word: int | None = None, *, rests: bool = True) -> int:
        circuit, began = self._circuit, self.cycles
        pins = {"cyc": 1, "stb": 1, "sel": 0xF, "adr": address, "we": word is not None}
        pins |= {} if word is None else {"dat_w": word}
        circuit.set(**{f"{port}_{name}": value for name, value in pins.items()})
        while not circuit.get(f"{port}_ack"):
            self._clock(began)
        answer = circuit.get(f"{port}_dat_r")
        self._clock(began)
        circuit.set(**{f"{port}_cyc": 0, f"{port}_stb": 0})
        if rests:
            self._rest()
        return answer

    def _rest(self) -> None:
        began = self.cycles
        self._circuit.get("mem_ack")  # The edges of the idle bus are paid for too.
        while self._has_controller and self._circuit.get("busy"):
            self._clock(began)

    def _clock(self, began: int) -> None:
        self._circuit.clock()
        self.cycles += 1
        _check(self.cycles - began < _PATIENCE_CYCLES)


def _beats(block: bytes) -> list[dict[str, int]]:
    return [
        {
            "i_data": int.from_bytes(block[start : start + ROW_BYTES], "little"),
            "i_last": start + ROW_BYTES >= len(block),
            "i_unused_bytes": max(start + ROW_BYTES - len(block), 0),
        }
        for start in range(0, len(block), ROW_BYTES)
    ]


def _stream(circuit: Circuit, payloads: Sequence[dict[str, int]], output: str) -> tuple[list[int], int]:
    """What came out up to `o_last`, and in how many cycles."""
    given: list[int] = []
    taken, cycles, has_ended = 0, 0, False
    while not has_ended:
        offers = taken < len(payloads)
        circuit.set(i_valid=offers, **(payloads[taken] if offers else {}))
        taken += offers and circuit.get("i_ready")
        if circuit.get("o_valid"):
            given.append(circuit.get(output))
            has_ended = bool(circuit.get("o_last"))
        circuit.clock()
        cycles += 1
        _check(cycles < _PATIENCE_CYCLES)
    return given, cycles


def _check(holds: bool) -> None:
    if not holds:
        raise SimulationError("the mapped design does not do what its RTL does")
