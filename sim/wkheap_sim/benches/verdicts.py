"""Run the lockstep benches on a simulator, and collect their verdicts."""

from functools import partial
from typing import NamedTuple

from wkheap_sim.benches.lockstep import bench_names, run_bench
from wkheap_sim.cosim.engines.design import engines_design
from wkheap_sim.cosim.engines.embedded import open_embedded
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.session import open_session
from wkheap_vm.errors import SimulationError

EFFORTS = {"verilator": 8, "icarus": 4, "amaranth": 2}
"""For a whole turn of the benches. A slower simulator gets fewer random cases."""


class Verdict(NamedTuple):
    name: str
    passed: bool
    detail: str


def run_benches(job: Job) -> list[Verdict]:
    return _on_amaranth(job) if job.simulator == "amaranth" else _on_cocotb(job)


def _on_amaranth(job: Job) -> list[Verdict]:
    verdicts = []
    with open_embedded(job) as pins:
        for name in bench_names(job):
            try:
                verdicts.append(Verdict(name, True, pins.call(partial(run_bench, name, pins, job))))
            except SimulationError as error:
                verdicts.append(Verdict(name, False, str(error)))
    return verdicts


def _on_cocotb(job: Job) -> list[Verdict]:
    """A bench that ends in any other way than with a verdict leaves one missing, which is an error."""
    design = engines_design(job.codec, job.alb)
    with open_session(design, job.simulator, "wkheap_sim.benches.cocotb_tests", job.waves) as session:
        session.send(job)
        verdicts = [Verdict(*session.receive()) for _ in bench_names(job)]
        if not session.close() and all(verdict.passed for verdict in verdicts):
            verdicts.append(Verdict("cocotb", False, session.complaint()))
    return verdicts
