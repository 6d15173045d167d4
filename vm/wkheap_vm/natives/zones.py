"""Named time zones."""

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.zones import zone, zone_ids

_ZONE = "java/util/NamedZone"


@native(_ZONE, "numberOf(Ljava/lang/String;)I")
def number_of(machine: Machine, string: int) -> int:
    zone_id = machine.objects.text(string)
    return zone_ids().index(zone_id) if zone_id in zone_ids() else -1


@native(_ZONE, "count()I")
def count(machine: Machine) -> int:
    # A phone listed next to none, and a MIDlet's heap has no room for six hundred names.
    return 0 if machine.platform.is_midlet else len(zone_ids())


@native(_ZONE, "idOf(I)Ljava/lang/String;")
def id_of(machine: Machine, number: int) -> int:
    return machine.objects.new_string(zone_ids()[number])


@native(_ZONE, "offsetAt(IJ)I")
def offset_at(machine: Machine, number: int, time_ms: int) -> int:
    return zone(number).offset_ms(time_ms)


@native(_ZONE, "savingAt(IJ)I")
def saving_at(machine: Machine, number: int, time_ms: int) -> int:
    return zone(number).saving_ms(time_ms)


@native(_ZONE, "rawOffset(I)I")
def raw_offset(machine: Machine, number: int) -> int:
    return zone(number).raw_offset_ms


@native(_ZONE, "dstSavings(I)I")
def dst_savings(machine: Machine, number: int) -> int:
    return zone(number).dst_savings_ms


@native(_ZONE, "abbreviationAt(IJ)Ljava/lang/String;")
def abbreviation_at(machine: Machine, number: int, time_ms: int) -> int:
    name = zone(number).abbreviation(time_ms)
    return machine.objects.new_string(name) if name else 0
