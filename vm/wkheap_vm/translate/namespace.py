"""The globals that all translated functions of a run share."""

from collections.abc import Callable, Hashable
from typing import Any

from wkheap_vm.runtime import access
from wkheap_vm.runtime.classes import JavaClass, Method
from wkheap_vm.runtime.code import ByClassWord
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.translate.detours import Detours
from wkheap_vm.translate.support import code_globals

_NAMES_AT_ONCE = 512
"""Each new global undoes Python's tuning of all code that reads globals."""


class Namespace:
    def __init__(self, machine: Machine) -> None:
        self._loader, self._code = machine.loader, machine.code
        self._name_count = 0
        self._names: dict[Hashable, str] = {}
        self._instance_tests: dict[JavaClass, access.InstanceOf] = {}
        layout, detours = self._loader.layout, Detours(machine)
        self._heap = access.Heap(machine.memory, layout, detours)
        tests = ByClassWord(self._loader, lambda array: self.instance_test(array.component or array))
        self.elements = access.Elements(self._heap, layout.array_header_words, tests)
        self.globals = code_globals(machine, detours, self.elements)
        self.globals["length"] = access.Length(self._heap, layout.length_offset)

    def _add(self, key: Hashable, thing: object) -> str:
        number = self._name_count
        self._name_count += 1
        if not number % _NAMES_AT_ONCE:
            self.globals.update({f"k{each}": None for each in range(number, number + _NAMES_AT_ONCE)})
        name = self._names[key] = f"k{number}"
        self.globals[name] = thing
        return name

    def bind(self, thing: object) -> str:
        """The name of a global that holds `thing`."""
        key = thing if type(thing) is str else id(thing)
        return self._names.get(key) or self._add(key, thing)

    def accessor(self, kind: Callable[..., object], *arguments: Hashable) -> str:
        """The same for one of the classes in `access`, which is made once for these arguments."""
        key = kind, arguments
        return self._names.get(key) or self._add(key, kind(self._heap, *arguments))

    def dispatch(self, method: Method) -> str:
        if not (name := self._names.get(key := (access.Dispatch, method))):
            table: dict[int, Any] = self._code.dispatch_table(method)
            name = self._add(key, access.Dispatch(self._heap, table))
        return name

    def function(self, method: Method) -> str:
        """The name of a global that holds the method's function, or a stand-in until its first call."""
        if method not in self._names:

            def first_call(*arguments: object) -> object:
                function = self.globals[name] = self._code.function(method)
                return function(*arguments)

            name = self._add(method, self._code.functions.get(method, first_call))
        return self._names[method]

    def instance_test(self, target: JavaClass) -> access.InstanceOf:
        if target not in self._instance_tests:
            table = ByClassWord(self._loader, lambda found: int(found.is_subtype_of(target)))
            self._instance_tests[target] = access.InstanceOf(self._heap, table)
        return self._instance_tests[target]
