"""One run of SymbiYosys, in a folder that holds all it needs and all it found."""

import json
import re
import shlex
import shutil
import sys
from dataclasses import replace
from importlib import resources
from importlib.util import find_spec
from pathlib import Path

from wkheap_sim.flows.formal.bugs import core_text
from wkheap_sim.flows.formal.outcome import Outcome
from wkheap_sim.flows.formal.proofs import Proof
from wkheap_sim.flows.synthesis import yowasp
from wkheap_sim.support.files import make_folder, write_text
from wkheap_vm.errors import InputError

JOB, LOG = "job.sby", "sby.log"

_SEARCH_CYCLES = 64
"""How far to look for the cover and the bug of an inductive proof."""

_SWEEP = "frames -F {depth} -i; orpos; &get; &fraig -x -C 300; &fraig -x; &put; addflop; bmc3"
"""Unroll, and merge the signals that are always equal, as the two engines' dictionaries are.

That is many times faster than `bmc3` alone, but its counterexample no longer fits the design.
"""


def find_abc() -> Path:
    """YoWASP's Yosys has no ABC that can be run on its own, but YosysHQ's own wheel does."""
    package = find_spec("pyosys")
    if package is None or package.origin is None:
        raise InputError("pyosys is not installed: it comes with wkheap's extra `synth`, up to Python 3.14")
    return Path(package.origin).with_name("yosys-abc")


def _job(proof: Proof, task: str, timeout_seconds: int, files: list[str], *, sweep: bool = False) -> str:
    depth = proof.depth or (None if task == "proof" else _SEARCH_CYCLES)
    script = [
        "read_verilog " + " ".join(f"dut_{role}.v" for role in proof.roles),
        "proc -norom",
        *([] if proof.depth else ["setattr -unset init", "delete t:$meminit*"]),
        f"read_verilog -formal -sv {'-DCOVER ' * (task == 'cover')}-defer rules.sv {proof.harness}.sv",
        "hierarchy -top harness" + "".join(f" -chparam {k} {v}" for k, v in proof.parameters.items()),
        "prep -flatten -top harness",
        "techmap -map tables.v t:$shr",
        "bmuxmap",
    ]
    if task != "proof":
        target = "cover_reached" if task == "cover" else proof.bug.breaks
        script += [f"select -assert-count 1 c:*{target}", f"chformal -assert -remove c:* c:*{target} %d"]
    options = ["mode bmc", f"depth {depth}"] if depth else ["mode prove"]
    options += ["expect pass,fail,timeout,unknown", f"timeout {timeout_seconds}"]
    options.append("aigsmt none" if sweep else "vcd_sim on")
    if sweep:
        engine = _SWEEP.format(depth=depth)
    elif depth:
        engine = f"bmc3 -g -S {proof.first_cycle}"
    else:  # SymbiYosys sets `-l`, which is slower here. A second one clears it.
        engine = "pdr -l -t" if proof.abstract else "pdr -l"
    sections = {"options": options, "engines": [f"abc {engine}"], "script": script, "files": files}
    return "\n".join("\n".join([f"[{name}]", *lines, ""]) for name, lines in sections.items())


def prepare(proof: Proof, task: str, folder: Path, timeout_seconds: int) -> None:
    """Write the cores, the harness and `job.sby`. Call it from one thread: seeding a bug patches a class."""
    bug = proof.bug if task == "bug" else None
    texts = {f"dut_{role}.v": core_text(proof.config, role, bug) for role in proof.roles}
    for name in (f"{proof.harness}.sv", "rules.sv", "tables.v"):
        texts[name] = resources.files(__package__).joinpath(name).read_text()
    files = list(texts)
    sweep = proof.depth is not None and task != "cover"
    texts[JOB] = _job(proof, task, timeout_seconds, files, sweep=sweep)
    if sweep:
        texts["trace.sby"] = _job(proof, task, timeout_seconds, files)
    make_folder(folder)
    for stale in ("job", "trace"):
        shutil.rmtree(folder / stale, ignore_errors=True)
    (folder / "trace.vcd").unlink(missing_ok=True)
    for name, text in texts.items():
        write_text(folder / name, text)


def _run_job(folder: Path, job: str) -> Outcome:
    tools = {
        "--yosys": [sys.executable, str(Path(__file__).with_name("yosys.py"))],
        "--witness": yowasp.command("yosys-witness"),
        "--abc": [str(find_abc())],
    }
    options = [f"{option}={shlex.join(command)}" for option, command in tools.items()]
    log = yowasp.run("sby", [*options, f"{job}.sby"], folder).read_text(errors="replace")
    status, _, cpu_seconds = (folder / job / "status").read_text().split()
    trace = folder / job / "engine_0" / "trace.vcd"
    found = re.search(r"Output (\d+) of miter .* was asserted in frame (\d+)", log)
    if not (found and trace.exists()):
        return Outcome(status, int(cpu_seconds))
    paths = json.loads((folder / job / "model" / "design_aiger.ywa").read_text())["asserts"]
    assertion = re.split(r"\W", paths[int(found[1])][-1])[-1]
    return Outcome(status, int(cpu_seconds), assertion, int(found[2]), trace.replace(folder / "trace.vcd"))


def run(folder: Path) -> Outcome:
    """Raises `ToolError` if a tool fails, as opposed to an assertion."""
    outcome = _run_job(folder, "job")
    if outcome.status == "FAIL" and (folder / "trace.sby").exists():
        traced = _run_job(folder, "trace")
        return replace(traced, status="FAIL", cpu_seconds=outcome.cpu_seconds + traced.cpu_seconds)
    return outcome
