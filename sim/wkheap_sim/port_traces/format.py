"""What the writer and the reader agree on."""

from pathlib import Path
from typing import Final

from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import ControllerConfig

MAGIC: Final = "wkheap-port-trace"
VERSION: Final = 1

OWN: Final = "own"
"""In place of a number: the register's value in `own_sizes`, of whichever memory the trace is played on."""


def own_sizes(build: ControllerConfig) -> dict[int, int]:
    """The registers that make a larger build stand for this one, in the order in which they are written."""
    return {
        Register.BUDGET_BYTES: build.budget_bytes,
        Register.MOST_FRAMES: build.frames,
        Register.LEAST_FRAMES: build.least_frames,
        Register.WAITING_FRAMES: build.waiting_frames,
        Register.LOW_ROOM_BYTES: build.low_room_bytes,
    }


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"
