"""Keep what a slow step made for as long as its ingredients stay the same."""

import hashlib
import os
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from wkheap_sim.support.files import make_folder


def cache_folder() -> Path:
    return Path(os.environ.get("WKHEAP_CACHE") or user_cache_path("wkheap")).absolute()


def digest(ingredients: Sequence[object]) -> str:
    return hashlib.sha256(ascii(list(ingredients)).encode()).hexdigest()[:16]


def cached(step: str, ingredients: Sequence[object], make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled, now or earlier. One that failed or was cut short is made again.

    `step` starts its path inside the cache, such as `synthesis/yosys`.
    """
    folder = cache_folder() / f"{step}-{digest(ingredients)}"
    stamp = folder / "done"
    if not stamp.exists():
        make_folder(folder.parent)
        with FileLock(folder.with_suffix(".lock")):
            if not stamp.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                stamp.touch()
    return folder
