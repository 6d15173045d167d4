"""Tell that the host has refused memory, as opposed to a Java heap being full."""

import resource

_UNDER_A_LIMIT = {ImportError: "failed to map segment", RuntimeError: "can't start new thread"}
"""How Python reports that no addresses are left for a library, or for a thread's stack."""


def host_shortage(error: BaseException) -> str | None:
    """One line for the user, if that is what the error means."""
    limit_bytes = resource.getrlimit(resource.RLIMIT_AS)[0]
    is_limited = limit_bytes != resource.RLIM_INFINITY
    if isinstance(error, MemoryError):
        detail = str(error).partition("\n")[0]
    elif is_limited and any(
        isinstance(error, kind) and words in str(error) for kind, words in _UNDER_A_LIMIT.items()
    ):
        detail = ""
    else:
        return None
    limit = f" under `ulimit -v {limit_bytes >> 10}`" if is_limited else ""
    return f"the host ran out of memory{limit}" + (f": {detail}" if detail else "")
