"""Stack traces. A `Throwable` keeps an `int[]` of site numbers, and asks for their names when it prints."""

import sys
from collections.abc import Iterator
from itertools import dropwhile, islice

from wkheap_vm.classfile.null_messages import null_message
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.frames import Site
from wkheap_vm.runtime.machine import Machine

MAX_TRACE_FRAMES = 16

_NATIVE = "wkheap/Native"


@native(_NATIVE, "backtrace(Ljava/lang/Throwable;)[I")
def backtrace(machine: Machine, error: int) -> int:
    throwable = machine.library_class("Throwable")

    def is_being_made(site: Site) -> bool:
        return (
            site.method.info.name in ("<init>", "fillInStackTrace")
            and throwable in site.method.owner.supertypes
        )

    def sites() -> Iterator[Site]:
        return dropwhile(is_being_made, machine.stacks.visible_sites(sys._getframe(1)))

    machine.platform.on_throwable(error, sites())
    numbers = [machine.stacks.number_of(site) for site in islice(sites(), MAX_TRACE_FRAMES)]
    trace = machine.objects.new_array(machine.loader.load("[I"), len(numbers))
    machine.objects.set_words(trace, machine.objects.first_element, numbers)
    return trace


@native(_NATIVE, "siteClass(I)Ljava/lang/String;")
def site_class(machine: Machine, number: int) -> int:
    return machine.objects.new_string(str(machine.stacks.numbered[number].method.owner))


@native(_NATIVE, "siteMethod(I)Ljava/lang/String;")
def site_method(machine: Machine, number: int) -> int:
    return machine.objects.new_string(machine.stacks.numbered[number].method.info.name)


@native(_NATIVE, "siteFile(I)Ljava/lang/String;")
def site_file(machine: Machine, number: int) -> int:
    name = machine.stacks.numbered[number].method.owner.file.source_file
    return machine.objects.new_string(name) if name else 0


@native(_NATIVE, "siteNull(I)Ljava/lang/String;")
def site_null(machine: Machine, number: int) -> int:
    if number not in machine.stacks.null_uses:
        return 0
    site = machine.stacks.numbered[number]
    message = null_message(site.method.info, site.instruction)
    return machine.objects.new_string(message) if message else 0


@native(_NATIVE, "siteLine(I)I")
def site_line(machine: Machine, number: int) -> int:
    return machine.stacks.numbered[number].source_line
