"""Faults built into the engines and the ALB: a bench must fail."""

import pytest
from amaranth import Mux, Signal

import wkheap_sim
from faulty import with_fault
from wkheap_hdl.alb import Alb, AlbOp
from wkheap_hdl.codecs import wk
from wkheap_hdl.codecs.wk import WkCompressor, WkDecompressor
from wkheap_hdl.export import cores
from wkheap_hdl.lib.pipeline import Stage
from wkheap_sim.benches.lockstep import run_bench
from wkheap_sim.cli import main
from wkheap_sim.cosim.engines.embedded import open_embedded
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.engines.pages import open_engines
from wkheap_sim.support.generated import is_own
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig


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


def valid_waits_for_ready(m, outside, inside):
    m.d.comb += outside.o.valid.eq(inside.o.valid & outside.o.ready)


def the_walk_waits_for_ready(m, outside, inside):
    m.d.comb += outside.table_address.valid.eq(inside.table_address.valid & outside.table_address.ready)


def it_tires_of_waiting(m, outside, inside):
    waited = Signal(8)
    m.d.sync += waited.eq(Mux(outside.o.valid & ~outside.o.ready, waited + 1, 0))
    m.d.comb += inside.o.ready.eq(outside.o.ready | waited.all())


def it_rests_between_pages(m, outside, inside):
    resting = Signal()
    m.d.sync += resting.eq(outside.o.valid & outside.o.ready & outside.o.p.last)
    m.d.comb += [inside.i.valid.eq(outside.i.valid & ~resting), outside.i.ready.eq(inside.i.ready & ~resting)]


def the_next_page_is_late(m, outside, inside):
    rest = Signal()
    m.d.sync += rest.eq(outside.o.valid & outside.o.ready & outside.o.p.last)
    m.d.comb += [outside.o.valid.eq(inside.o.valid & ~rest), inside.o.ready.eq(outside.o.ready & ~rest)]


def it_rests_after_a_single_beat(m, outside, inside):
    in_block, resting = Signal(), Signal(32)
    taken = outside.i.valid & outside.i.ready
    with m.If(taken):
        m.d.sync += in_block.eq(~outside.i.p.last)
    m.d.sync += resting.eq(
        Mux(taken & outside.i.p.last & ~in_block & (inside.i.p.data != 0), -1, resting >> 1)
    )
    with m.If(resting[0]):
        m.d.comb += [inside.i.valid.eq(0), outside.i.ready.eq(0)]


def the_error_comes_with_other_words(m, outside, inside):
    m.d.comb += outside.o.p.error.eq(inside.o.p.error | ~inside.o.p.last)


def a_bad_page_has_a_word_too_many(m, outside, inside):
    repeated = Signal()
    with m.If(inside.o.p.error & ~repeated):
        m.d.comb += [outside.o.p.eq(0), inside.o.ready.eq(0)]
    with m.If(outside.o.valid & outside.o.ready):
        m.d.sync += repeated.eq(inside.o.p.error & ~repeated)


def draining(m, outside, inside, **options):
    """High from the verdict on an overlong block until its last beat."""
    in_block = Signal()
    flag = Signal(**options)
    with m.If(inside.o.valid & inside.o.p.error & in_block):
        m.d.sync += flag.eq(1)
    with m.If(outside.i.valid & outside.i.ready):
        m.d.sync += in_block.eq(~outside.i.p.last)
        with m.If(outside.i.p.last):
            m.d.sync += flag.eq(0)
    return flag


def the_drain_is_slow(m, outside, inside):
    odd = Signal()
    m.d.sync += odd.eq(~odd)
    with m.If(draining(m, outside, inside) & odd):
        m.d.comb += [inside.i.valid.eq(0), outside.i.ready.eq(0)]


def the_drain_survives_the_reset(m, outside, inside):
    with m.If(draining(m, outside, inside, reset_less=True) & ~draining(m, outside, inside)):
        m.d.comb += [inside.i.valid.eq(0), outside.i.ready.eq(1)]


def a_truncation_survives_the_reset(m, outside, inside):
    in_block = Signal()
    short = Signal()
    stale = Signal(reset_less=True)
    with m.If(outside.o.valid & outside.o.ready & outside.o.p.last):
        m.d.sync += [short.eq(0), stale.eq(0)]
    with m.If(outside.i.valid & outside.i.ready):
        m.d.sync += in_block.eq(~outside.i.p.last)
        with m.If(~in_block & (outside.i.p.unused_bytes == 7)):
            m.d.sync += [short.eq(1), stale.eq(1)]
    m.d.comb += outside.o.p.error.eq(inside.o.p.error | inside.o.p.last & stale & ~short)


def hit_is_wrong_after(op):
    def fault(m, outside, inside):
        wrong = Signal()
        with m.If(outside.i.valid & outside.i.ready):
            m.d.sync += wrong.eq(outside.i.p.op == op)
        m.d.comb += outside.o.p.hit.eq(inside.o.p.hit ^ wrong)

    fault.__name__ = f"hit_is_wrong_after_{op.name}"
    return fault


def operation_3_does(op):
    def fault(m, outside, inside):
        m.d.comb += inside.i.p.op.eq(Mux(outside.i.p.op == 3, op, outside.i.p.op))

    fault.__name__ = f"operation_3_does_{op.name}"
    return fault


def it_takes_every_other_cycle(m, outside, inside):
    with m.If(inside.o.valid):
        m.d.comb += [inside.i.valid.eq(0), outside.i.ready.eq(0)]


def a_counter_survives_the_reset(m, outside, inside):
    most = Signal(32, reset_less=True)
    m.d.comb += outside.misses.eq(Mux(inside.misses == 0, most, inside.misses))
    m.d.sync += most.eq(outside.misses)


def an_update_is_slow(m, outside, inside):
    awake = Signal()
    m.d.sync += awake.eq(outside.i.valid & ~awake)
    with m.If((outside.i.p.op != AlbOp.LOOKUP) & ~awake):
        m.d.comb += [inside.i.valid.eq(0), outside.i.ready.eq(0)]


@pytest.fixture
def inject(monkeypatch, tmp_path):
    monkeypatch.setenv("WKHEAP_CACHE", str(tmp_path / "cache"))

    def call(sound_class, fault):
        faulty = with_fault(sound_class, fault)
        if sound_class is Alb:
            monkeypatch.setattr(cores, "Alb", faulty)
        else:
            engines = (faulty if each is sound_class else each for each in wk.ENGINES)
            monkeypatch.setattr(wk, "ENGINES", wk.ENGINES._make(engines))

    return call


@pytest.mark.parametrize("sound_class", [WkCompressor, WkDecompressor])
def test_an_engine_that_hangs_on_a_page_is_an_error(inject, quick_to_build, sound_class):
    inject(sound_class, it_never_ends)
    with (
        pytest.raises(wkheap_sim.SimulationError, match="no answer within"),
        open_engines(CodecConfig("wk", 64), quick_to_build) as rtl,
    ):
        rtl.decompress(rtl.compress(bytes(range(64))))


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
        (WkCompressor, valid_waits_for_ready, "compressor_stalls"),
        (WkDecompressor, valid_waits_for_ready, "decompressor_stalls"),
        (Alb, valid_waits_for_ready, "alb_stalls_and_resets"),
        (Alb, the_walk_waits_for_ready, "alb_stalls_and_resets"),
        (WkDecompressor, it_tires_of_waiting, "decompressor_stalls"),
        (WkCompressor, it_rests_between_pages, "engines_back_to_back"),
        (WkDecompressor, the_next_page_is_late, "engines_back_to_back"),
        (WkDecompressor, it_rests_after_a_single_beat, "engines_back_to_back"),
        (WkDecompressor, the_error_comes_with_other_words, "decompressor_bits_and_cycles"),
        (WkDecompressor, a_bad_page_has_a_word_too_many, "malformed_blocks"),
        (WkDecompressor, the_drain_is_slow, "malformed_blocks"),
        (WkDecompressor, the_drain_survives_the_reset, "resets_in_bad_blocks"),
        (WkDecompressor, a_truncation_survives_the_reset, "resets_in_bad_blocks"),
        (Alb, hit_is_wrong_after(AlbOp.FILL), "alb_answers_and_cycles"),
        (Alb, hit_is_wrong_after(AlbOp.INVALIDATE), "alb_answers_and_cycles"),
        *((Alb, operation_3_does(op), "alb_answers_and_cycles") for op in AlbOp),
        (Alb, an_update_is_slow, "alb_answers_and_cycles"),
        (Alb, it_takes_every_other_cycle, "alb_answers_and_cycles"),
        (Alb, a_counter_survives_the_reset, "alb_stalls_and_resets"),
    ],
)
def test_each_bench_catches_its_kind_of_fault(inject, sound_class, fault, catcher):
    inject(sound_class, fault)
    # Amaranth's simulator needs no export. test_benches.py shows that sound cores of this size pass.
    job = Job(CodecConfig("wk", 64), AlbConfig(), "amaranth", effort=3)
    with open_embedded(job) as pins, pytest.raises(wkheap_sim.SimulationError, match=r"^seed 1, cycle "):
        pins.call(lambda: run_bench(catcher, pins, job))


def test_a_dictionary_that_outlasts_its_page_is_caught_in_the_decompressor_too(monkeypatch):
    monkeypatch.setattr(Stage, "ends_page", 0)
    job = Job(CodecConfig("wk-4x4", 64), AlbConfig(), "amaranth", effort=3)
    with open_embedded(job) as pins, pytest.raises(wkheap_sim.SimulationError, match="on the model"):
        pins.call(lambda: run_bench("unusual_blocks", pins, job))


def test_a_failed_bench_fails_sim(inject, quick_to_build, tmp_path, capsys):
    inject(WkDecompressor, the_error_is_lost)
    assert main(["sim", "--codec", "wk", "--simulator", quick_to_build, "--out", str(tmp_path)]) == 1
    assert "FAILED  wk: bench malformed_blocks" in capsys.readouterr().out
    assert (tmp_path / "benches.vcd").stat().st_size and is_own(tmp_path / "benches.vcd")
