"""The functions of `StrictMath` that a JDK before 21 has only in C. They promise that library's very bits."""

import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_OWNER = "java/lang/StrictMathPatch"
_NAMES = "sin cos tan asin acos atan atan2 log log10 log1p expm1 sinh cosh tanh".split()  # noqa: SIM905


@cache
def _functions(home: Path) -> list[Callable[..., float]]:
    """Empty if the JDK is for another processor than this Python. No JVM is started."""
    import ctypes

    suffix = "dylib" if sys.platform == "darwin" else "so"
    try:
        for needed in sorted(home.glob(f"lib/*/libjvm.{suffix}"))[:1]:
            ctypes.CDLL(str(needed))
        library = ctypes.CDLL(str(home / f"lib/libjava.{suffix}"))
        functions = [getattr(library, f"Java_java_lang_StrictMath_{name}") for name in _NAMES]
    except (OSError, AttributeError):
        return []
    for name, function in zip(_NAMES, functions, strict=True):
        function.argtypes = [ctypes.c_void_p] * 2 + [ctypes.c_double] * (2 if name == "atan2" else 1)
        function.restype = ctypes.c_double
    return functions


def _of_jdk(machine: Machine) -> list[Callable[..., float]]:
    supply = machine.loader.supply
    assert supply and supply.jdk
    return _functions(supply.jdk.home)


@native(_OWNER, "hasLibrary()Z")
def has_library(machine: Machine) -> int:
    return int(bool(_of_jdk(machine)))


@native(_OWNER, "call(IDD)D")
def call(machine: Machine, number: int, x: float, y: float) -> float:
    """JNI passes an environment and a class first, which these functions do not read."""
    return _of_jdk(machine)[number](None, None, *((x, y) if _NAMES[number] == "atan2" else (x,)))
