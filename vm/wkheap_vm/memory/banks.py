"""The SRAM's banks under the compressed heap."""

from wkheap_vm.config import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.memory.meter import Meter


class Banks:
    """The store grows up from address 0 and everything else down from the top. Banks between are off."""

    def __init__(self, config: Config, meter: Meter) -> None:
        self._config = config
        self._meter = meter
        self._contents = bytearray()
        """The store's powered banks, and nothing more: switching one off discards it."""
        self._powered = 0

    def banks_for(self, store_bytes: int, top_bytes: int) -> int:
        """How many banks must be on for so many bytes at each end."""
        bank_bytes, total = self._config.bank_bytes, self._meter.banks_total
        top_banks = total - (self._config.heap_bytes - top_bytes) // bank_bytes
        return min(total, -(-store_bytes // bank_bytes) + top_banks)

    def cover(self, store_bytes: int, top_bytes: int) -> None:
        """Power just the banks that hold so many bytes at each end."""
        kept_bytes = store_bytes + -store_bytes % self._config.bank_bytes
        if kept_bytes != len(self._contents):
            del self._contents[kept_bytes:]
            self._contents += bytes(kept_bytes - len(self._contents))
        powered = self.banks_for(store_bytes, top_bytes)
        if powered != self._powered:
            self._powered = powered
            self._meter.power(powered, last_bank=True)

    def read(self, store_address: int, length_bytes: int) -> bytes:
        self._check_powered(store_address + length_bytes)
        return bytes(self._contents[store_address : store_address + length_bytes])

    def write(self, store_address: int, data: bytes) -> None:
        self._check_powered(store_address + len(data))
        self._contents[store_address : store_address + len(data)] = data

    def _check_powered(self, end: int) -> None:
        if end > len(self._contents):
            bank = (end - 1) // self._config.bank_bytes
            raise SimulationError(f"the store reached into bank {bank}, which is powered off")
