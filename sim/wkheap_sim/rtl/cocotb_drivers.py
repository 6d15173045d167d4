"""cocotb's two ways into the harness: a page at a time, and clock by clock. Runs inside the simulator."""

from typing import Any

from wkheap_hdl.streams import BEAT_BYTES
from wkheap_vm.config import CodecConfig
from wkheap_vm.errors import SimulationError

_COMPRESS, _DECOMPRESS, _ALB = range(3)
_FLAG, _HUNG, _STRAY = 1, 2, 4


def _number(handle: Any) -> int:
    try:
        return int(str(handle.value), 2)
    except ValueError:
        raise SimulationError(f"{handle._name} has unknown bits") from None


class CocotbPins:
    """`Pins` on the harness. Inputs change on the falling edge."""

    def __init__(self, dut: Any) -> None:
        self._edge = dut.sampled.value_change
        self._drives = {h._name.removeprefix("drive_"): h for h in dut if h._name.startswith("drive_")}
        self._seen = {h._name.removeprefix("seen_"): h for h in dut if h._name.startswith("seen_")}
        self._driven: dict[str, int] = {}
        self.cycle = 0
        self._direct = dut.direct

    async def take_over(self) -> None:
        self._direct.value = 1
        for _ in range(
            2
        ):  # The first may be `sampled` leaving its unknown state, on a simulator that has one.
            await self.tick()

    def drive(self, name: str, value: int) -> None:
        if self._driven.get(name) != value:
            self._driven[name] = self._drives[name].value = int(value)

    def seen(self, name: str) -> int:
        return _number(self._seen[name])

    async def tick(self) -> None:
        await self._edge
        self.cycle += 1


class PageDriver:
    """A `Driver` that wakes once for each operation. The harness feeds the cores and counts the cycles."""

    def __init__(self, dut: Any, codec: CodecConfig) -> None:
        self._dut = dut
        self._data_in, self._data_out = dut.data_in, dut.data_out
        self._request, self._reply = dut.command, dut.reply
        self._done = dut.done.value_change
        self._whole_mask = self._live_mask = (1 << codec.page_words) - 1
        self._turn = 0

    async def compress(self, page: bytes, live_mask: int) -> tuple[bytes, int]:
        self._load(page, live_mask)
        length_bytes, _, cycles = await self._command(_COMPRESS << 1)
        return self._unload(length_bytes), cycles

    async def decompress(self, block: bytes, live_mask: int) -> tuple[bytes | None, int]:
        self._load(block + b"\xff" * (-len(block) % BEAT_BYTES), live_mask)
        length_bytes, error, cycles = await self._command(_DECOMPRESS << 1 | len(block) << 8)
        return None if error else self._unload(length_bytes), cycles

    async def ask_alb(self, op: int, page_number: int, entry: int) -> tuple[int, bool, int]:
        answer, hit, cycles = await self._command(_ALB << 1 | op << 3 | page_number << 40 | entry << 72)
        return answer, hit, cycles - 1

    async def read_counters(self) -> tuple[int, int]:
        return _number(self._dut.hits), _number(self._dut.misses)

    def _load(self, data: bytes, live_mask: int) -> None:
        self._data_in.value = int.from_bytes(data, "little")
        if live_mask & self._whole_mask != self._live_mask:
            self._dut.live_mask.value = self._live_mask = live_mask & self._whole_mask

    def _unload(self, length_bytes: int) -> bytes:
        return (_number(self._data_out) & (1 << 8 * length_bytes) - 1).to_bytes(length_bytes, "little")

    async def _command(self, fields: int) -> tuple[int, bool, int]:
        self._turn ^= 1
        self._request.value = fields | self._turn
        await self._done
        reply = _number(self._reply)
        cycles = reply >> 8 & 0xFFFF_FFFF
        if reply & _HUNG:
            raise SimulationError(f"the RTL gave no answer within {cycles} cycles")
        if reply & _STRAY:
            raise SimulationError("the RTL overran its buffer, or spoke out of turn")
        return reply >> 40, bool(reply & _FLAG), cycles
