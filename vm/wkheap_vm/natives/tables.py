"""Serve the entries of the JDK's tables, each as a new object."""

from wkheap_vm.jdk.packages import is_the_jdks
from wkheap_vm.jdk.tables import Entry, Table, find_table
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_TABLE = "wkheap/bridge/Table"
_STRING = "Ljava/lang/String;"


class _Opened:
    """The tables that a run has asked for, by their numbers."""

    def __init__(self, machine: Machine) -> None:
        self.numbers: dict[tuple[str, str], int] = {}
        self.tables: list[Table] = []
        self.keys: list[list[str]] = []


def _descriptor(entry: Entry) -> str:
    if not isinstance(entry, list):
        return _STRING
    return "[" + (_descriptor(entry[0]) if entry else _STRING)


@holding("array")
def _made(machine: Machine, entry: Entry) -> int:
    if isinstance(entry, list):
        array_class = machine.loader.load(_descriptor(entry))
        return machine.new_array_of(array_class, entry, lambda each: _made(machine, each))
    if isinstance(entry, bytes):
        array = machine.objects.new_array(machine.loader.load("[B"), len(entry))
        machine.objects.set_array_bytes(array, 0, entry)
        return array
    return 0 if entry is None else machine.objects.new_string(entry)


@native(_TABLE, f"numberOf({_STRING}{_STRING})I")
def number_of(machine: Machine, kind: int, name: int) -> int:
    key, opened = (machine.objects.text(kind), machine.objects.text(name)), machine.part(_Opened)
    if key not in opened.numbers:
        assert machine.loader.supply and machine.loader.supply.jdk
        if (table := find_table(machine.loader.supply.jdk, *key)) is None:
            return -1
        opened.numbers[key] = len(opened.tables)
        opened.tables.append(table)
        opened.keys.append(list(table))
    return opened.numbers[key]


@native(_TABLE, f"isTheJdks({_STRING})Z")
def is_in_jdk(machine: Machine, name: int) -> int:
    return int(is_the_jdks(machine.objects.text(name)))


@native(_TABLE, "size(I)I")
def size(machine: Machine, number: int) -> int:
    return len(machine.part(_Opened).keys[number])


@native(_TABLE, f"keyAt(II){_STRING}")
def key_at(machine: Machine, number: int, index: int) -> int:
    return machine.objects.new_string(machine.part(_Opened).keys[number][index])


@native(_TABLE, f"has(I{_STRING})Z")
def has(machine: Machine, number: int, key: int) -> int:
    return int(machine.objects.text(key) in machine.part(_Opened).tables[number])


@native(_TABLE, f"get(I{_STRING})Ljava/lang/Object;")
def get(machine: Machine, number: int, key: int) -> int:
    return _made(machine, machine.part(_Opened).tables[number].get(machine.objects.text(key)))
