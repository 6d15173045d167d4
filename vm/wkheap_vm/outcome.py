"""What one execution of a program comes to."""

from dataclasses import dataclass

from wkheap_vm.memory.interface import MemoryFigures


@dataclass(frozen=True, kw_only=True)
class Outcome:
    exit_status: int
    """0, the argument of `System.exit`, or 1 if `failure` is set."""

    failure: str | None
    """The class of the exception that ended the main thread (`java.lang.OutOfMemoryError`), or `deadlock`."""

    bytecodes: int
    bytecode_cycles: int
    access_cycles: int
    """The heap words that bytecodes and natives touched, at `Config.word_cycles` each."""

    idle_cycles: int
    memory: MemoryFigures
