"""How a MIDlet starts and ends, and that a broken run never passes for a right one."""

import dataclasses

import pytest

import wkheap_sim
from midlets import FLAT, classes, open_midlet, play

SLOW = dataclasses.replace(FLAT, clock_mhz=2)
"""Spinning for a virtual second is cheap at this clock."""

GO = '{command = "Go"}'


@pytest.mark.parametrize(
    ("case", "steps", "expected"),
    [
        ("idle", "", "startApp, destroyApp true"),
        ("refuse", "", "startApp, destroyApp true"),
        ("idle", GO, "startApp"),
        ("idle", "{pause = 1}", "startApp, pauseApp, startApp, destroyApp true"),
        ("not yet", "", "startApp, startApp, destroyApp true"),
        ("pause itself", "", "startApp, shown false, startApp, destroyApp true"),
        ("services", "", "startApp, false 1 0, no handler, no second MIDlet, destroyApp true"),
    ],
)
def test_life_cycle(tmp_path, case, steps, expected):
    played = play(tmp_path, "Life", steps, case)
    assert (", ".join(played.lines), played.result.error_tail, played.result.status) == (expected, "", "ok")
    assert played.result.to_dict()["stopped"] == ("destroyApp" in expected)


def virtual_seconds(result):
    return (result.outcome.bytecode_cycles + result.outcome.idle_cycles) / result.config.clock_mhz / 1e6


@pytest.mark.parametrize(("seconds", "expected"), [(None, 30), (2.5, 2.5)])
def test_the_run_lasts_as_long_as_asked(tmp_path, seconds, expected):
    result = play(tmp_path, "Life", "", "idle", seconds=seconds).result
    assert virtual_seconds(result) == pytest.approx(expected, abs=0.01)
    assert result.to_dict()["seconds"] == expected


@pytest.mark.parametrize("case", ["repaint in paint", "loop in startApp"])
def test_an_endless_animation_gets_input_and_fifty_frames_a_second(tmp_path, case):
    *lines, frames = play(tmp_path, "Life", '{key = "1"}', case, seconds=2).lines
    assert lines == ["startApp", "key 49", "destroyApp true"]
    assert 98 <= int(frames) <= 106


def test_yielding_in_a_loop_is_mostly_idle(tmp_path):
    outcome = play(tmp_path, "Life", "", "yield", seconds=0.5).result.outcome
    assert outcome.idle_cycles > 10 * outcome.bytecode_cycles


@pytest.mark.parametrize(
    ("case", "steps", "where"),
    [
        ("spin in callback", GO, "a callback"),
        ("wait in callback", GO, "a callback"),
        ("sleep in destroyApp", "", "destroyApp"),
    ],
)
def test_a_stuck_midlet_is_ended(tmp_path, case, steps, where):
    played = play(tmp_path, "Life", steps, case, SLOW, seconds=1)
    assert played.lines[-1] == "destroyApp true"
    assert f"has not returned from {where}" in played.result.error_tail
    assert [f"has not returned from {where}" in note for note in played.result.notes] == [True]
    assert virtual_seconds(played.result) < 7.1


@pytest.mark.parametrize(("args", "expected"), [((), b""), (("tick",), b"0\n1\n2\n")])
def test_seconds_bound_a_plain_program(tmp_path, args, expected):
    app = wkheap_sim.open_app(classes(), main_class="Hello$Plain", args=args, seconds=2.5)
    with (tmp_path / "out").open("wb") as stdout:
        result = wkheap_sim.run(app, SLOW, stdout=stdout)
    assert ((tmp_path / "out").read_bytes(), result.exit_status) == (expected, 0)
    assert virtual_seconds(result) == pytest.approx(2.5, abs=0.06)
    assert result.to_dict()["stopped"] and "stopped after 2.5 s" in result.error_tail


@pytest.mark.parametrize(
    ("case", "failure", "expected"),
    [
        ("throw in constructor", "IllegalStateException", ""),
        ("throw in startApp", "IllegalStateException", "startApp, destroyApp true"),
        ("throw and hang", "IllegalStateException", "startApp, destroyApp true"),
        ("throw in pauseApp", "IllegalStateException", "startApp, pauseApp, destroyApp true"),
        ("never", "MIDletStateChangeException", "startApp, startApp, startApp, destroyApp true"),
        ("exit", "SecurityException", "startApp, destroyApp true"),
        ("lack in startApp", "NoClassDefFoundError", "startApp"),
        ("hoard in thread", "OutOfMemoryError", "startApp"),
    ],
)
def test_an_exception_that_ends_the_midlet(tmp_path, case, failure, expected):
    result, lines, _ = play(tmp_path, "Life", "{pause = 1}" if "pause" in case else "", case)
    assert result.outcome.failure.endswith(f".{failure}") and failure in result.error_tail
    assert result.status == ("out_of_memory" if failure == "OutOfMemoryError" else "failed")
    assert (result.exit_status, ", ".join(lines)) == (1, expected)


@pytest.mark.parametrize(
    ("case", "name"),
    [("throw in destroyApp", "IllegalStateException"), ("throw and end", "ArithmeticException")],
)
def test_an_exception_at_the_end_is_only_noted(tmp_path, case, name):
    result = play(tmp_path, "Life", "", case).result
    assert result.status == "ok" and [name in note for note in result.notes] == [True]


def test_a_swallowed_out_of_memory_error_gives_no_ratios(tmp_path):
    app = open_midlet(tmp_path, "Life", "", "swallow", seconds=1)
    tight, roomy = (wkheap_sim.compare(app, wkheap_sim.Config(heap_bytes=kib << 10)) for kib in (32, 128))
    assert tight.same_output and tight.flat.exit_status == 0
    assert tight.flat.status == "out_of_memory" and tight.ratios()["time_efficiency"] is None
    assert "caught an OutOfMemoryError" in tight.notes[0]
    assert roomy.comparable


@pytest.mark.parametrize(("case", "digests"), [("idle", 1), ("show the heap", 2), ("draw the heap", 2)])
def test_the_digest_covers_text_and_pixels(tmp_path, case, digests):
    configs = (dataclasses.replace(FLAT, heap_bytes=kib << 10) for kib in (32, 64))
    runs = [play(tmp_path, "Life", "", case, config, seconds=1) for config in configs]
    assert runs[0].lines == runs[1].lines
    assert len({run.result.output_sha256 for run in runs}) == digests
