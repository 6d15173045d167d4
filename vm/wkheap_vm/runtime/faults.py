"""Throw for a null, a bad index or a bad cast, with the details that `java` gives from Java 15 on.

A program compiled for an older Java gets none, so it never pays for them.
"""

import sys
from typing import NoReturn

from wkheap_vm.classfile.model import Origin
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.unwinding import Thrown

_FIRST_WITH_DETAILS = 15
_PLATFORM_MODULES = ("java.compiler", "java.net.http", "java.scripting", "java.sql", "java.sql.rowset")


def _has_details(machine: Machine) -> bool:
    return machine.loader.class_path.compiled_for >= _FIRST_WITH_DETAILS


@holding("error")
def throw_null(machine: Machine) -> NoReturn:
    """The trace's first entry names the very instruction, and the text is made only if it is asked for."""
    error = machine.new_throwable("NullPointerException", 0)
    if _has_details(machine):
        site = next(machine.stacks.all_sites(sys._getframe()))
        # The variables of our own library would mean nothing to the user.
        if site.method.owner.file.origin in (Origin.PROGRAM, Origin.JDK) and not site.method.info.is_hidden:
            trace = machine.objects.word(error, machine.offset_of("Throwable", "backtrace", "[I"))
            number = machine.stacks.number_of(site, is_null_use=True)
            machine.objects.set_word(trace, machine.objects.first_element, number)
    raise Thrown(error)


def throw_index(machine: Machine, position: int, length: int) -> NoReturn:
    machine.throw("ArrayIndexOutOfBoundsException", f"Index {position} out of bounds for length {length}")


def throw_cast(machine: Machine, found: JavaClass, wanted_name: str) -> NoReturn:
    message = f"class {found} cannot be cast to class {wanted_name.replace('/', '.')}"
    if _has_details(machine):
        wanted = machine.loader.load(wanted_name)
        here, there = _place(machine, found), _place(machine, wanted)
        if here == there:
            message += f" ({found} and {wanted} are in {here})"
        else:
            message += f" ({found} is in {here}; {wanted} is in {there})"
    machine.throw("ClassCastException", message)


def _place(machine: Machine, java_class: JavaClass) -> str:
    if not (module := machine.loader.module_of(java_class)):
        return "unnamed module of loader 'app'"
    return f"module {module} of loader '{'platform' if module in _PLATFORM_MODULES else 'bootstrap'}'"
