"""Class initialisation (JVMS 5.5)."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from wkheap_vm.classfile.model import Number, Text
from wkheap_vm.outcome import Uncaught
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.threads import JavaThread
from wkheap_vm.runtime.unwinding import Thrown, Unwinding, payload

if TYPE_CHECKING:
    from wkheap_vm.runtime.machine import Machine

_INITIALIZER = "<clinit>", "()V"


class Initializer:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._running: dict[JavaClass, list[JavaThread]] = {}
        """The thread that initialises each class, then those that wait for it."""

        self._failed: dict[JavaClass, str] = {}
        """What each class's initialiser threw."""

    def is_settled(self, java_class: JavaClass) -> bool:
        """Whether the class is initialised, or has nothing to do that a program could tell."""
        if not java_class.ready and _INITIALIZER not in java_class.methods:
            has_constants = any(field.constant for field in java_class.file.fields)
            java_class.ready = not has_constants and all(map(self.is_settled, _prerequisites(java_class)))
        return java_class.ready

    def initialize(self, java_class: JavaClass) -> None:
        scheduler = self._machine.scheduler
        while threads := self._running.get(java_class):
            if threads[0] is scheduler.current:
                return
            threads.append(scheduler.current)
            scheduler.park(f"waits for {java_class} to be initialised")
        if java_class in self._failed:
            self._fail_again(java_class)
        if self.is_settled(java_class):
            return
        self._running[java_class] = [scheduler.current]
        try:
            self._run(java_class)
            java_class.ready = True
        except Unwinding as error:
            # The library's initialisers fail only for want of heap or stack, and may run again. `java`
            # runs its own before `main`, so no program expects one full heap to cost it `Integer` for good.
            if not java_class.file.is_library:
                self._failed[java_class] = self._described(payload(error))
            raise
        finally:
            for waiting in self._running.pop(java_class)[1:]:
                scheduler.unpark(waiting)

    def _described(self, thrown: int | str) -> str:
        if isinstance(thrown, str):
            return f"java.lang.OutOfMemoryError: {thrown}"
        machine = self._machine
        if machine.objects.class_of(thrown) is machine.library_class("ExceptionInInitializerError"):
            field = machine.library_class("Throwable").fields["cause", "Ljava/lang/Throwable;"]
            thrown = machine.objects.word(thrown, field.position) or thrown
        return str(Uncaught(str(machine.objects.class_of(thrown)), machine.message_of(thrown)))

    @holding("error", "cause")
    def _fail_again(self, java_class: JavaClass) -> NoReturn:
        """As on `java`, the cause tells of the first error, which the program may have swallowed."""
        machine, new_string = self._machine, self._machine.objects.new_string
        cause = machine.new_throwable(
            "ExceptionInInitializerError", new_string(f"Exception {self._failed[java_class]}")
        )
        error = machine.new_throwable(
            "NoClassDefFoundError", new_string(f"Could not initialize class {java_class}")
        )
        init_cause = "initCause", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"
        machine.call(machine.library_class("Throwable").methods[init_cause], error, cause)
        raise Thrown(error)

    @holding("cause")
    def _run(self, java_class: JavaClass) -> None:
        machine = self._machine
        for info in java_class.file.fields:
            field = java_class.fields[info.name, info.descriptor]
            if field.is_static and isinstance(info.constant, Number):
                machine.loader.statics[field.position] = info.constant.value
            elif field.is_static and isinstance(info.constant, Text):
                machine.loader.statics[field.position] = machine.literal(info.constant.value)
        for prerequisite in _prerequisites(java_class):
            self.initialize(prerequisite)
        if _INITIALIZER not in java_class.methods:
            return
        try:
            machine.call(java_class.methods[_INITIALIZER])
        except Thrown as error:
            cause = error.args[0]
            if machine.objects.class_of(cause).is_subtype_of(machine.library_class("Error")):
                raise
            raise Thrown(machine.new_throwable("ExceptionInInitializerError", cause, "Throwable")) from None


def _prerequisites(java_class: JavaClass) -> list[JavaClass]:
    """The superclass, then the interfaces that have default methods. An interface has none."""
    if java_class.is_interface or not java_class.parent:
        return []
    return [java_class.parent] + [
        interface
        for interface in java_class.supertypes
        if interface not in java_class.parent.supertypes
        and interface.is_interface
        and any(not method.is_abstract and not method.is_static for method in interface.methods.values())
    ]
