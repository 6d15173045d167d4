"""Check the RTL from end to end: the benches, then Java workloads against the model and the flat heap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from wkheap_sim.benches.pages import record_pages
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.simulators import quickest_to_start
from wkheap_sim.experiments.compare.result import Comparison
from wkheap_sim.reports.text import flatten, table
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.backends import choose_backend, rtl_codec
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.running import run
from wkheap_sim.support.files import StrPath, make_folder
from wkheap_sim.support.generated import check_own
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.codecs import with_rtl
from wkheap_vm.hardware.model import ModelHardware
from wkheap_vm.hardware.parameters import CodecConfig

BENCH_WAVES = "benches.vcd"
WORKLOAD_WAVES = "workload.vcd"
SMALL_WORKLOAD = "inventory"
THIRD_PARTY_WORKLOAD = "regexp"
BENCH_PAGES = 32
REFERENCE_PAGE_BYTES = 512


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    detail: str


@dataclass(frozen=True)
class SelfTest:
    simulator: str
    checks: tuple[Check, ...]
    comparisons: tuple[Comparison, ...]
    notes: tuple[str, ...]
    out: Path

    @property
    def exit_status(self) -> int:
        return int(not all(check.passed for check in self.checks))

    def __repr__(self) -> str:
        rows = [["ok" if check.passed else "FAILED", check.name, check.detail] for check in self.checks]
        passed = sum(check.passed for check in self.checks)
        return "\n".join(
            [
                *(f"{comparison}\n" for comparison in self.comparisons),
                f"RTL on {self.simulator}",
                table(rows, left_columns=3),
                *self.notes,
                f"Waveforms are in {self.out}",
                f"sim: {passed} passed, {len(rows) - passed} failed",
            ]
        )


def self_test(
    out: StrPath,
    *,
    codec: str | None = None,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> SelfTest:
    """Run the RTL's benches on real heap pages, then bundled workloads on the RTL, with waveforms in `out`.

    Unless a `codec` is named, that is done for the default one. Every other codec that has RTL then gets a
    shorter turn, without waveforms, on a simulator that has nothing to compile.
    """
    main = Config.codec if codec is None else rtl_codec(codec)
    simulator = choose_backend("rtl", simulator).simulator
    assert simulator is not None
    folder = Path(out)
    check_own([folder / BENCH_WAVES, folder / WORKLOAD_WAVES])
    make_folder(folder)

    workloads, notes = [SMALL_WORKLOAD], []
    if simulator == "amaranth":
        notes.append(
            "The cocotb benches did not run: cocotb cannot drive Amaranth's simulator."
            " A lockstep check against the model ran in their place."
        )
    if not WORKLOADS[THIRD_PARTY_WORKLOAD].available():
        notes.append(
            f"{THIRD_PARTY_WORKLOAD} did not run: its jar (Debian's libregexp-java) is not installed."
        )
    elif simulator == "amaranth":
        notes.append(f"{THIRD_PARTY_WORKLOAD} did not run: it would take too long on this simulator.")
    else:
        workloads.append(THIRD_PARTY_WORKLOAD)

    app = open_app(bundled(SMALL_WORKLOAD))
    pages = record_pages(app.program, Config(heap_bytes=app.heap_bytes), BENCH_PAGES)
    checks, comparisons = _check_codec(main, simulator, pages, workloads, folder, progress)
    if not comparisons:
        return SelfTest(simulator, tuple(checks), (), (*notes, "No workload ran, as a bench failed."), folder)

    if others := [name for name in with_rtl() if name != main and codec is None]:
        quick = quickest_to_start() if simulator == "verilator" else simulator
        for name in others:
            checks += _check_codec(name, quick, pages[::4], [SMALL_WORKLOAD], None, progress)[0]
        notes.append(f"{', '.join(others)} had a short turn, on {quick}. Name a codec to give it a full one.")
    return SelfTest(simulator, tuple(checks), tuple(comparisons), tuple(notes), folder)


def _check_codec(
    codec: str,
    simulator: str,
    pages: Sequence[bytes],
    workloads: Sequence[str],
    waves_dir: Path | None,
    progress: Progress | None,
) -> tuple[list[Check], list[Comparison]]:
    """No workload runs if a bench fails. A turn without waveforms is short, with one row for the benches."""
    from wkheap_sim.benches.verdicts import EFFORTS, run_benches  # Amaranth and cocotb are slow to import.

    config = Config(codec=codec)
    log.info("Running the benches of %s on %s.", codec, simulator)
    job = Job(config.codec_config, config.alb_config, simulator, heap_pages=tuple(pages), with_alb=False)
    if waves_dir:
        job = replace(job, waves=waves_dir / BENCH_WAVES, effort=EFFORTS[simulator], with_alb=True)
    benches = run_benches(job)
    passed = bool(benches) and all(bench.passed for bench in benches)
    checks = [Check(f"bench {bench.name}", bench.passed, bench.detail) for bench in benches]
    if not checks or (passed and not waves_dir):
        checks = [Check("benches", passed, f"{len(benches)} ran")]
    comparisons = []
    if passed:
        checks.append(_check_reference_page(config))
        for name in workloads:
            log.info("Running %s on the RTL of %s.", name, codec)
            app = open_app(bundled(name))
            config = Config(heap_bytes=app.heap_bytes, codec=codec)
            waves = waves_dir / WORKLOAD_WAVES if waves_dir and name == SMALL_WORKLOAD else None
            on_rtl = run(app, config, simulator=simulator, waves=waves, progress=progress)
            on_model = run(app, config, progress=progress)
            on_flat = run(app, replace(config, memory="flat"), progress=progress)
            comparisons.append(Comparison(on_flat, on_rtl))
            checks += _check_workload(comparisons[-1], on_model)
    return [replace(check, name=f"{codec}: {check.name}") for check in checks], comparisons


def _check_reference_page(config: Config) -> Check:
    """Time a page of noise at one fixed size. Amaranth's simulator needs no second build for that."""
    from wkheap_sim.cosim.backend import open_rtl

    codec = CodecConfig(config.codec, REFERENCE_PAGE_BYTES)
    page, model = Random(1).randbytes(codec.page_bytes), ModelHardware(codec, config.alb_config)
    block = model.compress(page)
    with open_rtl(codec, config.alb_config, simulator="amaranth") as hardware:
        packed, unpacked = hardware.compress(page), hardware.decompress(block.data)
    return Check(
        f"a page of {codec.page_words} words",
        (packed, unpacked) == (block, model.decompress(block.data)),
        f"{packed.cycles} cycles to compress, {unpacked.cycles} to decompress (RTL on amaranth)",
    )


def _check_workload(comparison: Comparison, on_model: RunResult) -> list[Check]:
    name = on_model.app.name
    rtl, model = flatten(comparison.compressed.to_dict()), flatten(on_model.to_dict())
    differences = [
        f"{key} is {rtl[key]} on the RTL and {model[key]} on the model"
        for key in model
        if rtl[key] != model[key] and key not in ("backend", "simulator")
    ]
    pages = rtl["engine.pages_compressed"], rtl["engine.pages_decompressed"]
    return [
        Check(
            f"{name}'s pages pass through the RTL",
            all(pages),
            "{:,} compressed, {:,} decompressed".format(*pages),
        ),
        Check(f"{name}'s output equals the flat heap's", comparison.comparable, " ".join(comparison.notes)),
        Check(f"{name}'s figures equal the model's", not differences, "; ".join(differences)),
    ]
