"""One exhaustive search of the memory, in a folder that holds all it needs and all it found.

ABC does not converge on the memory, whose repack is hundreds of cycles from the reset. Each task is a process
of its own, `python -m` this module with the folder, so that it has a core to itself and stops on Ctrl-C.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import asdict, replace
from importlib import resources
from pathlib import Path
from typing import Any

from wkheap_sim.flows.formal import signals
from wkheap_sim.flows.formal.bugs import core_text
from wkheap_sim.flows.formal.circuit import Circuit, read_aiger
from wkheap_sim.flows.formal.outcome import Outcome
from wkheap_sim.flows.formal.proofs import Proof
from wkheap_sim.flows.formal.search import Search
from wkheap_sim.flows.formal.traces import waveform
from wkheap_sim.flows.synthesis.yowasp import ToolError
from wkheap_sim.support.files import make_folder, write_text
from wkheap_vm.controller.config import ControllerConfig

JOB, LOG = "job.ys", "search.log"

ASSERTIONS = "last_write_is_read", "bank_is_awake", "answer_is_allowed"
"""The harness's wires `breaks_NAME`. They are listed so that one that went missing would be an error."""

IN_TIME = "answered_in_time"
"""The assertion that is about paths, so that the harness has no wire for it."""

_SCRIPT = """\
read_verilog -DWKHEAP_BANK=forgetful_bank dut_memory.v
proc -norom
setattr -unset init
delete t:$meminit*
read_verilog -formal -sv -DWAKE_CYCLES={wake_cycles} -defer rules.sv memory.sv
hierarchy -top harness {parameters}
proc -norom
flatten
expose {exposed}
memory_collect
memory_map
opt_expr -keepdc -mux_undef
opt_clean
setundef -undriven -anyseq
opt -keepdc -nodffe -nosdff
wreduce -keepdc
opt_clean
simplemap
aigmap
techmap
aigmap
formalff -clk2ff
setundef -undriven -anyseq
write_aiger -ascii -no-startoffset -vmap circuit.map circuit.aag
"""


def prepare(proof: Proof, task: str, folder: Path, timeout_seconds: int) -> None:
    """Call it from one thread: the stand-in codec and the bugs patch classes."""
    config = proof.config
    assert isinstance(config, ControllerConfig)
    script = _SCRIPT.format(
        wake_cycles=config.wake_cycles,
        parameters=" ".join(f"-chparam {name} {value}" for name, value in proof.parameters.items()),
        exposed=" ".join(f"w:{pattern}" for pattern in signals.UNREAD_WIRES.split()),
    )
    job = {
        "events": proof.events if task == "cover" else (),
        "only": proof.bug.breaks if task == "bug" else None,
        "wait_cycles": proof.wait_cycles,
        "timeout_seconds": timeout_seconds,
    }
    texts = {JOB: script, "job.json": json.dumps(job)}
    texts["dut_memory.v"] = core_text(config, "memory", proof.bug if task == "bug" else None)
    texts |= {
        name: resources.files(__package__).joinpath(name).read_text() for name in ("rules.sv", "memory.sv")
    }
    make_folder(folder)
    (folder / "trace.vcd").unlink(missing_ok=True)
    for name, text in texts.items():
        write_text(folder / name, text)


def run(folder: Path) -> Outcome:
    """Raises `ToolError` if Yosys or the search fails, as opposed to an assertion."""
    with (folder / LOG).open("wb") as log:
        done = subprocess.run([sys.executable, "-m", __name__, folder], stdout=subprocess.PIPE, stderr=log)
    if done.returncode:
        raise ToolError("the search", folder / LOG)
    outcome = Outcome(**json.loads(done.stdout))
    return replace(outcome, trace=folder / "trace.vcd") if outcome.status == "FAIL" else outcome


def explore(
    circuit: Circuit,
    watched: Mapping[str, int],
    wait_cycles: int | None,
    timeout_seconds: int,
    *,
    covers: bool,
) -> tuple[Outcome, list[int]]:
    """The outcome, and each cycle's choices on the way to a failure.

    It fails as soon as one `watched` signal may be 1. If it `covers`, it fails once each has surely been 1.
    """
    search, unseen, deadline = Search(circuit, watched), set(watched), time.monotonic() + timeout_seconds
    for seen in search.sightings():
        if time.monotonic() > deadline:
            print(f"Stopped in cycle {search.cycle}, after {search.states} states", file=sys.stderr)
            return Outcome("TIMEOUT", 0), []
        if seen and (seen.is_sure or not covers):
            print(f"Cycle {search.cycle}: {seen.name}", file=sys.stderr)
            unseen.remove(seen.name)
            if not (covers and unseen):
                return Outcome("FAIL", 0, seen.name, search.cycle), [
                    *search.path_to(seen.state),
                    seen.choices,
                ]
    if wait_cycles is None:
        print(f"Never seen: {', '.join(sorted(unseen))}", file=sys.stderr)
        return Outcome("PASS", 0, states=search.states), []
    longest, path = search.longest_wait(wait_cycles + 1)
    if longest > wait_cycles:
        return Outcome("FAIL", 0, IN_TIME, len(path) - 1), path
    return Outcome("PASS", 0, states=search.states, longest_wait_cycles=longest), []


def _run_task(job: Mapping[str, Any]) -> Outcome:
    yosys = [sys.executable, str(Path(__file__).with_name("yosys.py")), "-ql", "yosys.log", JOB]
    subprocess.run(yosys, check=True)
    whole = read_aiger(Path("circuit.aag").read_text(), Path("circuit.map").read_text(), "choice")

    def watched(circuit: Circuit) -> dict[str, int]:
        if job["events"]:
            return {name: signals.literal_of(circuit, signals.EVENTS[name]) for name in job["events"]}
        names = [name for name in ASSERTIONS if job["only"] in (None, name)]
        return {name: signals.literal_of(circuit, f"*breaks_{name}") for name in names}

    circuit = whole.reduced([*watched(whole).values(), *whole.wires["wanted"], *whole.wires["waiting"]])
    signals.forget_dead_bits(circuit)
    is_timed = not job["events"] and job["only"] in (None, IN_TIME)
    wait_cycles = job["wait_cycles"] if is_timed else None
    outcome, path = explore(
        circuit, watched(circuit), wait_cycles, job["timeout_seconds"], covers=bool(job["events"])
    )
    if path:
        Path("trace.vcd").write_text(waveform(circuit, path))
    return replace(outcome, cpu_seconds=round(sum(os.times()[:4])))


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    print(json.dumps(asdict(_run_task(json.loads(Path("job.json").read_text())))))
