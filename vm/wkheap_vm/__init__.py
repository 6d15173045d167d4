"""A Java VM whose objects live in a simulated flat or compressed memory."""

from wkheap_vm.config import Config
from wkheap_vm.execution import execute
from wkheap_vm.outcome import Outcome
from wkheap_vm.program import Program, open_program

__all__ = ["Config", "Outcome", "Program", "execute", "open_program"]
