"""Start the WebAssembly builds of Yosys and nextpnr, each in a process of its own.

This file is also that process's program. It imports nothing of wkheap, which may not be installed.
"""

import os
import re
import resource
import runpy
import sys
from importlib import import_module

_RESERVED_BYTES = 64 << 20

# In the words of Python, the C library, Rust, wasmtime and C++.
_SHORTAGE = re.compile(
    r"\bMemoryError|can't (start new|spawn worker) thread|Cannot allocate memory|failed to map segment"
    r"|memory allocation of \d+ bytes failed|ThreadPoolBuildError|out of memory|bad_alloc"
)


def command(name: str, module: str, function: str = "") -> list[str]:
    """Add the tool's arguments to this. With no `function`, the module is run as by `python -m`."""
    return [sys.executable, "-P", __file__, name, module, function]


def is_limited() -> bool:
    """By `ulimit -v`, as on many clusters."""
    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


def check_memory(name: str, last_words: str) -> None:
    """Raises `MemoryError` if that is what a tool that failed has complained of."""
    if _SHORTAGE.search(last_words):
        raise MemoryError(f"{name} could not get enough")


def explained(complaint: str) -> str:
    """A tool whose own memory cannot grow throws `bad_alloc`, but wasmtime does not name an exception."""
    may_lack = is_limited() and "thrown Wasm exception" in complaint
    return f"{complaint}, perhaps for lack of memory under `ulimit -v`" if may_lack else complaint


def _reserve_little() -> None:
    """wasmtime reserves over 4 GiB of addresses for a tool, to spare it the checks of bounds."""
    # Each of its threads takes addresses too, and it would start two for every core of a cluster's node.
    os.environ.update(RAYON_NUM_THREADS="2", TOKIO_WORKER_THREADS="1")
    import platformdirs
    import wasmtime

    # Neither tool takes a configuration from its caller.
    class Frugal(wasmtime.Config):
        def __init__(self) -> None:
            super().__init__()
            self.memory_reservation = self.memory_reservation_for_growth = _RESERVED_BYTES
            self.memory_guard_size = 1 << 16

    wasmtime.Config = Frugal  # type: ignore[misc]
    # YoWASP keeps one build of each tool, and would overwrite the usual one under whoever is running it.
    usual = os.environ.get("YOWASP_CACHE_DIR") or platformdirs.user_cache_dir("YoWASP", appauthor=False)
    os.environ["YOWASP_CACHE_DIR"] = os.path.join(usual, "bounds-checked")


def _run(name: str, module: str, function: str, *arguments: str) -> None:
    if is_limited():
        _reserve_little()
    sys.argv = [name, *arguments]
    if function:
        sys.exit(getattr(import_module(module), function)())
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    _run(*sys.argv[1:])
