"""A run that is `ok` but may not have done its work says so, wherever its figures are shown."""

import pytest

import wkheap_sim
from midlets import FLAT, open_midlet, play
from oracle import compile_java
from wkheap_sim.runs.result import merged_notes
from wkheap_vm.classfile.classpath import CLASS_LIBRARY

FETCH = """
import javax.microedition.io.*;
public class Fetch {
    public static void main(String[] paths) throws Exception {
        for (String path : paths)
            ((HttpConnection) Connector.open("http://h.test/" + path)).getResponseCode();
    }
}
"""
LATE = '{wait = 5}, {command = "Go"}'


def test_a_note_is_shown_once_by_every_command(tmp_path):
    app = open_midlet(tmp_path, "Life", LATE, "idle", seconds=1)
    note = 'The time ran out before step 2 (command = "Go").'
    comparison, sweep = wkheap_sim.compare(app, FLAT), wkheap_sim.sweep(app, "32K,48K")
    assert comparison.comparable and comparison.flat.to_dict()["notes"] == [note]
    for shown in (
        str(comparison.flat),
        str(comparison),
        str(sweep),
    ):
        assert [line for line in shown.splitlines() if note in line] == [note]


def test_a_note_of_some_runs_names_them(tmp_path):
    late, whole = (play(tmp_path, "Life", steps, "idle", seconds=1).result for steps in (LATE, ""))
    assert merged_notes({"a": late, "b": whole, "c": late}) == [f"a; c: {late.notes[0]}"]


@pytest.mark.parametrize(
    ("name", "steps", "said"),
    [
        ("Life", None, "under the explorer: try another seed"),
        ("Life", "{explore = 30}", "under the explorer: try another seed"),
        ("Hello", None, "after 0.0 s, before the explorer's first move"),
        ("Life", '{command = "Go"}', None),
    ],
)
def test_a_midlet_that_ends_itself(tmp_path, name, steps, said):
    result = play(tmp_path, name, steps, "idle").result
    assert not result.outcome.was_stopped
    assert [said in note for note in result.notes] == ([True] if said else [])


@pytest.mark.parametrize(
    ("paths", "notes"),
    [
        ("a b", []),
        ("a", ["No request used the [[http]] table number 3 for 'http://h.test/b'."]),
        ("a b c", ["1 HTTP request matched no [[http]] table and got a 404: GET 'http://h.test/c'."]),
        (
            "a b c c d e f g",
            [
                "6 HTTP requests matched no [[http]] table and got a 404: GET 'http://h.test/c',"
                " GET 'http://h.test/d', GET 'http://h.test/e' and more."
            ],
        ),
    ],
)
def test_requests_and_tables_that_did_not_meet(tmp_path, paths, notes):
    scenario = tmp_path / "s.toml"
    scenario.write_text("".join(f'[[http]]\nurl = "http://h.test/{path}"\nstatus = 404\n' for path in "aab"))
    folder = compile_java({"Fetch.java": FETCH}, class_path=[CLASS_LIBRARY])
    app = wkheap_sim.open_app(folder, main_class="Fetch", args=paths.split(), scenario=scenario)
    assert wkheap_sim.run(app, FLAT).notes == notes


@pytest.mark.parametrize(("pages", "is_idle"), [({}, True), ({"cache_pages": 2, "buffer_pages": 0}, False)])
def test_compare_notes_that_nothing_was_compressed(tmp_path, pages, is_idle):
    config = wkheap_sim.Config(heap_bytes=64 << 10, **pages)
    comparison = wkheap_sim.compare(open_midlet(tmp_path, "Life", "", "idle", seconds=1), config)
    assert (comparison.compressed.outcome.memory.pages_compressed == 0) == is_idle
    assert any("No page was ever compressed" in note for note in comparison.notes) == is_idle
