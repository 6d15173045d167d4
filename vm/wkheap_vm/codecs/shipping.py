"""Take a user's class to another process, and tell whether it is the one that an earlier process had.

The class goes as it is in memory, with the user's code and data that it uses. So it may come from a
notebook, its file may be edited meanwhile, and a cluster's workers need no copy of that file.
"""

import dis
import functools
import hashlib
import io
import os
import pickle
import struct
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle  # type: ignore[import-untyped]

from wkheap_vm.codecs.origins import blame, is_library, reach
from wkheap_vm.errors import InputError

_CACHED_FUNCTION = type(functools.cache(int))
_BOOKKEEPING = {"_abc_impl", "__slotnames__", "__firstlineno__", "__static_attributes__"}
_packed: weakref.WeakValueDictionary[bytes, type] = weakref.WeakValueDictionary()
"""To unpickle a class in the process that it came from would cut its methods off from their globals."""


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: Any) -> Any:
        """What codecs often hold, and cloudpickle does not take."""
        if isinstance(thing, struct.Struct):
            return struct.Struct, (thing.format,)
        if isinstance(thing, _CACHED_FUNCTION):
            return _cached, (thing.__wrapped__, thing.cache_parameters())
        if isinstance(thing, functools.cached_property):
            return functools.cached_property, (thing.func,), {"attrname": thing.attrname}
        return super().reducer_override(thing)


def _cached(function: Callable[..., Any], parameters: Any) -> Any:
    return functools.lru_cache(**parameters)(function)


class Survey(_Pickler):
    """Follows all that a class uses, as far as it is the user's, into a pickle that never varies."""

    def __init__(self, made: type) -> None:
        self._file = io.BytesIO()
        super().__init__(self._file)
        self.fast = True  # No memo: which equal objects are one object differs between processes.
        self._home = made.__module__.partition(".")[0]
        self._sources = hashlib.sha256()
        self._numbers: dict[int, int] = {}
        self._found: list[Any] = []
        self.modules: dict[str, ModuleType] = {}
        self.doubt = ""
        """Why it may have missed something."""
        self.add(made)

    def add(self, thing: object) -> None:
        done = len(self._found)
        try:
            self.dump(thing)
            while done < len(self._found):
                self.dump(self._parts(self._found[done]))
                done += 1
        except Exception as error:
            self.doubt = " ".join(str(error).split()) or type(error).__name__

    def digest(self) -> str:
        return hashlib.sha256(self._sources.digest() + self._file.getvalue()).hexdigest()

    def persistent_id(self, thing: Any) -> object:
        if isinstance(thing, set | frozenset):
            return sorted(thing, key=repr)
        if isinstance(thing, CodeType):  # Not its place, which each run of a notebook's cell changes.
            return [thing.co_code, thing.co_consts, thing.co_names, thing.co_exceptiontable]
        if isinstance(thing, _CACHED_FUNCTION):
            thing.cache_clear()  # As on a worker, or it would hide the files that it reads.
        if type(thing).__module__ in ("ctypes", "_cffi_backend", "cffi.api"):
            self.doubt = "it uses a C library"
        if not isinstance(thing, type | FunctionType | ModuleType):
            if callable(thing):  # An extension's function is pickled as a mere name.
                self._note(str(getattr(thing, "__module__", None)))
            return None
        if id(thing) not in self._numbers:
            self._numbers[id(thing)] = len(self._found)
            self._found.append(thing)
        return self._numbers[id(thing)]

    def _parts(self, thing: Any) -> list[object]:
        name = thing.__name__ if isinstance(thing, ModuleType) else str(thing.__module__)
        parts: list[object] = [name, getattr(thing, "__qualname__", None)]
        if not self._note(name):
            package = sys.modules.get(name.partition(".")[0])
            is_wrapper = isinstance(thing, FunctionType) and "<locals>" in thing.__qualname__
            return [*parts, str(getattr(package, "__version__", None)), is_wrapper and thing.__closure__]
        if isinstance(thing, ModuleType):
            return [*parts, {key: each for key, each in vars(thing).items() if not key.startswith("__")}]
        if isinstance(thing, type):
            members = {key: each for key, each in vars(thing).items() if key not in _BOOKKEEPING}
            return [*parts, thing.__bases__, members]
        used = {key: thing.__globals__.get(key) for key in self._globals(thing.__code__)}
        return [*parts, thing.__code__, thing.__closure__, thing.__defaults__, thing.__kwdefaults__, used]

    def _note(self, name: str) -> bool:
        """Whether a module is the user's. If it is, its file counts."""
        if (module := sys.modules.get(name)) is None:
            return True
        if not self._is_users(name, file := vars(module).get("__file__")):
            return False
        # A script also holds the sweep, whose growing must not make all runs stale.
        if name != "__main__" and name not in self.modules:
            self.modules[name] = module
            self._sources.update(Path(file).read_bytes() if file else b"")
        return True

    def _globals(self, code: CodeType) -> Iterator[str]:
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield step.argval
            elif isinstance(step.argval, CodeType):
                yield from self._globals(step.argval)
            elif step.opname == "IMPORT_NAME":
                top = step.argval.partition(".")[0]
                spec = find_spec(top) if top else None
                # The origin of a module that is built in or frozen is no path.
                if not spec or self._is_users(top, spec.origin if spec.has_location else None):
                    self.doubt = f"{code.co_name} imports {step.argval or 'a module'} only when it is called"

    def _is_users(self, module: str, file: str | None) -> bool:
        top = module.partition(".")[0]
        if top.startswith(("wkheap_vm", "wkheap_sim")):
            return False
        if file and not is_library(file):
            return True
        return top in (self._home, "__main__") or not (file or top in sys.stdlib_module_names)


def pack(name: str, made: type) -> bytes:
    """What cannot go by value, such as a C library, the other process must import for itself."""
    survey, file = Survey(made), io.BytesIO()
    modules = set(survey.modules) - cloudpickle.list_registry_pickle_by_value()
    is_python = all((vars(each).get("__file__") or ".py").endswith(".py") for each in survey.modules.values())
    with ExitStack() as stack:
        for module in modules if is_python and not survey.doubt else ():
            cloudpickle.register_pickle_by_value(sys.modules[module])
            stack.callback(cloudpickle.unregister_pickle_by_value, sys.modules[module])
        try:
            _Pickler(file).dump(made)
        except Exception as error:
            fix = "define it in a module, or make that object in __init__"
            raise InputError(f"codec {name} cannot go to a worker process: {error}; {fix}") from None
    folders = [os.getcwd()] if {"", os.getcwd()}.intersection(sys.path) else []
    _packed[parcel := pickle.dumps((folders, file.getvalue()))] = made
    return parcel


def unpack(name: str, parcel: bytes) -> type:
    with suppress(KeyError):
        return _packed[parcel]
    folders, pickled = pickle.loads(parcel)
    for folder in folders:
        reach(folder)
    try:
        made: type = pickle.loads(pickled)
    except Exception as error:
        fix = "install what it needs where the worker runs"
        raise InputError(f"codec {name}: loading it on a worker {blame(error)}; {fix}") from None
    return made
