"""How a Java program's run ended, and where its cycles went."""

from dataclasses import dataclass

from wkheap_sim.runs.apps import App
from wkheap_sim.runs.result import RunResult, gap_notes
from wkheap_vm import Config, codecs
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.midp.script import FAILURE as SCENARIO_FAILURE
from wkheap_vm.outcome import CYCLE_LIMIT, OUT_OF_MEMORY


@dataclass(frozen=True, kw_only=True, repr=False)
class JavaResult(RunResult):
    app: App

    @property
    def status(self) -> str:
        if self.outcome.failure == CYCLE_LIMIT:
            return CYCLE_LIMIT
        if self.outcome.failure == OUT_OF_MEMORY or self._was_starved or self._lost_thread_to_memory:
            return "out_of_memory"
        return "failed" if self.exit_status else "ok"

    @property
    def _was_starved(self) -> bool:
        """A MIDlet that catches OutOfMemoryError has left work undone, and may show nothing of it."""
        return self.app.program.midlet is not None and self.outcome.ran_out_of_memory

    @property
    def _lost_thread_to_memory(self) -> bool:
        return not self.exit_status and OUT_OF_MEMORY in self.thread_failures

    @property
    def mishaps(self) -> str:
        lost = self.outcome.thread_failures
        said = []
        if len(lost) == 1:
            said.append(f"lost a thread to {lost[0]}")
        elif lost:
            said.append(f"lost {len(lost)} threads to exceptions, the first to {lost[0]}")
        if self.outcome.ran_out_of_memory and OUT_OF_MEMORY not in (
            self.outcome.failure,
            *self.thread_failures,
        ):
            said.append("caught an OutOfMemoryError")
        return " and ".join(said)

    @property
    def gap_notes(self) -> list[str]:
        return gap_notes(self.app, self.outcome)

    @property
    def notes(self) -> list[str]:
        return [*self.gap_notes, *self.outcome.notes, *_model_only_notes(self.config)]

    @property
    def ending(self) -> str:
        if self.status == CYCLE_LIMIT:
            return f"was stopped at the limit of {self.config.max_cycles:,} cycles"
        if self.status == "failed" and self.outcome.failure == SCENARIO_FAILURE:
            return "did not let a step of the scenario be done"
        if self.status == "failed":
            return f"ended with {self.outcome.failure or f'exit status {self.exit_status}'}"
        if self.status == "out_of_memory" and self.outcome.failure != OUT_OF_MEMORY:
            return self.mishaps
        return "finished" if self.status == "ok" else "ran out of memory"

    @property
    def cycles(self) -> dict[str, int]:
        outcome, memory = self.outcome, self.outcome.memory
        parts = {
            "bytecode": outcome.bytecode_cycles,
            "memory": outcome.access_cycles + memory.allocation_cycles,
            "gc": memory.gc_cycles,
            "stall": memory.stall_cycles,
        }
        return {"total": sum(parts.values()), **parts}

    def total_cycles_at(self, bytecode_cycles: int) -> int:
        """It never flatters the compressed heap.

        Quicker bytecodes hide less of the engines' work: at worst less in proportion, which is what
        is assumed. Slower ones get no credit for hiding more.
        """
        own_cycles = self.config.bytecode_cycles
        exposed_cycles = (
            self.outcome.memory.hidden_cycles * max(0, own_cycles - bytecode_cycles) // own_cycles
        )
        return self.cycles["total"] + self.outcome.bytecodes * (bytecode_cycles - own_cycles) + exposed_cycles


def _model_only_notes(config: Config) -> list[str]:
    """The one note that says why this memory cannot be exported, if it cannot."""
    if config.memory == "flat":
        return []
    if config.codec not in codecs.with_rtl():
        return [f"Only the model has this memory, since codec {config.codec} has no RTL."]
    obstacle = ControllerConfig.of(config).obstacle_to_rtl
    return [f"Only the model has this memory, since the RTL needs {obstacle}."] if obstacle else []
