"""The contents of record stores. `RecordStore` has checked every handle, id and range."""

import struct

from wkheap_vm.midp.phone import Phone
from wkheap_vm.midp.records import RecordStores, Store
from wkheap_vm.midp.suite import by_lower_case
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_FLASH = "javax/microedition/rms/Flash"


def _store(machine: Machine, handle: int) -> Store:
    return machine.part(RecordStores).stores[handle]


@native(_FLASH, "find(Ljava/lang/String;)I")
def find(machine: Machine, name: int) -> int:
    return machine.part(RecordStores).handles.get(machine.objects.text(machine.not_null(name)), 0)


@native(_FLASH, "create(Ljava/lang/String;)I")
def create(machine: Machine, name: int) -> int:
    return machine.part(RecordStores).create(machine.objects.text(name))


@native(_FLASH, "drop(I)V")
def drop(machine: Machine, handle: int) -> None:
    machine.part(RecordStores).drop(handle)


@native(_FLASH, "storeCount()I")
def store_count(machine: Machine) -> int:
    return len(machine.part(RecordStores).stores)


@native(_FLASH, "storeName(I)Ljava/lang/String;")
def store_name(machine: Machine, index: int) -> int:
    return machine.objects.new_string(list(machine.part(RecordStores).handles)[index])


@native(_FLASH, "isOwnSuite(Ljava/lang/String;Ljava/lang/String;)Z")
def is_own_suite(machine: Machine, vendor: int, suite: int) -> int:
    own = by_lower_case(machine.part(Phone).properties)
    asked = machine.objects.text(vendor), machine.objects.text(suite)
    return int(asked == (own.get("midlet-vendor"), own.get("midlet-name")))


@native(_FLASH, "freeBytes()I")
def free_bytes(machine: Machine) -> int:
    return machine.part(RecordStores).free_bytes


@native(_FLASH, "usedBytes(I)I")
def used_bytes(machine: Machine, handle: int) -> int:
    return _store(machine, handle).used_bytes


@native(_FLASH, "version(I)I")
def version(machine: Machine, handle: int) -> int:
    return _store(machine, handle).version


@native(_FLASH, "modified(I)J")
def modified(machine: Machine, handle: int) -> int:
    return _store(machine, handle).modified_ms


@native(_FLASH, "nextId(I)I")
def next_id(machine: Machine, handle: int) -> int:
    return _store(machine, handle).next_id


@native(_FLASH, "recordCount(I)I")
def record_count(machine: Machine, handle: int) -> int:
    return len(_store(machine, handle).records)


@native(_FLASH, "listIds(I[I)V")
def list_ids(machine: Machine, handle: int, ids: int) -> None:
    records = _store(machine, handle).records
    machine.objects.set_array_bytes(ids, 0, struct.pack(f"<{len(records)}i", *records))


@native(_FLASH, "size(II)I")
def size(machine: Machine, handle: int, record_id: int) -> int:
    # A filter or a comparator may close and delete the store that is being enumerated.
    store = machine.part(RecordStores).stores.get(handle)
    return len(store.records[record_id]) if store and record_id in store.records else -1


@native(_FLASH, "read(II[BI)V")
def read(machine: Machine, handle: int, record_id: int, buffer: int, offset: int) -> None:
    machine.objects.set_array_bytes(buffer, offset, _store(machine, handle).records[record_id])


@native(_FLASH, "write(II[BII)Z")
def write(machine: Machine, handle: int, record_id: int, array: int, offset: int, count: int) -> int:
    data = machine.objects.array_bytes(array, offset, count)
    if not machine.part(RecordStores).write(handle, record_id, data):
        return 0
    machine.report.observe("record", data)
    return 1


@native(_FLASH, "delete(II)V")
def delete(machine: Machine, handle: int, record_id: int) -> None:
    machine.part(RecordStores).delete(handle, record_id)
