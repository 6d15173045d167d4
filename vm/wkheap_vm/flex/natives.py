"""`wkheap.flex`."""

from wkheap_vm.flex.arrays import FlexArrays
from wkheap_vm.flex.regions import Region
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_ARRAYS = "wkheap/flex/FlexArrays"
_MAPPING = "wkheap/flex/Mapping"


def _regions(machine: Machine) -> list[Region]:
    return machine.part(FlexArrays).outside.regions


@native(_ARRAYS, "view(Ljava/lang/Object;IIIZ)Ljava/lang/Object;")
def view(machine: Machine, array: int, start_byte: int, count: int, element_bytes: int, big: int) -> int:
    """A view of a view points straight at the owner, so an access never follows a chain."""
    array_class = machine.loader.load("[B" if element_bytes == 1 else "[I")
    owner, place, _ = machine.part(FlexArrays).locate(array)
    return machine.part(FlexArrays).new(array_class, count, owner, place + start_byte, big_endian=bool(big))


@native(_ARRAYS, "isFlex(Ljava/lang/Object;)Z")
def is_flex(machine: Machine, array: int) -> int:
    return int(array in machine.roots.flex_headers)


@native(_ARRAYS, "isOutside(Ljava/lang/Object;)Z")
def is_outside(machine: Machine, array: int) -> int:
    return int(bool(array) and not machine.part(FlexArrays).locate(array)[0])


@native(_ARRAYS, "isBigEndian([I)Z")
def is_big_endian(machine: Machine, array: int) -> int:
    return int(machine.part(FlexArrays).locate(array)[2])


@native(_MAPPING, "find(Ljava/lang/String;)I")
def find(machine: Machine, name: int) -> int:
    wanted = machine.objects.text(machine.not_null(name))
    regions = enumerate(_regions(machine))
    return next((number for number, region in regions if region.name == wanted), -1)


@native(_MAPPING, "newArray(I)[B")
def new_array(machine: Machine, number: int) -> int:
    region = _regions(machine)[number]
    region.was_opened = True
    return machine.part(FlexArrays).new(
        machine.loader.load("[B"), region.size_bytes, 0, region.address, big_endian=False
    )


@native(_MAPPING, "describe(II)I")
def describe(machine: Machine, number: int, what: int) -> int:
    region = _regions(machine)[number]
    if not what:
        return int(region.read_only)
    return region.screen[what - 1] if region.screen else 0


@native(_MAPPING, "force(I)V")
def force(machine: Machine, number: int) -> None:
    _regions(machine)[number].force()
