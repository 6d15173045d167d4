"""The world outside the program: its streams, resources, clock and memory."""

from posixpath import normpath

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import Halt

EPOCH_MS = 1_104_537_600_000
"""Every run starts at midnight UTC on 1 January 2005."""

_NATIVE = "wkheap/Native"
_RUNTIME = "java/lang/Runtime"


@native(_NATIVE, "write(I[BII)V")
def write(machine: Machine, stream: int, array: int, start: int, count: int) -> None:
    machine.console.write(stream, machine.objects.array_bytes(array, start, count))


@native(_NATIVE, "writeByte(II)V")
def write_byte(machine: Machine, stream: int, value: int) -> None:
    machine.console.write(stream, bytes([value & 0xFF]))


@native(_NATIVE, "writeChars(I[CII)V")
def write_chars(machine: Machine, stream: int, array: int, start: int, count: int) -> None:
    machine.console.write_text(stream, machine.objects.chars(array, start, count))


@native(_NATIVE, "writeString(ILjava/lang/String;)V")
def write_string(machine: Machine, stream: int, string: int) -> None:
    machine.console.write_text(stream, machine.objects.text(machine.not_null(string)))


@native(_NATIVE, "read([BII)I")
def read(machine: Machine, array: int, start: int, count: int) -> int:
    data = machine.console.read(count)
    machine.objects.set_array_bytes(array, start, data)
    return len(data) if data or not count else -1


@native("wkheap/ConsoleInput", "available()I")
def available(machine: Machine, this: int) -> int:
    return machine.console.available()


def find_resource(machine: Machine, name: int, *, is_open: bool = False) -> bytes | None:
    # CLDC resolves "." and ".." in a name, also inside a jar. Many phones overlooked its letter case.
    path = machine.objects.text(name)
    in_any_case = machine.platform.is_midlet
    path, supply = path if path.endswith("/") else normpath(path), machine.loader.supply
    found = machine.loader.class_path.find_resource(path, in_any_case, is_open=is_open)
    return supply.find_resource(path) if found is None and supply else found


@native(_NATIVE, "resourceLength(Ljava/lang/String;)I")
def resource_length(machine: Machine, name: int) -> int:
    if (data := find_resource(machine, name)) is None:
        machine.gaps.note_resource(machine.objects.text(name))
    return -1 if data is None else len(data)


@native(_NATIVE, "resourceRead(Ljava/lang/String;I[BII)V")
def resource_read(machine: Machine, name: int, position: int, array: int, start: int, count: int) -> None:
    data = find_resource(machine, name, is_open=True) or b""
    machine.objects.set_array_bytes(array, start, data[position : position + count])


@native("wkheap/Lacking", "note(Ljava/lang/String;)V")
def note_lacking(machine: Machine, name: int) -> None:
    machine.gaps.note(machine.objects.text(name))


@native("wkheap/Lacking", "neededBy()Ljava/lang/String;")
def needed_by(machine: Machine) -> int:
    return machine.objects.new_string(machine.needed_by(skips_library=True))


@native(_NATIVE, "halt(I)V")
def halt(machine: Machine, status: int) -> None:
    machine.platform.check_exit()
    raise Halt(status)


@native(_NATIVE, "isMidlet()Z")
def is_midlet(machine: Machine) -> int:
    return int(machine.platform.is_midlet)


@native(_NATIVE, "release()I")
def release(machine: Machine) -> int:
    return machine.loader.class_path.release


@native(_NATIVE, "survive(Ljava/lang/Throwable;)Z")
def survive(machine: Machine, error: int) -> int:
    return int(machine.platform.survives(machine.not_null(error)))


def _as_long(time: int) -> int:
    """Virtual time jumps, so `sleep(Long.MAX_VALUE)` does return."""
    return (time + (1 << 63)) % (1 << 64) - (1 << 63)


@native("java/lang/System", "currentTimeMillis()J")
def current_time_ms(machine: Machine) -> int:
    return _as_long(EPOCH_MS + machine.clock.now_cycles // machine.clock.cycles_per_ms)


@native("java/lang/System", "nanoTime()J")
def current_time_ns(machine: Machine) -> int:
    return _as_long(machine.clock.now_cycles * 1_000_000 // machine.clock.cycles_per_ms)


@native(_RUNTIME, "gc()V")
def collect(machine: Machine, this: int) -> None:
    if not machine.platform.is_midlet and any(map(_has_finalizer, machine.loader.by_address.values())):
        machine.gaps.note("finalizers")
    machine.memory.collect()


def _has_finalizer(java_class: JavaClass) -> bool:
    return ("finalize", "()V") in java_class.methods and not java_class.file.is_library


@native(_RUNTIME, "freeMemory()J")
def free_memory(machine: Machine, this: int) -> int:
    return min(machine.memory.free_bytes(), machine.config.heap_bytes)


@native(_RUNTIME, "totalMemory()J")
def total_memory(machine: Machine, this: int) -> int:
    return machine.config.heap_bytes


@native("wkheap/bridge/JdkRelease", "number()I")
def jdk_release(machine: Machine) -> int:
    supply = machine.loader.supply
    assert supply and supply.jdk
    return supply.jdk.release
