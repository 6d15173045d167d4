"""Measure a few builds, and fit a technology's parts to them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from wkheap_sim.flows.asic import designs, traffic
from wkheap_sim.flows.asic.gates import Circuit
from wkheap_sim.flows.asic.liberty import read_library
from wkheap_sim.flows.asic.macros import Macro, banks_of, macros_of
from wkheap_sim.flows.asic.mapping import UTILISATION, Kit, mapped
from wkheap_sim.flows.synthesis import yowasp
from wkheap_sim.silicon.hardware import LOGIC_FIGURES, numbers_of_parts
from wkheap_sim.silicon.technology import ENGINES, WIDTHS_BITS, Logic, Technology
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.errors import InputError, naming

PAGE_SIZES = (256, 512)

_SMALL = Config(
    heap_bytes=32 << 10,
    codec="wk-direct",
    page_bytes=PAGE_SIZES[0],
    cache_pages=10,
    buffer_pages=2,
    least_cache_percent=5,
)
"""The engines are not counted in the controller, so it is mapped with the smallest."""
_MANY_BANKS = replace(_SMALL, heap_bytes=512 << 10)
_MANY_FRAMES = replace(_MANY_BANKS, cache_pages=196, buffer_pages=8)
_BETWEEN = replace(_SMALL, heap_bytes=128 << 10, cache_pages=43, buffer_pages=8)
_CHECKED = replace(_SMALL, heap_bytes=256 << 10, cache_pages=94, buffer_pages=8)
_CHECKED_FIGURES = {
    "area_um2": "area",
    "leakage_nw": "leakage",
    "access_pj": "an access",
    "cycle_pj": "a busy cycle",
}


class Survey(NamedTuple):
    """What to map, and to what."""

    name: str
    liberty: Path
    macros: Sequence[Path]
    base: Technology | None
    """Whose banks to take, in place of the macros'."""
    codecs: Sequence[str]
    citation: str = ""


def technology_of(survey: Survey, progress: Progress) -> Technology:
    macros = _read_macros(survey)
    with naming(survey.liberty):
        bench = _Bench(Kit(read_library(survey.liberty), macros), progress)
        flat = [replace(each, memory="flat") for each in (_SMALL, _MANY_BANKS)]
        flat_parts = _fit(flat, [bench.memory(each) for each in flat])
        builds = [_SMALL, _BETWEEN, _MANY_BANKS, _MANY_FRAMES]
        fixed, *growing = parts = _fit(builds, [bench.memory(each) for each in builds])
        misfit = _misfit(parts, bench.memory(_CHECKED))
        controllers = [replace(fixed, page_bytes=_SMALL.page_bytes)]
        for page_bytes in PAGE_SIZES[1:]:
            build = replace(_SMALL, page_bytes=page_bytes)
            rest = _figures(bench.memory(build)) - _sum(growing, build)
            controllers.append(replace(_logic(fixed.part, rest), page_bytes=page_bytes))
        engines = [
            bench.engine(Config(codec=codec, page_bytes=page_bytes), role)
            for codec in survey.codecs
            for page_bytes in PAGE_SIZES
            for role in ENGINES
        ]
    return Technology(
        name=survey.name,
        source=_source(survey, bench.kit, macros, misfit),
        banks=survey.base.banks if survey.base else banks_of(macros, bench.wake_pj_per_um2),
        logic=(*flat_parts, *controllers, *growing, *engines),
    )


def _read_macros(survey: Survey) -> list[Macro]:
    macros = []
    for path in survey.macros:
        with naming(path):
            macros += macros_of(read_library(path))
    if survey.base is None and {bank.width_bits for bank in banks_of(macros, 0)} != set(WIDTHS_BITS):
        raise InputError("the banks need a macro with one port of 8, 16 or 32 bits, or a base technology")
    return macros


class _Bench:
    def __init__(self, kit: Kit, progress: Progress) -> None:
        self.kit = kit
        self.wake_pj_per_um2 = 0.0
        """Of the smallest controller's cells. The banks and the macros are charged the same."""
        self._progress = progress
        self._heap = traffic.sample_heap()

    def memory(self, config: Config) -> Logic:
        self._progress(f"mapping the {config.memory} memory of {format_size(config.heap_bytes)}")
        pages = traffic.pages_of(self._heap, config.codec_config.page_words)
        if config.memory == "flat":
            circuit = Circuit(mapped(designs.flat_design(config), self.kit), self.kit, "aclk")
            return replace(_at_rest("flat", circuit), access_pj=traffic.flat_access_pj(circuit, pages))
        circuit = Circuit(mapped(designs.controller_design(config), self.kit), self.kit, "aclk")
        if config == _SMALL:
            self.wake_pj_per_um2 = circuit.wake_pj_per_um2
        access_pj, cycle_pj = traffic.controller_pj(circuit, pages)
        return replace(_at_rest("controller", circuit), access_pj=access_pj, cycle_pj=cycle_pj)

    def engine(self, config: Config, role: str) -> Logic:
        self._progress(f"mapping the {config.codec} {role} for pages of {config.page_bytes} bytes")
        circuit = Circuit(mapped(designs.engine_design(config, role), self.kit), self.kit, "clk")
        pages = traffic.pages_of(self._heap, config.codec_config.page_words)
        return replace(
            _at_rest(role, circuit),
            codec=config.codec,
            page_bytes=config.page_bytes,
            cycle_pj=traffic.engine_cycle_pj(circuit, role, config.codec, pages),
            wake_pj=circuit.wake_pj_per_um2 * (circuit.cells_um2 + circuit.macros_um2),
        )


def _at_rest(part: str, circuit: Circuit) -> Logic:
    return Logic(
        part=part, area_um2=circuit.area_um2, leakage_nw=circuit.leakage_nw, macro_bytes=circuit.macro_bytes
    )


def _figures(logic: Logic) -> np.ndarray:
    return np.array([getattr(logic, name) for name in LOGIC_FIGURES])


def _logic(part: str, figures: np.ndarray) -> Logic:
    values: dict[str, Any] = {
        name: max(round(float(value), 6), 0) for name, value in zip(LOGIC_FIGURES, figures, strict=True)
    }
    return replace(Logic(part=part, area_um2=0, leakage_nw=0), **values)


def _sum(parts: Sequence[Logic], config: Config) -> np.ndarray:
    numbers = numbers_of_parts(config)
    return sum((numbers[each.part] * _figures(each) for each in parts), np.zeros(len(LOGIC_FIGURES)))


def _fit(builds: Sequence[Config], measured: Sequence[Logic]) -> list[Logic]:
    numbers = [numbers_of_parts(build) for build in builds]
    solved = np.linalg.solve([list(each.values()) for each in numbers], [_figures(each) for each in measured])
    return [_logic(part, figures) for part, figures in zip(numbers[0], solved, strict=True)]


def _misfit(parts: Sequence[Logic], measured: Logic) -> str:
    fitted = dict(zip(LOGIC_FIGURES, _sum(parts, _CHECKED), strict=True))
    return ", ".join(
        f"{fitted[name] / getattr(measured, name) - 1:+.1%} for {words}"
        for name, words in _CHECKED_FIGURES.items()
        if getattr(measured, name)
    )


def _source(survey: Survey, kit: Kit, macros: Sequence[Macro], misfit: str) -> str:
    gating = f"clocks gated by {kit.clock_gate.cell}" if kit.clock_gate else "no clock gates"
    lines = [
        survey.citation.strip(),
        f"Logic: mapped to {kit.library.root.name} by `make asic`, with Yosys {yowasp.version('yosys')}, "
        f"{gating} and {UTILISATION:.0%} utilisation.",
        f"On a controller of {format_size(_CHECKED.heap_bytes)} that was left out, the fit errs by {misfit}.",
        f"Macros: {', '.join(macro.name for macro in macros)}." if macros else "",
        f"Banks: those of {survey.base.name}, whose source follows.\n{survey.base.source}"
        if survey.base
        else "",
    ]
    return "\n".join(filter(None, lines))
