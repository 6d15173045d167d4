"""Check the RTL from end to end: the benches, then Java workloads against the model and the flat heap."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from wkheap_sim.apps import StrPath, open_app
from wkheap_sim.backends import choose_backend, log
from wkheap_sim.experiments.comparisons import Comparison
from wkheap_sim.experiments.runs import Progress, RunResult, run
from wkheap_sim.files import check_writable, make_folder
from wkheap_sim.reports.text import flatten
from wkheap_sim.workloads import WORKLOADS
from wkheap_vm import Config
from wkheap_vm.config import CodecConfig
from wkheap_vm.model_hardware import ModelHardware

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

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)


def self_test(
    waves_dir: StrPath, *, simulator: str | None = None, progress: Progress | None = None
) -> SelfTest:
    """Run the RTL's benches on real heap pages, then bundled workloads on the RTL, leaving waveforms."""
    from wkheap_sim import rtl  # Amaranth and cocotb are slow to import.

    simulator = choose_backend("rtl", simulator).simulator
    assert simulator is not None
    waves = Path(waves_dir) / WORKLOAD_WAVES
    make_folder(waves.parent)
    check_writable(waves)

    app = open_app(SMALL_WORKLOAD)
    config = Config(heap_bytes=app.heap_bytes)
    log.info("Running the benches on %s.", simulator)
    benches = rtl.run_benches(
        config.codec_config,
        config.alb_config,
        simulator=simulator,
        heap_pages=rtl.record_pages(app.program, config, BENCH_PAGES),
        waves_dir=waves.parent,
        notify=log.info,
    )
    checks = [Check(f"bench {bench.name}", bench.passed, bench.detail) for bench in benches]
    checks = checks or [Check("benches", False, "none ran")]
    notes = []
    if simulator == "amaranth":
        notes.append(
            "The cocotb benches did not run: cocotb cannot drive Amaranth's simulator."
            " A lockstep check against the model ran in their place."
        )
    if not all(check.passed for check in checks):
        return SelfTest(simulator, tuple(checks), (), (*notes, "No workload ran, as a bench failed."))

    checks.append(_check_reference_page(config))
    workloads: dict[str, Path | None] = {SMALL_WORKLOAD: waves}
    if not WORKLOADS[THIRD_PARTY_WORKLOAD].available():
        notes.append(
            f"{THIRD_PARTY_WORKLOAD} did not run: its jar (Debian's libregexp-java) is not installed."
        )
    elif simulator == "amaranth":
        notes.append(f"{THIRD_PARTY_WORKLOAD} did not run: it would take too long on this simulator.")
    else:
        workloads[THIRD_PARTY_WORKLOAD] = None

    comparisons = []
    for name, its_waves in workloads.items():
        log.info("Running %s on the RTL.", name)
        on_rtl = run(name, simulator=simulator, waves=its_waves, progress=progress)
        on_model = run(name, on_rtl.config, progress=progress)
        on_flat = run(name, replace(on_rtl.config, memory="flat"), progress=progress)
        comparisons.append(Comparison(on_flat, on_rtl))
        checks += _check_workload(comparisons[-1], on_model)
    return SelfTest(simulator, tuple(checks), tuple(comparisons), tuple(notes))


def _check_reference_page(config: Config) -> Check:
    """Time a page of noise at one fixed size. Amaranth's simulator needs no second build for that."""
    from wkheap_sim import rtl

    codec = CodecConfig(config.codec, REFERENCE_PAGE_BYTES)
    page, model = Random(1).randbytes(codec.page_bytes), ModelHardware(codec, config.alb_config)
    block = model.compress(page)
    with rtl.open_rtl(codec, config.alb_config, simulator="amaranth") as hardware:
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
            f"{name}: pages pass through the RTL",
            all(pages),
            "{:,} compressed, {:,} decompressed".format(*pages),
        ),
        Check(f"{name}: output equals the flat heap's", comparison.comparable, " ".join(comparison.notes)),
        Check(f"{name}: every figure equals the model's", not differences, "; ".join(differences)),
    ]
