"""`wkheap.Disk`. Nothing here trusts a path or a handle."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import TYPE_CHECKING

from wkheap_vm.files.failures import CAUSES, FIRST_HANDLE, Cause, Failure, cause_of
from wkheap_vm.files.plugin import Files
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

if TYPE_CHECKING:
    from wkheap_vm.files.handles import Handles
    from wkheap_vm.files.nodes import Node
    from wkheap_vm.files.system import FileSystem

_DISK = "wkheap/Disk"
_S = "Ljava/lang/String;"
_END = -1
_FIRST_FAILURE = -2


def _attempt(machine: Machine, action: Callable[[], int | None]) -> int:
    """Its answer, or the number of its failure. It must not touch the heap, whose errors are not a file's."""
    try:
        return action() or 0
    except Failure as failure:
        machine.part(Files).refusals.note(failure)
        return _FIRST_FAILURE - CAUSES.index(failure.cause)
    except OSError as error:
        return _FIRST_FAILURE - CAUSES.index(cause_of(error))


def _text(machine: Machine, string: int) -> str:
    return machine.objects.text(machine.not_null(string))


def _at(machine: Machine, string: int, action: Callable[[FileSystem, str], int | None]) -> int:
    path = _text(machine, string)
    return _attempt(machine, lambda: action(machine.part(Files).reach(path), path))


def _handles(machine: Machine) -> Handles:
    return machine.part(Files).system.handles


@native(_DISK, f"cause(I){_S}")
def cause(machine: Machine, failure: int) -> int:
    return machine.objects.new_string(CAUSES[_FIRST_FAILURE - failure].value)


@native(_DISK, f"workingFolder(){_S}")
def working_folder(machine: Machine) -> int:
    folders = machine.part(Files).folders
    return machine.literal(folders.shown(folders.working))


@native(_DISK, "freeBytes()J")
def free_bytes(machine: Machine) -> int:
    return max(_handles(machine).free_bytes, 0)


@native(_DISK, f"open({_S}II)I")
def open_file(machine: Machine, path: int, how: int, mode: int) -> int:
    return _at(machine, path, lambda system, text: system.open(text, how, mode))


@native(_DISK, f"openFolder({_S})I")
def open_folder(machine: Machine, path: int) -> int:
    return _at(machine, path, lambda system, text: system.open_folder(text))


@native(_DISK, f"nameAt(II){_S}")
def name_at(machine: Machine, number: int, index: int) -> int:
    try:
        names = _handles(machine)[number].names or []
    except Failure:
        return 0
    return machine.objects.new_string(names[index]) if 0 <= index < len(names) else 0


@native(_DISK, "close(I)I")
def close(machine: Machine, number: int) -> int:
    return _attempt(machine, lambda: _handles(machine).close(number))


def _read(machine: Machine, number: int, position: int, count: int) -> bytes | int:
    if number == 0:
        return machine.console.read(count) or _END
    data = b""

    def action() -> None:
        nonlocal data
        handle = (handles := _handles(machine))[number]
        data = handles.read(handle, handle.position if position < 0 else position, count)
        if position < 0:
            handle.position += len(data)

    return _attempt(machine, action) or data or _END


@native(_DISK, "read(IJ[BII)I")
def read(machine: Machine, number: int, position: int, array: int, start: int, count: int) -> int:
    if isinstance(data := _read(machine, number, position, count), int):
        return data
    machine.objects.set_array_bytes(array, start, data)
    return len(data)


@native(_DISK, "readByte(I)I")
def read_byte(machine: Machine, number: int) -> int:
    return data if isinstance(data := _read(machine, number, -1, 1), int) else data[0]


def _write(machine: Machine, number: int, position: int, data: bytes) -> int:
    if 0 < number < FIRST_HANDLE:
        machine.console.write(number, data)
        return 0

    def action() -> None:
        handle = (handles := _handles(machine))[number]
        start = handle.file.size_bytes if handle.appends else handle.position if position < 0 else position
        handles.write(handle, start, data)
        if position < 0:
            handle.position = start + len(data)

    return _attempt(machine, action)


@native(_DISK, "write(IJ[BII)I")
def write(machine: Machine, number: int, position: int, array: int, start: int, count: int) -> int:
    return _write(machine, number, position, machine.objects.array_bytes(array, start, count))


@native(_DISK, "writeByte(II)I")
def write_byte(machine: Machine, number: int, value: int) -> int:
    return _write(machine, number, -1, bytes([value & 0xFF]))


@native(_DISK, "position(I)J")
def get_position(machine: Machine, number: int) -> int:
    def action() -> int:
        handle = _handles(machine)[number]
        return handle.file.size_bytes if handle.appends else handle.position

    return _attempt(machine, action)


@native(_DISK, "seek(IJ)I")
def seek(machine: Machine, number: int, position: int) -> int:
    def action() -> None:
        handle = _handles(machine)[number]
        if position < 0:
            raise Failure(Cause.EINVAL)
        handle.position = position

    return _attempt(machine, action)


@native(_DISK, "size(I)J")
def size(machine: Machine, number: int) -> int:
    def action() -> int:
        handle = _handles(machine)[number]
        return handle.node.shown_bytes if handle.names is None else len(handle.names)

    return _attempt(machine, action)


@native(_DISK, "available(I)I")
def available(machine: Machine, number: int) -> int:
    def action() -> int:
        handle = _handles(machine)[number]
        return min(max(handle.node.shown_bytes - handle.position, 0), (1 << 31) - 1)

    return _attempt(machine, action) if number else machine.console.available()


@native(_DISK, "resize(IJ)I")
def resize(machine: Machine, number: int, size_bytes: int) -> int:
    def action() -> None:
        handle = _handles(machine)[number]
        _handles(machine).resize(handle, size_bytes)
        handle.position = min(handle.position, size_bytes)

    return _attempt(machine, action)


def _key(machine: Machine, node: Node) -> int:
    if not node.number:
        files = machine.part(Files)
        node.number = files.numbered = files.numbered + 1
    return node.number


@native(_DISK, "key(I)I")
def key(machine: Machine, number: int) -> int:
    return _attempt(machine, lambda: _key(machine, _handles(machine)[number].node))


@native(_DISK, f"kind({_S}Z)I")
def kind(machine: Machine, path: int, follows: int) -> int:
    return _at(machine, path, lambda system, text: system.tree.find(text, bool(follows)).existing().KIND)


@native(_DISK, f"describe({_S}Z[J)I")
def describe(machine: Machine, path: int, follows: int, facts: int) -> int:
    packed = b""

    def action(system: FileSystem, text: str) -> int:
        nonlocal packed
        node = system.tree.find(text, bool(follows)).existing()
        packed = struct.pack("<4q", node.shown_bytes, node.modified_ms, node.mode, _key(machine, node))
        return node.KIND

    answer = _at(machine, path, action)
    machine.objects.set_array_bytes(facts, 0, packed[: 8 * machine.objects.length(machine.not_null(facts))])
    return answer


@native(_DISK, f"checkAccess({_S}I)I")
def check_access(machine: Machine, path: int, bits: int) -> int:
    return _at(machine, path, lambda system, text: system.check_access(text, bits))


@native(_DISK, f"canonical({_S}){_S}")
def canonical(machine: Machine, path: int) -> int:
    return machine.objects.new_string(machine.part(Files).system.tree.canonical(_text(machine, path)))


@native(_DISK, f"target({_S}){_S}")
def target(machine: Machine, path: int) -> int:
    text = machine.part(Files).system.link_target(_text(machine, path))
    return 0 if text is None else machine.objects.new_string(text)


@native(_DISK, f"makeFolder({_S}I)I")
def make_folder(machine: Machine, path: int, mode: int) -> int:
    return _at(machine, path, lambda system, text: system.make_folder(text, mode))


@native(_DISK, f"makeLink({_S}{_S})I")
def make_link(machine: Machine, path: int, target: int) -> int:
    return _between(machine, path, target, lambda system, *paths: system.make_link(*paths))


@native(_DISK, f"addName({_S}{_S})I")
def add_name(machine: Machine, old: int, new: int) -> int:
    return _between(machine, old, new, lambda system, *paths: system.add_name(*paths))


@native(_DISK, f"rename({_S}{_S})I")
def rename(machine: Machine, old: int, new: int) -> int:
    return _between(machine, old, new, lambda system, *paths: system.rename(*paths))


@native(_DISK, f"copy({_S}{_S}ZZ)I")
def copy(machine: Machine, old: int, new: int, follows: int, keeps_time: int) -> int:
    def action(system: FileSystem, source: str, target: str) -> None:
        system.copy(source, target, follows=bool(follows), keeps_time=bool(keeps_time))

    return _between(machine, old, new, action)


def _between(
    machine: Machine, first: int, second: int, action: Callable[[FileSystem, str, str], None]
) -> int:
    other = _text(machine, second)
    return _at(machine, first, lambda system, text: action(system, text, other))


@native(_DISK, f"remove({_S})I")
def remove(machine: Machine, path: int) -> int:
    return _at(machine, path, lambda system, text: system.remove(text))


@native(_DISK, f"removeAtExit({_S})V")
def remove_at_exit(machine: Machine, path: int) -> None:
    machine.part(Files).removed_at_exit.setdefault(_text(machine, path))


@native(_DISK, f"setModified({_S}ZJ)I")
def set_modified(machine: Machine, path: int, follows: int, time_ms: int) -> int:
    return _at(machine, path, lambda system, text: system.set_modified(text, bool(follows), time_ms))


@native(_DISK, f"changeMode({_S}II)I")
def change_mode(machine: Machine, path: int, cleared: int, added: int) -> int:
    return _at(machine, path, lambda system, text: system.change_mode(text, cleared, added))
