"""A MIDlet goes on after an exception of its own, and never after one that a phone would not have thrown."""

import dataclasses

import pytest

from midlets import FLAT, MOVING, play
from wkheap_sim.experiments.compare.result import Comparison
from wkheap_vm.midp import survival

TOUR = """{key = "1"}, {tap = [5, 5]}, {command = "Next"}, {text = "Ann", item = "Name"},
    {command = "Clear"}, {command = "Done"}"""
SAID = "record 1, second task, released, command Next, command Expire, command Done, destroyApp true"
CALLBACKS = [
    *("paint", "showNotify", "hideNotify", "sizeChanged", "keyPressed", "pointerReleased", "commandAction"),
    *("callSerially", "alert", "itemStateChanged", "item command", "item minimum", "item preferred"),
    *("item paint", "item sizeChanged", "item showNotify", "item traverseOut"),
    *("recordAdded", "playerUpdate", "thread", "timer"),
]


def tour(folder, case, config=FLAT):
    return play(folder, "Clumsy", TOUR, case, config)


@pytest.mark.parametrize("place", CALLBACKS)
def test_the_midlet_goes_on(tmp_path, place):
    played = tour(tmp_path, place)
    assert (", ".join(played.lines), played.result.status, played.result.exit_status) == (SAID, "ok", 0)
    (note,) = played.result.notes
    assert f"went on after an uncaught java.lang.IllegalStateException: {place} at Clumsy.trip(" in note
    assert played.result.error_tail.count(f"IllegalStateException: {place}\n\tat Clumsy.trip(") == 1


def test_all_at_once_while_objects_move(tmp_path):
    played = tour(tmp_path, "everywhere", MOVING)
    assert (", ".join(played.lines), played.result.status) == (SAID, "ok")


@pytest.mark.parametrize(
    ("kind", "classes"),
    [
        ("stack", ["StackOverflowError"]),
        ("circle", ["RuntimeException"]),
        ("initialiser", ["ExceptionInInitializerError", "NoClassDefFoundError"]),
    ],
)
def test_errors_that_a_phone_would_throw_too(tmp_path, kind, classes):
    result = tour(tmp_path, f"item minimum:{kind}", dataclasses.replace(FLAT, max_stack_frames=100)).result
    assert result.status == "ok"
    assert [name in note for name, note in zip(classes, result.notes, strict=True)] == [True] * len(classes)


@pytest.mark.parametrize("place", ["paint", "keyPressed", "playerUpdate", "thread", "timer"])
@pytest.mark.parametrize(
    ("kind", "failure", "status"),
    [
        ("linkage", "java.lang.NoClassDefFoundError", "failed"),
        ("lacking", "wkheap.Lacking", "failed"),
        ("wrapped", "java.lang.RuntimeException", "failed"),
        ("memory", "java.lang.OutOfMemoryError", "out_of_memory"),
    ],
)
def test_a_gap_or_a_full_heap_ends_the_run(tmp_path, place, kind, failure, status):
    played = tour(tmp_path, f"{place}:{kind}")
    result = played.result
    assert (result.outcome.failure, result.status, result.exit_status) == (failure, status, 1)
    assert "destroyApp true" not in played.lines and "goes on" not in result.error_tail


GAPS = ["class", "scheme", "encoding", "sound", "image", "link", "zone"]


@pytest.mark.parametrize(
    "case",
    [
        *(f"{gap}:{way}" for gap in GAPS for way in ("cause", "replaced")),
        *(
            "class:message",
            "scheme:text",
            "zone:text",
            "encoding:initialiser",
            "sound:twice",
            "image:as it is",
        ),
    ],
)
def test_a_gap_that_is_passed_on_ends_the_run(tmp_path, case):
    config = MOVING if case.startswith("class") else FLAT
    result = play(tmp_path, "Prober", "{wait = 100}", case, config).result
    assert (result.status, result.exit_status, len(result.outcome.lacking)) == ("failed", 1, 1)


@pytest.mark.parametrize(
    "case",
    [
        *(f"{gap}:copes" for gap in GAPS),
        *("class:falls through", "class:bad fallback", "image:then damaged", "property:replaced"),
    ],
)
def test_an_exception_of_its_own_after_a_gap_is_survived(tmp_path, case):
    result = play(tmp_path, "Prober", "{wait = 100}", case).result
    assert (result.status, len(result.thread_failures), len(result.outcome.lacking)) == ("ok", 1, 1)


@pytest.mark.parametrize(("case", "lost"), [("frames", 0), ("threads", 100)])
def test_an_exception_in_every_frame_is_logged_once_and_counted(tmp_path, case, lost):
    result = play(tmp_path, "Clumsy", "", case, seconds=3).result
    (note,) = result.notes
    assert 148 <= int(note.split()[-2]) <= 156
    assert result.error_tail.count("IllegalStateException") == 1
    assert result.thread_failures == ["java.lang.IllegalStateException"] * lost


def test_kinds_past_the_limit_share_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(survival, "MAX_REPORTED", 1)
    result = tour(tmp_path, "item minimum:initialiser").result
    assert len(result.notes) == 2 and "other uncaught exceptions, " in result.notes[1]
    assert "NoClassDefFoundError" not in result.error_tail


def test_runs_that_survived_different_exceptions_get_no_ratios(tmp_path):
    def run(memory, kib):
        config = dataclasses.replace(FLAT, memory=memory, heap_bytes=kib << 10)
        return tour(tmp_path, "keyPressed:by heap", config).result

    flat = run("flat", 48)
    assert Comparison(flat, run("compressed", 48), None).comparable
    assert not Comparison(flat, run("flat", 32), None).comparable
