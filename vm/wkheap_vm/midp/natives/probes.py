"""What the MIDP library could not give a program, for the run's gaps."""

from wkheap_vm.midp import probes
from wkheap_vm.midp.phone import Phone
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_PROBES = "wkheap/Probes"


@native(_PROBES, "property(Ljava/lang/String;)V")
def probe_property(machine: Machine, key: int) -> None:
    if machine.platform.is_midlet:
        phone = machine.part(Phone)
        phone.note_gap(probes.of_property(machine.objects.text(key), phone.properties))


@native(_PROBES, "url(Ljava/lang/String;)V")
def probe_url(machine: Machine, url: int) -> None:
    machine.part(Phone).note_gap(probes.of_url(machine.objects.text(url)))


@native(_PROBES, "control(Ljava/lang/String;)V")
def probe_control(machine: Machine, name: int) -> None:
    machine.part(Phone).note_gap(probes.of_control(machine.objects.text(name)))


@native(_PROBES, "mediaType(Ljava/lang/String;)V")
def probe_media_type(machine: Machine, content_type: int) -> None:
    machine.part(Phone).note_gap(probes.of_media_type(machine.objects.text(content_type)))
