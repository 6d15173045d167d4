"""The native methods of the class library's `java.*` and `wkheap`, a module for each subject.

A new native is a function under `@native` (see `registry`) in the module of its subject, and a new module
is added to one of the imports below. Each plug-in has a module `natives` for its own.
"""

from wkheap_vm.natives import arrays, classes, numbers, objects, system, text, threads, traces  # noqa: F401
from wkheap_vm.natives.registry import postponed


@postponed
def _register_the_rarer() -> None:
    from wkheap_vm.natives import (  # noqa: F401
        defining,
        encodings,
        lambdas,
        locales,
        meters,
        method_handles,
        references,
        reflection,
        resources,
        strict_math,
        tables,
        unsafe,
        var_handles,
        zones,
    )
