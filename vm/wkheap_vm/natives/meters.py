"""What the management beans tell a program about its own run."""

from wkheap_vm.natives.registry import native
from wkheap_vm.natives.system import EPOCH_MS
from wkheap_vm.runtime.machine import Machine

_METERS = "wkheap/bridge/Meters"


def _nanoseconds(machine: Machine, cycles: int) -> int:
    return cycles * 1_000_000 // machine.clock.cycles_per_ms


@native(_METERS, "collections()J")
def collections(machine: Machine) -> int:
    return machine.memory.meter.gc_count


@native(_METERS, "collectionMillis()J")
def collection_ms(machine: Machine) -> int:
    return machine.memory.meter.gc_cycles // machine.clock.cycles_per_ms


@native(_METERS, "busyNanos()J")
def busy_ns(machine: Machine) -> int:
    return _nanoseconds(machine, machine.clock.now_cycles - machine.clock.idle_cycles)


@native(_METERS, "threadNanos()J")
def thread_ns(machine: Machine) -> int:
    return _nanoseconds(machine, machine.scheduler.own_cycles())


@native(_METERS, "startMillis()J")
def start_ms(machine: Machine) -> int:
    return EPOCH_MS
