"""The globals that all translated functions of a run share."""

from wkheap_vm.runtime.classes import JavaClass, Method
from wkheap_vm.runtime.code import ByClassWord
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.translate.support import code_globals


class Namespace:
    def __init__(self, machine: Machine) -> None:
        self._loader, self._code = machine.loader, machine.code
        self._names: dict[int, str] = {}
        self._method_names: dict[Method, str] = {}
        self._subtype_tests: dict[JavaClass, ByClassWord[int]] = {}
        self.globals = code_globals(machine)
        self.globals["element_tests"] = ByClassWord(
            self._loader, lambda array: self.subtype_test(array.component or array)
        )

    def bind(self, thing: object) -> str:
        """The name of a global that holds `thing`."""
        if id(thing) not in self._names:
            name = self._names[id(thing)] = f"k{len(self._names)}"
            self.globals[name] = thing
        return self._names[id(thing)]

    def global_name(self, method: Method) -> str:
        """The name of a global that holds the method's function, or a stand-in until its first call."""
        if method not in self._method_names:
            name = self._method_names[method] = f"m{len(self._method_names)}"

            def first_call(*arguments: object) -> object:
                function = self.globals[name] = self._code.function(method)
                return function(*arguments)

            self.globals[name] = self._code.functions.get(method, first_call)
        return self._method_names[method]

    def subtype_test(self, target: JavaClass) -> ByClassWord[int]:
        if target not in self._subtype_tests:
            self._subtype_tests[target] = ByClassWord(
                self._loader, lambda found: int(found.is_subtype_of(target))
            )
        return self._subtype_tests[target]
