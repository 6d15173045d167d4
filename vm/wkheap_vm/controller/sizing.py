"""How one build of the controller stands for a smaller one."""

from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import ControllerConfig


def own_sizes(build: ControllerConfig) -> dict[int, int]:
    """The registers that make a larger build stand for this one, in the order in which they are written."""
    return {
        Register.BUDGET_BYTES: build.budget_bytes,
        Register.MOST_FRAMES: build.frames,
        Register.LEAST_FRAMES: build.least_frames,
        Register.WAITING_FRAMES: build.waiting_frames,
        Register.LOW_ROOM_BYTES: build.low_room_bytes,
    }
