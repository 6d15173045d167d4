"""The Python function of each method, made on first call, and the tables that translated code consults."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any, TypeVar

from wkheap_vm.classfile.model import ACC_NATIVE, InvalidCode
from wkheap_vm.natives import find_native
from wkheap_vm.runtime.classes import Function, JavaClass, LinkError, Method
from wkheap_vm.translate.method import translate

if TYPE_CHECKING:
    from wkheap_vm.runtime.machine import Machine

_T = TypeVar("_T")
_REMEMBERED_METHODS = 2048
_CATCH_OUT_OF_MEMORY = tuple(
    f"java/lang/{name}" for name in ("OutOfMemoryError", "VirtualMachineError", "Error", "Throwable")
)


class ByClassWord(dict[int, _T]):
    """An answer for each class, worked out the first time that its class word is looked up."""

    def __init__(self, machine: Machine, answer: Callable[[JavaClass], _T]) -> None:
        self._class_at = machine.loader.class_at
        self._answer = answer

    def __missing__(self, word: int) -> _T:
        answer = self[word] = self._answer(self._class_at(word))
        return answer


class CodeCache:
    def __init__(self, machine: Machine, code_globals: dict[str, Any]) -> None:
        self._machine = machine
        self._globals = code_globals
        self._names: dict[int, str] = {}
        self._functions: dict[Method, Function] = {}
        self._method_names: dict[Method, str] = {}
        self._dispatch_tables: dict[Method, ByClassWord[Function]] = {}
        self._subtype_tests: dict[JavaClass, ByClassWord[int]] = {}

    def bind(self, thing: object) -> str:
        """The name of a global that holds `thing`."""
        if id(thing) not in self._names:
            name = self._names[id(thing)] = f"k{len(self._names)}"
            self._globals[name] = thing
        return self._names[id(thing)]

    def global_name(self, method: Method) -> str:
        """The name of a global that holds the method's function, or a stand-in until its first call."""
        if method not in self._method_names:
            name = self._method_names[method] = f"m{len(self._method_names)}"

            def first_call(*arguments: object) -> object:
                function = self._globals[name] = self.function(method)
                return function(*arguments)

            self._globals[name] = self._functions.get(method, first_call)
        return self._method_names[method]

    def dispatch_table(self, resolved: Method) -> ByClassWord[Function]:
        def select(receiver: JavaClass) -> Function:
            try:
                return self.function(receiver.select_method(resolved))
            except LinkError as error:
                self._machine.fail(error)

        if resolved not in self._dispatch_tables:
            self._dispatch_tables[resolved] = ByClassWord(self._machine, select)
        return self._dispatch_tables[resolved]

    def subtype_test(self, target: JavaClass) -> ByClassWord[int]:
        if target not in self._subtype_tests:
            self._subtype_tests[target] = ByClassWord(
                self._machine, lambda found: int(found.is_subtype_of(target))
            )
        return self._subtype_tests[target]

    def function(self, method: Method) -> Function:
        """Touches the heap only to throw, so references that the caller is about to pass stay good."""
        if method not in self._functions:
            try:
                self._functions[method] = self._make(method)
            except InvalidCode as error:
                self._machine.throw("VerifyError", f"{method}: {error}")
            except LinkError as error:
                self._machine.fail(error)
        return self._functions[method]

    def _make(self, method: Method) -> Function:
        machine = self._machine
        if method.info.flags & ACC_NATIVE:
            if not (native := find_native(method.owner.name, *method.key)):
                raise LinkError("UnsatisfiedLinkError", str(method))
            # With its arguments spelt out, a call stays inside Python's interpreter loop.
            names = "".join(f", v{number}" for number in range(len(method.parameter_kinds)))
            call: Function = eval(
                f"lambda depth{names}: f(machine{names})", {"f": native, "machine": machine}
            )
            return call
        if not method.info.body:
            raise LinkError("AbstractMethodError", str(method))
        body = method.info.body()
        catches = any(handler.class_name in _CATCH_OUT_OF_MEMORY for handler in body.handlers)
        if catches and not method.owner.file.is_library:
            machine.roots.expects_out_of_memory = True
        lines = translate(machine, method, body)
        source = "\n".join(" " * line.indent + line.text for line in lines)
        # A copy, since `Stacks` goes by identity, and Python tunes code to one set of globals.
        code = _compiled(source, ascii(str(method))).replace()
        machine.stacks.register(code, [line.site for line in lines])
        return FunctionType(code, self._globals, closure=(machine.clock.fuel,))


@lru_cache(_REMEMBERED_METHODS)
def _compiled(source: str, file_name: str) -> CodeType:
    """A search or a sweep translates the same methods again and again. A profiler shows `file_name`."""
    return _inner(_inner(compile(source, file_name, "exec")))


def _inner(code: CodeType) -> CodeType:
    """The code of the one function that `code` defines."""
    return next(constant for constant in code.co_consts if isinstance(constant, CodeType))
