"""What a replay found, and its table."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from wkheap_sim.reports.text import MISSING, printable, table
from wkheap_sim.runs.apps import App
from wkheap_sim.runs.result import gap_notes, need_keys
from wkheap_sim.runs.tables import jdk_note
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.outcome import Needs
from wkheap_vm.page_store.codes import EVENTS, Op, Register


@dataclass(kw_only=True)
class Replay:
    """Every figure is the RTL's. `to_dict` gives each under its documented key."""

    app: App
    config: Config
    simulator: str
    is_whole: bool
    """Whether the program ended within the limit of commands."""
    failure: str | None
    """The exception that ended the program, if one did."""
    needs: Needs
    commands: Counter[Op] = field(default_factory=Counter)
    cycles: Counter[Op] = field(default_factory=Counter)
    first_words: defaultdict[bool, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    """How many reads of a compressed page took each number of cycles, by whether the ALB hit."""
    bank_cycles: int = 0
    packed_bank_cycles: int = 0
    peak_banks: int = 0
    peak_bytes: int = 0
    registers: dict[Register, int] = field(default_factory=dict)

    @property
    def lacking(self) -> list[str]:
        return list(self.needs.lacking)

    @property
    def exit_status(self) -> int:
        return int(self.failure is not None)

    def to_dict(self) -> dict[str, Any]:
        total_cycles = self.cycles.total()
        return document_header() | {
            "app": self.app.name,
            "backend": "rtl",
            "simulator": self.simulator,
            "whole_run": self.is_whole,
            "failure": self.failure,
            **need_keys(self.needs),
            "commands": {op.name.lower(): self.commands[op] for op in (Op.READ, Op.WRITE, Op.FREE)},
            "cycles": {"total": total_cycles}
            | {op.name.lower(): self.cycles[op] for op in (Op.READ, Op.WRITE, Op.FREE)},
            "first_word_cycles": {
                name: max(self.first_words[hit], default=None)
                for name, hit in (("alb_hit", True), ("alb_miss", False))
            },
            "banks": {
                "total": self.registers[Register.BANKS],
                "peak_powered": self.peak_banks,
                "mean_powered": self.bank_cycles / total_cycles,
                "mean_if_packed": self.packed_bank_cycles / total_cycles,
            },
            "peak_stored_bytes": self.peak_bytes,
            "counters": {event.name.lower(): self.registers[event] for event in EVENTS},
            "config": self.config.as_dict()
            | {"alb_entries": self.config.alb_config.entries, "alb_ways": self.config.alb_config.ways},
        }

    def __repr__(self) -> str:
        return _summary(self)


def _summary(result: Replay) -> str:
    figures, config = result.to_dict(), result.config
    cycles, banks, counters = figures["cycles"], figures["banks"], figures["counters"]
    title = (
        f"{result.app.title} through a page store of {format_size(config.heap_bytes)} with {config.codec}, "
        f"RTL on {result.simulator}"
    )
    commands = [["", "commands", "cycles", "cycles each"]]
    for name, count in (figures["commands"] | {"total": result.commands.total()}).items():
        commands.append(
            [name, f"{count:,}", f"{cycles[name]:,}", f"{cycles[name] / count:.1f}" if count else MISSING]
        )
    hit, miss = (str(each or MISSING) for each in figures["first_word_cycles"].values())
    rows = [
        ["first word of a compressed page, cycles", f"{hit} on an ALB hit, {miss} on a miss"],
        ["ALB", f"{counters['alb_hits']:,} hits, {counters['alb_misses']:,} misses"],
        [
            "banks powered",
            f"{banks['mean_powered']:.1f} on average, {banks['peak_powered']} at most, of {banks['total']}",
        ],
        ["  were the blocks packed", f"{banks['mean_if_packed']:.1f} on average"],
        ["  wake-ups", f"{counters['bank_wakes']:,}"],
        ["bytes in granules, at most", f"{figures['peak_stored_bytes']:,}"],
        [
            "writes",
            ", ".join(f"{counters[f'{kind}_writes']:,} {kind}" for kind in ("zero", "raw", "refused")),
        ],
    ]
    notes = [
        "Every word, response, cycle count and counter is the model's.",
        *gap_notes(result.app, result.needs),
    ]
    if result.needs.jdk:
        notes.append(jdk_note(result.needs.jdk))
    if not result.is_whole:
        notes.append("The program had not ended: ask for more commands to go further.")
    if result.failure:
        notes.append(f"The program ended with {result.failure}.")
    return "\n".join(
        [printable(title), table(commands), "", table(rows, left_columns=2), *map(printable, notes)]
    )
