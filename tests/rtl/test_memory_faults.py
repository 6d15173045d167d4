"""Faults built into the memory core: the lockstep must fail, and so must a Java run."""

import re
from dataclasses import replace

import pytest
from amaranth import Mux, Signal

import wkheap_sim
from faulty import with_fault
from wkheap_hdl.codecs import wk
from wkheap_hdl.controller import core
from wkheap_sim.benches.memory import SMALL_MEMORY, run_lockstep
from wkheap_sim.cli import main
from wkheap_sim.cosim.memory.checker import open_checker
from wkheap_vm.controller.codes import MASKS, Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller

BUILD = replace(SMALL_MEMORY, codec="wk")
SPARE_REGISTER = MASKS - 1


def byte_enables_are_ignored(m, outside, inside):
    m.d.comb += inside.mem.sel.eq(0xF)


def a_burst_is_served_as_single_words(m, outside, inside):
    m.d.comb += inside.mem.cti.eq(0)


def a_write_is_refused_and_made(m, outside, inside):
    with m.If(outside.mem.we):
        m.d.comb += [outside.mem.err.eq(inside.mem.ack), outside.mem.ack.eq(0)]


def a_read_is_never_answered(m, outside, inside):
    m.d.comb += outside.mem.ack.eq(inside.mem.ack & outside.mem.we)


def the_last_bank_is_always_on(m, outside, inside):
    m.d.comb += outside.bank_power[-2].eq(1)


def a_bank_is_on_while_nobody_looks(m, outside, inside):
    m.d.comb += outside.bank_power[8].eq(inside.bank_power[8] | ~inside.busy & ~outside.mem.stb)


def a_bank_loses_power_between_two_ticks(m, outside, inside):
    """No count can tell. Only the bank's lost contents do."""
    was_asked = Signal()
    m.d.sync += was_asked.eq(outside.mem.stb)
    m.d.comb += outside.bank_power[0].eq(inside.bank_power[0] & ~(outside.mem.stb & ~was_asked))


def it_seems_quiet_during_a_job(m, outside, inside):
    m.d.comb += outside.busy.eq(0)


def the_interrupt_is_upside_down(m, outside, inside):
    m.d.comb += outside.irq.eq(~inside.irq)


def a_counter_is_off(m, outside, inside):
    m.d.comb += outside.wb.dat_r.eq(inside.wb.dat_r + (outside.wb.adr == Register.ALB_HITS))


def a_bit_survives_the_reset(m, outside, inside):
    has_written, written_since = Signal(reset_less=True), Signal()
    with m.If(outside.mem.ack & outside.mem.we):
        m.d.sync += [has_written.eq(1), written_since.eq(1)]
    m.d.comb += outside.mem.dat_r.eq(inside.mem.dat_r | has_written & ~written_since)


FAULTS = {
    byte_enables_are_ignored: r"read of word .*: the word is 0x\w{8} on the RTL and 0x\w{8} on the model",
    a_burst_is_served_as_single_words: "the stall is",
    a_write_is_refused_and_made: "write of word .*: mem_err is 1 on the RTL and 0 on the model",
    a_read_is_never_answered: "no answer within",
    the_last_bank_is_always_on: "bank_power is",
    a_bank_is_on_while_nobody_looks: "the sum of the powered banks is",
    a_bank_loses_power_between_two_ticks: "the (word|stall) is",
    it_seems_quiet_during_a_job: "the stall is|powered banks",
    the_interrupt_is_upside_down: "irq is",
    a_counter_is_off: "read of register ALB_HITS",
    a_bit_survives_the_reset: "the word is",
}


def any_fault(m, outside, inside):
    """One build has them all. A write to a register that is not in use chooses."""
    choice = Signal(8, reset_less=True)
    is_chosen = outside.wb.ack & outside.wb.we & (outside.wb.adr == SPARE_REGISTER)
    m.d.sync += choice.eq(Mux(is_chosen, outside.wb.dat_w, choice))
    for number, fault in enumerate(FAULTS, 1):
        with m.If(choice == number):
            fault(m, outside, inside)


@pytest.fixture(scope="module")
def cache_of_faulty_builds(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


ON_AMARANTH_TOO = (
    a_burst_is_served_as_single_words,
    a_bank_is_on_while_nobody_looks,
    a_bank_loses_power_between_two_ticks,
)


@pytest.mark.parametrize(
    ("simulator", "fault"),
    [*(("icarus", each) for each in FAULTS), *(("amaranth", each) for each in ON_AMARANTH_TOO)],
    indirect=["simulator"],
)
def test_the_lockstep_names_each_fault(monkeypatch, cache_of_faulty_builds, simulator, fault):
    monkeypatch.setenv("WKHEAP_CACHE", str(cache_of_faulty_builds))
    monkeypatch.setattr(core, "MemoryController", with_fault(core.MemoryController, any_fault))
    config = ControllerConfig.of(BUILD)
    with pytest.raises(wkheap_sim.SimulationError) as error, open_checker(BUILD, simulator) as checker:
        chooser = Controller(config)
        chooser.watcher = checker
        chooser.write_register(SPARE_REGISTER, list(FAULTS).index(fault) + 1)
        checker.reset(0, 0, 0, 0)
        run_lockstep(checker, config, 5, 600)
    assert re.search(FAULTS[fault], str(error.value))
    assert re.match(r"the RTL differs from its model at transfer [\d,]+, .*, cycle [\d,]+ ", str(error.value))


def a_letter_changes(m, outside, inside):
    # A Java string's "e" turns into "a". Pointers are left alone, so the program would run on.
    with m.If((inside.o.p.word[:16] == ord("e")) & (inside.o.p.word[16:] >= ord("a"))):
        m.d.comb += outside.o.p.word.eq(inside.o.p.word ^ 4)


def test_a_spoilt_word_ends_a_java_run_with_70_and_leaves_its_waveform(
    monkeypatch, quick_to_build, tmp_path, capsys
):
    monkeypatch.setenv("WKHEAP_CACHE", str(tmp_path / "cache"))
    faulty = with_fault(wk.ENGINES.decompressor, a_letter_changes)
    monkeypatch.setattr(wk, "ENGINES", wk.ENGINES._replace(decompressor=faulty))
    keys = "--codec wk --set layout=kvm --set cache_pages=1"
    options = f"{keys} --simulator {quick_to_build} --wave-cycles 500 --waves".split()
    assert main(["run", "inventory", *options, str(tmp_path / "fault.vcd")]) == 70
    said = capsys.readouterr().err.splitlines()[-1]
    assert re.search(r"the word is 0x\w{4}0061 on the RTL and 0x\w{4}0065 on the model$", said)
    assert "$enddefinitions" in (tmp_path / "fault.vcd").read_text()
