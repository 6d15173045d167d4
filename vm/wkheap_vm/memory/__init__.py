"""The two memories that a program can run on, behind `interface.Memory`.

`flat` is the baseline. `compressed` allocates and collects in the compressed heap, and serves cache hits.
A cache miss is handled in `pager`, by `Pager._miss`: it takes the page from the delayed buffer or,
through `engines`, from the `store`, and evicts another.
"""

from wkheap_vm.config import Config
from wkheap_vm.hardware.interface import Hardware
from wkheap_vm.hardware.model import ModelHardware
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.flat import FlatMemory
from wkheap_vm.memory.interface import Mutator

__all__ = ["AnyMemory", "create_memory"]

AnyMemory = FlatMemory | CompressedMemory
"""Each is a `Memory`. Compiled code calls a class that it knows much faster than a protocol."""


def create_memory(config: Config, mutator: Mutator, hardware: Hardware | None = None) -> AnyMemory:
    """Build the memory that `config.memory` names. Without `hardware`, the model answers."""
    if config.memory == "flat":
        return FlatMemory(config, mutator)
    if hardware is None:
        hardware = ModelHardware(config.codec_config, config.alb_config, config.virtual_bytes)
    return CompressedMemory(config, mutator, hardware)
