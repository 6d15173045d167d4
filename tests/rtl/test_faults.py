"""Faults built into the RTL: the run must go wrong, and a bench must fail."""

import io

import pytest
from amaranth import Module, Signal
from amaranth.lib import wiring

import wkheap_sim
from wkheap_hdl import cores
from wkheap_hdl.alb import Alb
from wkheap_hdl.wk import WkCompressor, WkDecompressor
from wkheap_sim.cli import main
from wkheap_sim.rtl import run_benches
from wkheap_vm.config import AlbConfig, CodecConfig


def with_fault(sound_class, fault):
    """`fault(m, outside, inside)` overrides some of the wires between a sound core and its ports."""

    class Faulty(wiring.Component):
        def __init__(self, config):
            self._sound = sound_class(config)
            super().__init__(self._sound.signature)

        def elaborate(self, platform):
            m = Module()
            m.submodules.sound = self._sound
            wiring.connect(m, wiring.flipped(self), self._sound)
            fault(m, self, self._sound)
            return m

    return Faulty


def a_letter_changes(m, outside, inside):
    # A Java string's "e" turns into "a". Pointers are left alone, so the program runs on.
    with m.If((inside.o.p.word[:16] == ord("e")) & (inside.o.p.word[16:] >= ord("a"))):
        m.d.comb += outside.o.p.word.eq(inside.o.p.word ^ 4)


def a_bit_flips(m, outside, inside):
    m.d.comb += outside.o.p.data.eq(inside.o.p.data ^ 1 << 30)


def the_address_is_off(m, outside, inside):
    m.d.comb += outside.o.p.entry.eq(inside.o.p.entry ^ 1 << 9)


def it_never_ends(m, outside, inside):
    m.d.comb += outside.o.valid.eq(inside.o.valid & ~inside.o.p.last)


def it_ignores_back_pressure(m, outside, inside):
    m.d.comb += inside.o.ready.eq(1)


def the_error_is_lost(m, outside, inside):
    m.d.comb += outside.o.p.error.eq(0)


def the_mask_is_ignored(m, outside, inside):
    m.d.comb += inside.i.p.live.eq(1)


def it_is_slow(m, outside, inside):
    awake = Signal()
    m.d.sync += awake.eq(outside.i.valid)
    m.d.comb += [inside.i.valid.eq(outside.i.valid & awake), outside.i.ready.eq(inside.i.ready & awake)]


def a_bit_survives_the_reset(m, outside, inside):
    in_page = Signal(reset_less=True)
    started = Signal()
    with m.If(outside.i.valid & outside.i.ready):
        m.d.sync += [in_page.eq(1), started.eq(1)]
    with m.If(outside.o.valid & outside.o.ready & outside.o.p.last):
        m.d.sync += in_page.eq(0)
    m.d.comb += inside.i.p.word.eq(outside.i.p.word ^ (in_page & ~started))


def invalidation_is_lost(m, outside, inside):
    m.d.comb += inside.i.p.op.eq(outside.i.p.op | (outside.i.p.op == 2))


@pytest.fixture
def inject(monkeypatch, tmp_path):
    monkeypatch.setenv("WKHEAP_CACHE", str(tmp_path / "cache"))

    def call(sound_class, fault):
        faulty = with_fault(sound_class, fault)
        if sound_class is Alb:
            monkeypatch.setattr(cores, "Alb", faulty)
        else:
            engines = tuple(faulty if each is sound_class else each for each in cores.ENGINES["wk"])
            monkeypatch.setitem(cores.ENGINES, "wk", engines)

    return call


def output_of(**options):
    stdout = io.BytesIO()
    status = wkheap_sim.run("inventory", stdout=stdout, **options).status
    return status, stdout.getvalue()


def test_the_program_prints_the_words_that_the_decompressor_spoilt(inject, quick_to_build):
    inject(WkDecompressor, a_letter_changes)
    assert output_of(simulator=quick_to_build) != output_of()


@pytest.mark.parametrize(
    ("sound_class", "fault", "complaint"),
    [
        (WkCompressor, a_bit_flips, "corrupt"),
        (Alb, the_address_is_off, "corrupt"),
        (WkCompressor, it_never_ends, "no answer within"),
        (WkDecompressor, it_never_ends, "no answer within"),
    ],
)
def test_a_fault_stops_the_run_and_leaves_its_waveform(
    inject, quick_to_build, tmp_path, sound_class, fault, complaint
):
    inject(sound_class, fault)
    with pytest.raises(wkheap_sim.SimulationError, match=complaint):
        output_of(simulator=quick_to_build, waves=tmp_path / "fault.vcd")
    assert "$enddefinitions" in (tmp_path / "fault.vcd").read_text()


@pytest.mark.parametrize(
    ("sound_class", "fault", "catcher"),
    [
        (WkCompressor, the_mask_is_ignored, "compressor_bits_and_cycles"),
        (WkCompressor, it_is_slow, "compressor_bits_and_cycles"),
        (WkCompressor, it_ignores_back_pressure, "compressor_stalls"),
        (WkCompressor, a_bit_survives_the_reset, "engine_resets"),
        (WkDecompressor, it_ignores_back_pressure, "decompressor_stalls"),
        (WkDecompressor, the_error_is_lost, "malformed_blocks"),
        (Alb, invalidation_is_lost, "alb_answers_and_cycles"),
        (Alb, it_ignores_back_pressure, "alb_stalls_and_resets"),
    ],
)
def test_each_bench_catches_its_kind_of_fault(inject, quick_to_build, sound_class, fault, catcher):
    inject(sound_class, fault)
    verdicts = run_benches(CodecConfig("wk", 64), AlbConfig(), simulator=quick_to_build, effort=3)
    (verdict,) = (each for each in verdicts if each.name == catcher)
    assert not verdict.passed and verdict.detail.startswith("seed 1, cycle ")


def test_a_failed_bench_fails_sim(inject, quick_to_build, tmp_path, capsys):
    inject(WkDecompressor, the_error_is_lost)
    assert main(["sim", "--simulator", quick_to_build, "--out", str(tmp_path)]) == 1
    assert "FAILED  bench malformed_blocks" in capsys.readouterr().out
    assert (tmp_path / "benches.vcd").stat().st_size
