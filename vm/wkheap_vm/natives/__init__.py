"""The native methods of the class library's `java.*` and `wkheap`, a module for each subject.

A new native is a function under `@native` (see `registry`) in the module of its subject, and a new module
is added to the import below. Those of the plug-ins are in `midp.natives`, `flex.natives` and
`remote.natives`.
"""

from wkheap_vm.natives import (  # noqa: F401
    arrays,
    classes,
    defining,
    encodings,
    locales,
    method_handles,
    numbers,
    objects,
    references,
    reflection,
    resources,
    system,
    tables,
    text,
    threads,
    traces,
    unsafe,
    var_handles,
    zones,
)
