"""Make the Python function of a method: a call to its native, or its translated and compiled code."""

from collections.abc import Sequence
from functools import lru_cache
from types import CodeType, FunctionType

from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import ACC_NATIVE, Body, InvalidCode, Origin
from wkheap_vm.classfile.reader import memo_of
from wkheap_vm.natives.registry import find_linker, find_native
from wkheap_vm.runtime.classes import Function, LinkError, Method
from wkheap_vm.runtime.frames import LineFacts
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.support.memo import Interview
from wkheap_vm.translate import values
from wkheap_vm.translate.linking import Linker
from wkheap_vm.translate.method import Translation
from wkheap_vm.translate.namespace import Namespace

_REMEMBERED_SOURCES = 8192
_CATCH_OUT_OF_MEMORY = tuple(
    f"java/lang/{name}" for name in ("OutOfMemoryError", "VirtualMachineError", "Error", "Throwable")
)


def make_function(machine: Machine, method: Method) -> Function:
    """Raises `LinkError`, or throws `VerifyError`."""
    if method.is_polymorphic:
        return find_linker(method.owner.name)(machine, method)
    if method.info.flags & ACC_NATIVE:
        return _native(machine, method)
    if not method.info.body:
        raise LinkError("AbstractMethodError", str(method))
    try:
        return _translated(machine, method, method.info.body())
    except InvalidCode as error:
        machine.throw("VerifyError", f"{method}: {error}")


def _native(machine: Machine, method: Method) -> Function:
    is_library = method.owner.file.is_library
    if not (native := find_native(method.owner.name, *method.key) if is_library else None):
        lacking = f"the JDK's native method {method}" if is_library else ""
        raise LinkError("UnsatisfiedLinkError", str(method), unsupported=lacking)
    # With its arguments spelt out, a call stays inside Python's interpreter loop.
    types = ["L"] * (not method.is_static) + [each[0] for each in split_method(method.info.descriptor)[0]]
    names = "".join(f", v{number}" for number in range(len(types)))
    given = "".join(f", {_argument(f'v{number}', letter)}" for number, letter in enumerate(types))
    code = _compiled(f"lambda: lambda depth{names}: f(machine{given})", "<native>")
    return FunctionType(code.replace(), {"f": native, "machine": machine})


def _argument(name: str, type_letter: str) -> str:
    """The verifier lets any int pass for a narrower type, whose range a native counts on."""
    return values.narrow(values.variable(name, "I"), type_letter).code if type_letter in "ZBCS" else name


def _translated(machine: Machine, method: Method, body: Body) -> Function:
    catches = any(handler.class_name in _CATCH_OUT_OF_MEMORY for handler in body.handlers)
    if catches and not method.owner.file.is_library:
        machine.roots.expects_out_of_memory = True
    is_core = method.owner.file.origin is Origin.CORE and not method.is_late
    layout = machine.loader.layout
    has_strings = layout.is_compact and is_core

    def translate(interview: Interview) -> tuple[CodeType, Sequence[LineFacts]]:
        max_frames = interview.ask(Linker.max_frames)
        source, facts = Translation(interview, method, body, has_strings, max_frames).function()
        return _compiled(source, ascii(str(method))), facts

    # A patch may borrow a body for another method. A sweep may alternate layouts, so each has its place.
    key = method.owner.name, method.key, method.info.flags, layout.name, has_strings
    code, facts = memo_of(method.info).result(key, body, Linker(machine, method), translate)
    code = code.replace()  # `Stacks` goes by identity, and Python tunes code to one set of globals.
    machine.stacks.register(code, method, facts)
    return FunctionType(code, machine.part(Namespace).globals, closure=(machine.clock.fuel,))


@lru_cache(_REMEMBERED_SOURCES)
def _compiled(source: str, file_name: str) -> CodeType:
    """A profiler shows `file_name`."""
    return _inner(_inner(compile(source, file_name, "exec")))


def _inner(code: CodeType) -> CodeType:
    """The code of the one function that `code` defines."""
    return next(constant for constant in code.co_consts if isinstance(constant, CodeType))
