"""Every core on every device, beside the ratio that its codec reaches."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

from wkheap_hdl.export.cores import ROLES, exported_cores
from wkheap_sim.experiments.analysis.held_out import HELD_OUT, score_heaps
from wkheap_sim.flows.synthesis import yowasp
from wkheap_sim.flows.synthesis.devices import Area, Device
from wkheap_sim.flows.synthesis.fixture import synthesise_core
from wkheap_sim.flows.synthesis.flow import Netlist, Routed, place_and_route
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.reports.text import flatten
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.support.spelling import resolve_name

_ENGINE_ROLES = ("compressor", "decompressor")
_ONLY_IF_NAMED = {"memory-axi"}
"""It would place and route the whole memory a second time."""


def page_bytes_of(role: str) -> int:
    """Unless the user sets it: the memory's are those of the Java runs, the others' those of the paper."""
    return Config.page_bytes if role.startswith("memory") else 512


def parameters_of(config: Config, role: str) -> str:
    """All that the core is built from. A module's name would leave out whatever is at its default."""
    if role in _ENGINE_ROLES:
        values = asdict(config.codec_config)
    elif role == "alb":
        values = asdict(config.alb_config)
    else:
        values = asdict(PageStoreConfig.of(config) if role == "page-store" else ControllerConfig.of(config))
    return " ".join(f"{name}={value}" for name, value in flatten(values).items())


@dataclass(frozen=True)
class Measurement:
    role: str
    codec: str | None
    """`None` for the ALB, which is the same with every codec."""
    module: str
    device: Device
    area: Area
    runs: tuple[Routed, ...]
    """By seed, from 1."""
    ratio: float | None
    page_bytes: int
    parameters: str = ""

    @property
    def shortage(self) -> str | None:
        return next((run.shortage for run in self.runs if run.shortage), None)

    @property
    def mhz(self) -> float | None:
        return None if self.shortage or not self.runs else median(run.mhz or 0 for run in self.runs)

    @property
    def mb_per_second(self) -> float | None:
        """Of pages, in millions of bytes. An engine sustains a word a cycle; no other core has one pace."""
        return WORD_BYTES * self.mhz if self.mhz and self.role in _ENGINE_ROLES else None

    def to_dict(self) -> dict[str, Any]:
        pace = self.mb_per_second
        return {
            "device": self.device.part,
            "core": self.role,
            "codec": self.codec,
            "module": self.module,
            "page_bytes": self.page_bytes,
            **self.area._asdict(),
            "fits": not self.shortage if self.runs else None,
            "shortage": self.shortage,
            "mhz": self.mhz,
            "mhz_by_seed": {str(seed): run.mhz for seed, run in enumerate(self.runs, 1)},
            "mb_per_second": pace,
            "mb_per_second_per_1000_luts": pace and 1000 * pace / self.area.luts,
            "ratio": self.ratio,
            "family": self.device.family,
            "parameters": self.parameters,
        }


@dataclass(frozen=True)
class Survey:
    config: Config
    seeds: int
    heaps: tuple[str, ...]
    """What the ratios are of."""
    tools: dict[str, str]
    measurements: tuple[Measurement, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "tools": self.tools,
            "page_bytes": self.config.page_bytes,
            "heap_bytes": self.config.heap_bytes,
            "seeds": self.seeds,
            "heaps": list(self.heaps),
            "cores": [each.to_dict() for each in self.measurements],
        }


def survey(
    config: Config,
    codecs: Sequence[str],
    devices: Sequence[Device],
    *,
    roles: Iterable[str] = (),
    memory_page_bytes: int | None = None,
    seeds: int = 3,
    heaps: Sequence[Path] = (),
    progress: Progress | None = None,
) -> Survey:
    """Measure the cores in `roles`, or all. `heaps` are dumps or images to take the ratios from.

    With `memory_page_bytes`, the memory's pages are of another size than those of `config`.
    """
    tool_names = ["yosys", *(f"nextpnr-{device.family}" for device in devices)]
    tools = {name: yowasp.version(name) for name in tool_names}
    exported = {core.role for core in exported_cores(replace(config, codec=codecs[0]))}
    chosen = {resolve_name("core", role, ROLES) for role in roles} or exported - _ONLY_IF_NAMED
    of_memory = replace(config, page_bytes=memory_page_bytes or config.page_bytes)
    cases = [
        (replace(of_memory if role.startswith("memory") else config, codec=codec), role, device)
        for device in devices
        for role in ROLES
        for codec in (codecs[:1] if role == "alb" else codecs)
        if role in chosen
    ]
    for each, role, _ in cases:
        find_core(each, role)  # One that is beyond its limits is refused before any work.
    sizes = sorted({each.page_bytes for each, _, _ in cases})
    ratios = {size: _ratios(codecs, size, heaps, progress) for size in sizes}
    built = map_in_parallel(_synthesise, cases, "syntheses", progress)
    tasks = [(netlist, seed + 1) for netlist, _, _ in built for seed in range(seeds)]
    runs = iter(map_in_parallel(place_and_route, tasks, "place-and-route runs", progress) if tasks else ())
    measurements = []
    for (each, role, device), (_, module, area) in zip(cases, built, strict=True):
        codec, ratio = (None, None) if role == "alb" else (each.codec, ratios[each.page_bytes][each.codec])
        routed = tuple(next(runs) for _ in range(seeds))
        build = each.page_bytes, parameters_of(each, role)
        measurements.append(Measurement(role, codec, module, device, area, routed, ratio, *build))
    return Survey(config, seeds, tuple(path.name for path in heaps) or HELD_OUT, tools, tuple(measurements))


def _synthesise(config: Config, role: str, device: Device) -> tuple[Netlist, str, Area]:
    core = find_core(config, role)
    netlist = synthesise_core(core, device)
    return netlist, core.module_name, netlist.area(core.module_name)


def _ratios(
    codecs: Sequence[str], page_bytes: int, heaps: Sequence[Path], progress: Progress | None
) -> dict[str, float]:
    """Each codec's payload ratio by its model, as a geometric mean over the heaps."""
    scores = score_heaps(heaps or HELD_OUT, codecs, page_bytes, progress)
    return {codec: geometric_mean(each[codec].ratio or 1 for each in scores) for codec in codecs}
