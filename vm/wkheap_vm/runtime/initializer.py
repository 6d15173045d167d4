"""Class initialisation (JVMS 5.5)."""

from typing import NoReturn, Protocol

from wkheap_vm.classfile.model import Number, Origin, Text
from wkheap_vm.runtime.classes import JavaClass, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.runtime.objects import Objects
from wkheap_vm.runtime.report import Uncaught
from wkheap_vm.runtime.threads import JavaThread, Scheduler
from wkheap_vm.runtime.unwinding import Thrown, Unwinding, payload

_INITIALIZER = "<clinit>", "()V"


class Java(Protocol):
    """What an initialiser needs of `Machine`, which in turn initialises the classes of what it throws."""

    def library_class(self, simple_name: str) -> JavaClass: ...

    def call(self, method: Method, *arguments: object) -> object: ...

    def literal(self, text: str) -> int: ...

    def new_throwable(self, simple_name: str, argument: int, parameter: str = ...) -> int: ...

    def message_of(self, throwable: int) -> str: ...


class Initializer:
    def __init__(self, java: Java, loader: Loader, objects: Objects, scheduler: Scheduler) -> None:
        self._java, self._statics, self._objects, self._scheduler = java, loader.statics, objects, scheduler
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
        scheduler = self._scheduler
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
            # The core's initialisers fail only for want of heap or stack, and may run again. `java`
            # runs its own before `main`, so no program expects one full heap to cost it `Integer` for good.
            if java_class.file.origin is not Origin.CORE:
                self._failed[java_class] = self._described(payload(error))
            raise
        finally:
            for waiting in self._running.pop(java_class)[1:]:
                scheduler.unpark(waiting)

    def _described(self, thrown: int | str) -> str:
        if isinstance(thrown, str):
            return f"java.lang.OutOfMemoryError: {thrown}"
        java = self._java
        if self._objects.class_of(thrown) is java.library_class("ExceptionInInitializerError"):
            field = java.library_class("Throwable").fields["cause", "Ljava/lang/Throwable;"]
            thrown = self._objects.word(thrown, field.position) or thrown
        return str(Uncaught(str(self._objects.class_of(thrown)), java.message_of(thrown)))

    @holding("error", "cause")
    def _fail_again(self, java_class: JavaClass) -> NoReturn:
        """As on `java`, the cause tells of the first error, which the program may have swallowed."""
        java, new_string = self._java, self._objects.new_string
        cause = java.new_throwable(
            "ExceptionInInitializerError", new_string(f"Exception {self._failed[java_class]}")
        )
        error = java.new_throwable(
            "NoClassDefFoundError", new_string(f"Could not initialize class {java_class}")
        )
        init_cause = "initCause", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;"
        java.call(java.library_class("Throwable").methods[init_cause], error, cause)
        raise Thrown(error)

    @holding("cause")
    def _run(self, java_class: JavaClass) -> None:
        java = self._java
        for info in java_class.file.fields:
            field = java_class.fields[info.name, info.descriptor]
            if field.is_static and isinstance(info.constant, Number):
                self._statics[field.position] = info.constant.value
            elif field.is_static and isinstance(info.constant, Text):
                self._statics[field.position] = java.literal(info.constant.value)
        for prerequisite in _prerequisites(java_class):
            self.initialize(prerequisite)
        if _INITIALIZER not in java_class.methods:
            return
        try:
            java.call(java_class.methods[_INITIALIZER])
        except Thrown as error:
            cause = error.args[0]
            if self._objects.class_of(cause).is_subtype_of(java.library_class("Error")):
                raise
            raise Thrown(java.new_throwable("ExceptionInInitializerError", cause, "Throwable")) from None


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
