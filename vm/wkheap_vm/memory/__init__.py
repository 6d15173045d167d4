"""The two memories that a program can run on, behind `interface.Memory`.

`flat` is the baseline. `compressed` allocates and collects in the compressed heap, as software that reaches
the memory controller only through `driver`.
"""

from wkheap_vm.config import Config
from wkheap_vm.controller.watching import BusWatcher
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.flat import FlatMemory
from wkheap_vm.memory.interface import Mutator

__all__ = ["AnyMemory", "create_memory"]

AnyMemory = FlatMemory | CompressedMemory
"""Each is a `Memory`. Compiled code calls a class that it knows much faster than a protocol."""


def create_memory(config: Config, mutator: Mutator, bus: BusWatcher | None = None) -> AnyMemory:
    """Build the memory that `config.memory` names. The flat heap has no controller for `bus` to watch."""
    return FlatMemory(config, mutator) if config.memory == "flat" else CompressedMemory(config, mutator, bus)
