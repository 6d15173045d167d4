"""A Java VM whose objects live in a simulated flat or compressed memory.

From the top down, each importing only from what comes after it:

    execution, program, outcome   put a run together: what to run, on what, and what came of it
    midp, flex, files, remote     plug-ins: the phone, arrays outside the heap, files, packed object graphs
    translate                     bytecode to Python
    natives                       the class library's native methods
    runtime                       the `Machine`: classes, objects, threads
    verifier, classfile, charsets
    memory                        both heaps and their collectors; the page cache and its misses
    page_store, config, hardware, codecs    the hardware's models and parameters
    support, errors, layout, compiled

The names in `__init__.pyi` are imported when first used: a codec or an error does not load the whole VM.
"""

import lazy_loader

from wkheap_vm import compiled

compiled.use_if_built()

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
