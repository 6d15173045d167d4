"""The files that a user's codec reads. It may load a table only for the rare page that needs it."""

import functools
import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

Digests = dict[str, str | None]
"""By a file's absolute path."""

read_by_codecs: Digests = {}
"""In all of this process's runs, since a codec may keep a table from one to the next."""

_opened: ContextVar[list[str] | None] = ContextVar("opened", default=None)


def file_digest(path: str) -> str | None:
    """`None` if there is no such file to read, which may decide a result too."""
    with suppress(OSError):
        if os.path.isfile(path):
            return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    return None


@contextmanager
def noting_files(digests: Digests) -> Iterator[None]:
    """Add those that are opened for reading meanwhile, but for Python's modules."""
    _watch_opening()
    opened: list[str] = []
    token = _opened.set(opened)
    try:
        yield
    finally:
        _opened.reset(token)
        if (outer := _opened.get()) is not None:
            outer += opened
        for path in opened:
            if path not in digests and not path.endswith((".py", ".pyc")):
                digests[path] = file_digest(path)


@functools.cache
def _watch_opening() -> None:
    """Only once, since a hook cannot be removed."""

    def hook(event: str, given: tuple[Any, ...]) -> None:
        if event == "open" and (opened := _opened.get()) is not None:
            file, _, flags = given
            if not isinstance(file, int) and flags & os.O_ACCMODE != os.O_WRONLY:
                opened.append(os.path.abspath(os.fsdecode(file)))

    sys.addaudithook(hook)
