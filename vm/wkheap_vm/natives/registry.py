"""Declare and find natives."""

from collections.abc import Callable
from typing import Any, TypeVar

from wkheap_vm.classfile.descriptors import kind_of, split_method
from wkheap_vm.runtime.classes import Function, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_F = TypeVar("_F", bound=Callable[..., Any])
Linker = Callable[[Machine, Method], Function]

implemented: dict[tuple[str, str], Callable[..., Any]] = {}
"""By owner and signature."""

linkers: dict[str, Linker] = {}
"""By the class whose methods are signature polymorphic."""

looked_up: set[str] = set()
"""The natives that this process's programs have needed, such as `java/lang/Math.sin`."""

_postponed: list[Callable[[], None]] = []


def postponed(register: Callable[[], None]) -> None:
    """`register` imports natives that most runs do not need, and so should not wait for."""
    _postponed.append(register)


def register_all() -> None:
    for register in _postponed:
        register()


def native(owner: str, signature: str) -> Callable[[_F], _F]:
    """Implement a method, such as `native("java/lang/Object", "hashCode()I")`.

    The function takes the machine, the receiver if there is one, then the arguments. Parameters
    that hold references are roots, and follow their objects when those move; `holding` does the
    same for other locals. Reach the heap through `machine.objects`, which charges each word.
    """

    def register(function: _F) -> _F:
        code = function.__code__
        names = code.co_varnames[1 : code.co_argcount]
        kinds = "".join(map(kind_of, split_method(signature[signature.index("(") :])[0])).rjust(
            len(names), "A"
        )
        implemented[owner, signature] = function
        return holding(*(name for name, kind in zip(names, kinds, strict=True) if kind == "A"))(function)

    return register


def polymorphic(owner: str) -> Callable[[Linker], Linker]:
    """Implement all of a class's signature polymorphic methods.

    The function takes the machine and a `Method` with the caller's descriptor, and returns its `Function`.
    """

    def register(link: Linker) -> Linker:
        linkers[owner] = link
        return link

    return register


def find_native(owner: str, name: str, descriptor: str) -> Callable[..., Any] | None:
    looked_up.add(f"{owner}.{name}")
    if (owner, name + descriptor) not in implemented:
        register_all()
    return implemented.get((owner, name + descriptor))


def find_linker(owner: str) -> Linker:
    register_all()
    return linkers[owner]
