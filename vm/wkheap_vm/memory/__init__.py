"""The two memories that a program can run on: the flat baseline and the compressed heap."""

from wkheap_vm.config import Config
from wkheap_vm.hardware import Hardware
from wkheap_vm.memory.flat import FlatMemory
from wkheap_vm.memory.interface import Memory, Mutator

__all__ = ["create_memory"]


def create_memory(config: Config, mutator: Mutator, hardware: Hardware | None = None) -> Memory:
    """Build the memory that `config.memory` names. Without `hardware`, the model answers."""
    if config.memory == "flat":
        return FlatMemory(config, mutator)
    raise NotImplementedError("the compressed heap")
