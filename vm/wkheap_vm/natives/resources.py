"""Each copy of a resource, known by the number of its place on the class path, and the JDK's services."""

from posixpath import normpath

from wkheap_vm.jdk.image import image_of
from wkheap_vm.jdk.modules import providers
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_RESOURCES = "wkheap/Resources"
_STRING = "Ljava/lang/String;"
_LIBRARY = 0
"""The core's jar comes first on the class path, and the JDK shares its number."""


def _path(machine: Machine, name: int) -> str:
    text = machine.objects.text(machine.not_null(name))
    return text if text.endswith("/") else normpath(text)


def _places(machine: Machine, path: str) -> list[int]:
    places, supply = machine.loader.class_path.holders_of(path), machine.loader.supply
    if not places and supply and supply.find_resource(path) is not None:
        return [_LIBRARY]
    return places


@native(_RESOURCES, f"places({_STRING})[I")
def places(machine: Machine, name: int) -> int:
    found = _places(machine, path := _path(machine, name))
    if not found:
        machine.gaps.note_resource(path)
    array = machine.objects.new_array(machine.loader.load("[I"), len(found))
    machine.objects.set_words(array, machine.objects.first_element, found)
    return array


@native(_RESOURCES, f"laterCopy({_STRING}I)[B")
def later_copy(machine: Machine, name: int, place: int) -> int:
    data = machine.loader.class_path.read_from(place, _path(machine, name)) or b""
    array = machine.objects.new_array(machine.loader.load("[B"), len(data))
    machine.objects.set_array_bytes(array, 0, data)
    return array


@native("java/util/ServiceLoader", f"installed(Ljava/lang/Class;)[{_STRING}")
def installed(machine: Machine, mirror: int) -> int:
    service, supply = machine.mirrored(mirror), machine.loader.supply
    jdk = supply and service.file.is_library and supply.jdk
    names = providers(image_of(jdk).module_descriptors(), service.name) if jdk else []
    dotted = [name.replace("/", ".") for name in names]
    return machine.new_array_of(machine.loader.load("[" + _STRING), dotted, machine.objects.new_string)
