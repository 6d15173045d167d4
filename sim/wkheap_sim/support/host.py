"""What the host grants this process."""

import os
import resource
import sys

_UNDER_A_LIMIT = {ImportError: "failed to map segment", RuntimeError: "can't start new thread"}
"""How Python reports that no addresses are left for a library, or for a thread's stack."""


def usable_cores() -> int:
    """Slurm, `taskset` and containers give a process fewer than the host has. macOS cannot."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def address_space_bytes() -> int | None:
    limit_bytes, _ = resource.getrlimit(resource.RLIMIT_AS)
    return None if limit_bytes == resource.RLIM_INFINITY else limit_bytes


def host_shortage(error: BaseException) -> str | None:
    """One line for the user, if the error means that the host has refused memory."""
    limit_bytes = address_space_bytes()
    if isinstance(error, MemoryError):
        detail = str(error).partition("\n")[0]
    elif limit_bytes and any(
        isinstance(error, kind) and words in str(error) for kind, words in _UNDER_A_LIMIT.items()
    ):
        detail = ""
    else:
        return None
    limit = f" under `ulimit -v {limit_bytes >> 10}`" if limit_bytes else ""
    return f"the host ran out of memory{limit}" + (f": {detail}" if detail else "")
