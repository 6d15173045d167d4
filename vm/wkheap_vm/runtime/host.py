"""Fit Python's own settings to a run. They are the whole process's, and threads may have several runs."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# Python's limit must never bite before Java's, since it could strike in the middle of the memory's work.
_PYTHON_FRAMES_PER_JAVA_FRAME = 3
_SPARE_PYTHON_FRAMES = 5000
_PYTHON_OBJECTS_PER_COLLECTION = 50_000
"""A run makes few cycles, and at Python's own pace the search for them takes a fifteenth of its time."""

_lock = threading.Lock()
_undo = ExitStack()
_runs = 0
_user_frames = 0


@contextmanager
def python_made_ready(java_frames: int) -> Iterator[None]:
    """The last run to end puts back what the first one found."""
    global _runs, _user_frames
    gc.collect(generation=1)  # The last run's machine is a cycle, and holds its whole heap.
    with _lock:
        if not _runs:
            _user_frames = sys.getrecursionlimit()
            _undo.callback(sys.setrecursionlimit, _user_frames)
            _undo.callback(gc.set_threshold, *gc.get_threshold())
            gc.set_threshold(_PYTHON_OBJECTS_PER_COLLECTION)
        frames = _user_frames + _PYTHON_FRAMES_PER_JAVA_FRAME * java_frames + _SPARE_PYTHON_FRAMES
        sys.setrecursionlimit(max(frames, sys.getrecursionlimit()))
        _runs += 1
    try:
        yield
    finally:
        with _lock:
            _runs -= 1
            if not _runs:
                _undo.close()
