"""The fair figures: against the best flat heap, at one speed, with the hardware paid for."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.budgets import (
    Search,
)
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.result import SIDES, RunResult
from wkheap_sim.silicon import Technology, area_of, energy_of, load_technology
from wkheap_sim.support.sizes import KIB
from wkheap_vm import Config, codecs
from wkheap_vm.codecs import RIVALS
from wkheap_vm.outcome import Outcome

SPEED_PERCENT = 90
"""Of the reference's. Each memory gets the smallest budget in which it keeps this."""

AREA_TECHNOLOGY, ENERGY_TECHNOLOGY = "ihp-130", "cacti-45"
"""Unless the user names one for both: the one that the logic is mapped to, and one in which SRAM leaks."""

FLAT_BANK_SIZES_BYTES = tuple(size * KIB for size in (1, 2, 4, 8, 16, 32))
"""The flat heap gets the best of these for each figure."""

HARDWARE_RIVALS = tuple(name for name in RIVALS if not codecs.find(name).in_software)


class Price(NamedTuple):
    """Of both memories at the operating point, in one technology. Flat comes first."""

    area_mm2: tuple[float | None, ...]
    joules: tuple[float | None, ...]

    @property
    def area_gain(self) -> float | None:
        return _ratio(*self.area_mm2)

    @property
    def energy_saved(self) -> float | None:
        share = _ratio(*reversed(self.joules))
        return None if share is None else 1 - share

    def to_dict(self) -> dict[str, Any]:
        return {
            "area_gain": self.area_gain,
            "energy_saved": self.energy_saved,
            "area_mm2": dict(zip(SIDES, self.area_mm2, strict=True)),
            "joules": dict(zip(SIDES, self.joules, strict=True)),
        }


@dataclass(frozen=True)
class Fair:
    """Every figure is of the two runs at the operating point, and `None` if either is missing."""

    reference: RunResult
    flat: Search
    compressed: Search
    search_notes: tuple[str, ...]
    flat_by_bank: tuple[RunResult, ...] = ()
    """The flat heap in its budget, with each size of bank that keeps the speed."""

    @property
    def sides(self) -> dict[str, Search]:
        return dict(zip(SIDES, (self.flat, self.compressed), strict=True))

    @property
    def capacity_gain(self) -> float | None:
        return _ratio(self.flat.heap_bytes, self.compressed.heap_bytes)

    @property
    def time_efficiency(self) -> float | None:
        return _ratio(self.flat.cycles, self.compressed.cycles)

    @property
    def area_technology(self) -> Technology:
        return self.reference.app.technology or load_technology(AREA_TECHNOLOGY)

    @property
    def energy_technology(self) -> Technology:
        return energy_technology_of(self.reference.app)

    @property
    def area_gain(self) -> float | None:
        return self.price(self.area_technology).area_gain

    @property
    def energy_saved(self) -> float | None:
        return self.price(self.energy_technology).energy_saved

    @property
    def notes(self) -> list[str]:
        notes = list(self.search_notes)
        if run := self.compressed.run:
            codec, technologies = run.config.codec, self._technologies().values()
            if codec in HARDWARE_RIVALS:
                notes.append(f"The area and the energy of {codec} leave out its engines, which have no RTL.")
            elif codec in RIVALS:
                notes.append(f"The energy of {codec} leaves out its coding, which is the processor's work.")
            elif lacking := [each.name for each in technologies if None in self.price(each).area_mm2[1:]]:
                notes.append(
                    f"No area or energy: there are no engines for {codec} in {' or '.join(lacking)}."
                )
            notes += run.notes
        return list(dict.fromkeys(notes))

    def price(self, technology: Technology) -> Price:
        runs = least_energy(self.flat_by_bank, technology), self.compressed.run
        return Price(
            tuple(mm2_of(run.config, technology) if run else None for run in runs),
            tuple(joules_of(run.config, run.outcome, technology) if run else None for run in runs),
        )

    def to_dict(self) -> dict[str, Any]:
        sides = self.sides
        return {
            "heap_bytes": {memory: search.heap_bytes for memory, search in sides.items()},
            "capacity_gain": self.capacity_gain,
            "time_efficiency": self.time_efficiency,
            "area_gain": self.area_gain,
            "energy_saved": self.energy_saved,
            "area_technology": self.area_technology.name,
            "energy_technology": self.energy_technology.name,
            "technologies": {name: self.price(each).to_dict() for name, each in self._technologies().items()},
            "flat_bank_bytes": self.flat.run and self.flat.run.config.bank_bytes,
            "live_bytes": self.reference.outcome.sampled_live_bytes,
            "cycles": {"reference": self.reference.cycles["total"]}
            | {memory: search.cycles for memory, search in sides.items()},
            "budget_trials": {memory: search.trial_rows() for memory, search in sides.items()},
        }

    def _technologies(self) -> dict[str, Technology]:
        return {each.name: each for each in (self.area_technology, self.energy_technology)}


def energy_technology_of(app: AnyApp) -> Technology:
    return app.technology or load_technology(ENERGY_TECHNOLOGY)


def least_energy(runs: Sequence[RunResult], technology: Technology) -> RunResult | None:
    return min(runs, key=lambda run: joules_of(run.config, run.outcome, technology) or math.inf, default=None)


def mm2_of(config: Config, technology: Technology) -> float | None:
    """A flat heap's is that with its best banks, whichever it was run with."""
    sizes = FLAT_BANK_SIZES_BYTES if config.memory == "flat" else [config.bank_bytes]
    builds = [replace(config, bank_bytes=size) for size in sizes]
    areas = [area_of(build, technology, free_engines=config.codec in RIVALS) for build in builds]
    return min((area.total_mm2 for area in areas if area), default=None)


def joules_of(config: Config, outcome: Outcome, technology: Technology) -> float | None:
    energy = energy_of(config, outcome, technology, free_engines=config.codec in RIVALS)
    return energy.total_joules if energy else None


def _ratio(dividend: float | None, divisor: float | None) -> float | None:
    return dividend / divisor if dividend and divisor else None
