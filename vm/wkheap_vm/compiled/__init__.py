"""Use mypyc's build of the busiest modules, if this folder holds one of their present source.

The build is the same Python, compiled by `tools/compile_vm.py`. Its name has a digest of the source, so
an edit takes effect at once: the modules then run as plain Python until they are compiled again.
"""

import hashlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

FOLDER = Path(__file__).parent
SUFFIX = EXTENSION_SUFFIXES[0]

MODULES = (
    "classfile.bytecode",
    "classfile.cursor",
    "classfile.pool",
    "codecs.base",
    "codecs.bits",
    "codecs.dictionary",
    "codecs.rivals.base",
    "codecs.rivals.bdi",
    "codecs.rivals.c_pack",
    "codecs.rivals.fpc",
    "codecs.rivals.software",
    "codecs.wk",
    "codecs.wk_4x4",
    "codecs.wk_dense.model",
    "codecs.wk_direct",
    "codecs.wk_heap.literals",
    "codecs.wk_heap.model",
    "codecs.wk_heap.numbers",
    "codecs.wk_heap.rows",
    "codecs.wk_sets",
    "codecs.words",
    "controller.cache",
    "controller.commands",
    "controller.masking",
    "controller.model",
    "controller.numbers",
    "controller.pager",
    "controller.port",
    "hardware.alb",
    "memory.compaction",
    "memory.compressed",
    "memory.driver",
    "memory.fills",
    "memory.flat",
    "memory.flat_power",
    "memory.marking",
    "memory.masks",
    "memory.meter",
    "memory.placement",
    "memory.reserve",
    "memory.room",
    "memory.schedule",
    "memory.sliding",
    "memory.wordmap",
    "runtime.access",
    "runtime.clock",
    "runtime.copying",
    "runtime.monitors",
    "runtime.objects",
    "store.allocator",
    "store.engines",
    "store.model",
    "store.power",
    "translate.blocks",
    "translate.labels",
    "translate.method",
    "translate.values",
    "translate.writer",
    "verifier.flow",
    "verifier.inference",
)
"""Compiled code has no Python frames, so it cannot use `frames.holding`. It has `Roots.pinned`."""

_BUILT_IN = (
    "classfile.model",
    "codecs.wk_dense.forms",
    "codecs.wk_heap.codes",
    "codecs.wk_heap.contexts",
    "codecs.wk_heap.tags",
    "controller.codes",
    "controller.config",
    "controller.watching",
    "hardware.parameters",
    "layout.__init__",
    "memory.interface",
    "store.config",
)
"""The build holds their constants and the order of their tuples' fields."""


def source_of(module: str) -> Path:
    return FOLDER.parent / f"{module.replace('.', os.sep)}.py"


def group_name() -> str:
    sources = b"\0".join(source_of(module).read_bytes() for module in (*MODULES, *_BUILT_IN))
    return f"vm_{hashlib.sha256(sources).hexdigest()[:16]}"


def is_built() -> bool:
    return (FOLDER / f"{group_name()}__mypyc{SUFFIX}").exists()


def is_in_use() -> bool:
    return _FINDER in sys.meta_path


def use_if_built() -> None:
    if not os.environ.get("WKHEAP_PLAIN_PYTHON") and is_built():
        sys.meta_path.insert(0, _FINDER)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package == "wkheap_vm" and module in MODULES:
            return spec_from_file_location(name, FOLDER / f"{module}{SUFFIX}")
        return None


_FINDER = _Finder()
