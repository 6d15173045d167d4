"""Interfaces of the JDK's that the core's classes have too, from the moment that one is loaded.

The core may not name them, but javac does, as the common type of an `Integer` and a `Class`, say.
No code can tell that they were missing before, except by listing a class's interfaces.
"""

from collections.abc import Iterable

from wkheap_vm.runtime.classes import JavaClass

_DESCRIBE_THEMSELVES = "String Integer Long Float Double"
_OTHER_CONSTANTS = "Boolean Byte Character Short Class Enum invoke/MethodType"

_IMPLEMENTERS = {
    f"java/lang/{interface}": {f"java/lang/{name}" for name in names.split()}
    for interface, names in {
        "constant/ConstantDesc": _DESCRIBE_THEMSELVES,
        "constant/Constable": f"{_DESCRIBE_THEMSELVES} {_OTHER_CONSTANTS}",
        "invoke/TypeDescriptor": "Class invoke/MethodType",
        "invoke/TypeDescriptor$OfField": "Class",
        "invoke/TypeDescriptor$OfMethod": "invoke/MethodType",
    }.items()
}


class LateInterfaces:
    def __init__(self) -> None:
        self._loaded: list[JavaClass] = []

    def note(self, new: JavaClass, everything: Iterable[JavaClass]) -> None:
        """Call it for each class as it is defined."""
        if new.name in _IMPLEMENTERS:
            self._loaded.append(new)
            for each in everything:
                _give(new, each)
        for interface in self._loaded:
            _give(interface, new)


def _give(interface: JavaClass, java_class: JavaClass) -> None:
    if any(each.name in _IMPLEMENTERS[interface.name] for each in java_class.lineage()):
        java_class.supertypes = interface.supertypes | java_class.supertypes
