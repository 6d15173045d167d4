"""The phone's record stores. They lie outside the Java heap and last for one run."""

from dataclasses import dataclass, field

from wkheap_vm.natives.system import current_time_ms
from wkheap_vm.runtime.machine import Machine

QUOTA_BYTES = 1 << 20
STORE_OVERHEAD_BYTES = 96
RECORD_OVERHEAD_BYTES = 16


@dataclass
class Store:
    name: str
    modified_ms: int
    records: dict[int, bytes] = field(default_factory=dict)
    """By id, in rising order."""

    next_id: int = 1
    version: int = 0
    used_bytes: int = STORE_OVERHEAD_BYTES


class RecordStores:
    """All stores share one quota. Handles start at 1 and, like record ids, are never reused."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.stores: dict[int, Store] = {}
        self.handles: dict[str, int] = {}
        self._last_handle = 0
        self._used_bytes = 0

    @property
    def free_bytes(self) -> int:
        """The size of the largest record that could be added."""
        return max(QUOTA_BYTES - self._used_bytes - RECORD_OVERHEAD_BYTES, 0)

    def create(self, name: str) -> int:
        """The new store's handle, or 0 if there is no room."""
        if self._used_bytes + STORE_OVERHEAD_BYTES > QUOTA_BYTES:
            return 0
        self._used_bytes += STORE_OVERHEAD_BYTES
        self._last_handle += 1
        self.stores[self._last_handle] = Store(name, current_time_ms(self._machine))
        self.handles[name] = self._last_handle
        return self._last_handle

    def drop(self, handle: int) -> None:
        store = self.stores.pop(handle)
        del self.handles[store.name]
        self._used_bytes -= store.used_bytes

    def write(self, handle: int, record_id: int, data: bytes) -> bool:
        """Add or replace a record. Returns false, and changes nothing, if there is no room."""
        store = self.stores[handle]
        old = store.records.get(record_id)
        growth_bytes = len(data) + (RECORD_OVERHEAD_BYTES if old is None else -len(old))
        if self._used_bytes + growth_bytes > QUOTA_BYTES:
            return False
        store.records[record_id] = data
        store.next_id = max(store.next_id, record_id + 1)
        self._changed(store, growth_bytes)
        return True

    def delete(self, handle: int, record_id: int) -> None:
        store = self.stores[handle]
        self._changed(store, -len(store.records.pop(record_id)) - RECORD_OVERHEAD_BYTES)

    def _changed(self, store: Store, growth_bytes: int) -> None:
        store.used_bytes += growth_bytes
        self._used_bytes += growth_bytes
        store.version += 1
        store.modified_ms = current_time_ms(self._machine)
