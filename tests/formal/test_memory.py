"""The memory's smallest proof, and that each of its three claims can fail."""

from dataclasses import replace
from importlib.util import find_spec

import pytest
import pywellen
from amaranth import Const

from needs import need
from wkheap_hdl.store.core import Store
from wkheap_sim.flows.formal import bugs, exhaustive, signals
from wkheap_sim.flows.formal.circuit import Circuit
from wkheap_sim.flows.formal.proofs import MEMORY, all_proofs
from wkheap_sim.flows.formal.tables import proof_table
from wkheap_sim.flows.formal.verdicts import judge
from wkheap_sim.support.generated import is_own

PROOFS = {proof.name: proof for proof in all_proofs() if proof.subject == MEMORY}
SMALLEST = PROOFS["memory-bytes"]

HASTY_STORE = bugs.Bug(
    "the store does not wait for a bank to wake",
    "memory",
    "bank_is_awake",
    miswired=(Store, "banks_ready", lambda store: Const(1)),
)


@pytest.fixture
def tools():
    need(find_spec("pyosys"), "pyosys")


def last_values(trace, *names):
    waves = pywellen.Waveform(str(trace))
    return [[value for _, value in waves[f"harness.{name}"].signal][-1] for name in names]


def test_the_memory_holds_and_a_write_to_the_wrong_byte_is_read_back(tools, tmp_path):
    (verdict,) = judge([SMALLEST], tmp_path, tasks=["proof", "bug"], jobs=1)
    assert not verdict.complaints
    assert "states, longest wait" in str(proof_table([verdict]))
    assert is_own(verdict.folder / "proof" / exhaustive.JOB)
    bug = verdict.outcomes["bug"]
    assert (bug.failed, last_values(bug.trace, "ack", "we")) == ("last_write_is_read", [1, 0])


def test_a_core_that_uses_a_waking_bank_fails_its_proof(tools, tmp_path, monkeypatch):
    monkeypatch.setattr(exhaustive, "core_text", lambda *core: bugs.core_text(*core[:2], HASTY_STORE))
    (verdict,) = judge([SMALLEST], tmp_path, tasks=["proof"])
    (complaint,) = verdict.complaints
    assert "bank_is_awake fails in cycle" in complaint and complaint.endswith("trace.vcd")


def test_a_request_that_is_never_answered_is_found(tools, tmp_path):
    quicker = {**SMALLEST.parameters, "BYTE_ENABLES": 0, "LONG_PAGES": 0}
    (verdict,) = judge(
        [replace(SMALLEST, bug=bugs.ENDLESS_MISS, parameters=quicker)], tmp_path, tasks=["bug"]
    )
    bug = verdict.outcomes["bug"]
    assert (bug.failed, last_values(bug.trace, "waiting", "we", "page")) == (exhaustive.IN_TIME, [1, 1, 1])


def test_every_assertion_has_a_bug_and_every_event_a_cover():
    assert {proof.bug.breaks for proof in PROOFS.values()} == {*exhaustive.ASSERTIONS, exhaustive.IN_TIME}
    assert {event for proof in PROOFS.values() for event in proof.events} == set(signals.EVENTS)


def test_an_assertion_whose_wire_is_gone_is_an_error():
    with pytest.raises(signals.StaleNameError, match=r"no wire \*breaks_bank_is_awake"):
        signals.literal_of(Circuit(0, []), "*breaks_bank_is_awake")
