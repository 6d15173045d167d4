"""What one execution of a program comes to."""

from dataclasses import dataclass

from wkheap_vm.memory.interface import MemoryFigures
from wkheap_vm.runtime.report import Uncaught

OUT_OF_MEMORY = "java.lang.OutOfMemoryError"
CYCLE_LIMIT = "cycle_limit"
CYCLE_LIMIT_EXIT_STATUS = 124
"""As `timeout` gives."""


@dataclass(frozen=True, kw_only=True)
class Needs:
    """What a program asked for beyond the core and its class path. A run that is cut short has these too."""

    lacking: tuple[str, ...] = ()
    """What the program asked for that `java` or a phone has and wkheap lacks, even if it caught the error."""

    refused: tuple[str, ...] = ()
    """The paths that wkheap kept from the program, even if it caught the error or only looked."""

    refusal_notes: tuple[str, ...] = ()
    """Sentences that say why."""

    jdk: str | None = None
    """The version and the maker of the JDK, if the program used any of it."""

    depends_on_jdk: bool = False
    """Whether the run used the JDK or asked about it. What it missed in this one, another may have."""


@dataclass(frozen=True, kw_only=True)
class Outcome(Needs):
    exit_status: int
    """0, the argument of `System.exit`, 124 at the cycle limit, or 1 for any other `failure`."""

    failure: str | None
    """The class of the exception that ended the main thread or any thread of a MIDlet, such as
    `java.lang.OutOfMemoryError`; `deadlock`; `cycle_limit`; or `scenario`, for a step that cannot be done."""

    thread_failures: tuple[Uncaught, ...] = ()
    """The exceptions that ended threads, in order, but for `failure`. They leave the exit status alone."""

    was_stopped: bool = False
    """Whether the time or the scenario ran out before the program ended."""

    ran_out_of_memory: bool = False
    """Whether `OutOfMemoryError` was thrown, even if it was caught, or a store could not be kept."""

    observed: bytes = b""
    """A digest of the screens, frames, sounds, requests and changed files. Empty if there were none."""

    notes: tuple[str, ...] = ()
    """Sentences on work that the program may have left undone without failing."""

    bytecodes: int
    bytecode_cycles: int
    access_cycles: int
    """The heap words that bytecodes and natives touched, at `Config.word_cycles` each."""

    idle_cycles: int
    memory: MemoryFigures
    sampled_live_bytes: int | None = None
    """The peak of the live objects, if they were sampled. The true one is at most a sixteenth more."""

    mapped_bytes: int = 0
    """The size of the maps, which lie outside the heap and its budget."""

    outside_words: int = 0
    """The words of them that were read or written. `access_cycles` includes these."""
