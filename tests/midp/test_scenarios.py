"""Scenario files, steps that cannot be done, and the explorer."""

import pytest

import wkheap_sim
from midlets import COMPRESSED, classes, play
from wkheap_vm.errors import InputError
from wkheap_vm.midp.scenario import read_scenario
from wkheap_vm.midp.steps import in_order

CLEAN = 'version = 1\nseconds = 5\n[[steps]]\nkey = "FIRE"\nhold_ms = 9\n[[steps]]\nwait = 1.5\n'


def read(folder, data):
    path = folder / "s.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_scenario(path)


def meaning(scenario):
    return scenario.seconds, [(step.verb, step.value, step.hold_ms) for step in in_order(scenario.steps)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.upper(),
        'seconds = 5\nsteps = [{key = "fire", hold-ms = 9}, {wait = 1.5}]',
    ],
)
def test_a_scenario_as_users_save_it(tmp_path, text):
    assert meaning(read(tmp_path, text)) == (5, [("key", -5, 9), ("wait", 1500, 80)])


def test_groups_repeat(tmp_path):
    scenario = read(tmp_path, 'steps = [{repeat = 2, steps = [{key = "a", repeat = 2}, {key = "b"}]}]')
    assert "".join(chr(step.value) for step in in_order(scenario.steps)) == "aabaab"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2\nnovelty = 1", "version is 2"),
        ("[[step]]\nkey = 1", "did you mean 'steps'"),
        ("steps = 3", "list of tables"),
        ("seconds = nan", "number of seconds"),
        ("seconds = 0", "above 0"),
        ("steps = [", "not valid TOML"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ('steps = [{wait = 1}, {key = "FIER"}]', 'step 2: unknown key name "FIER"'),
        ('steps = [{steps = [{key = 1, command = "x"}]}]', "step 1.1: it needs exactly one"),
        ('steps = [{key = 1, item = "x"}]', "item does not go with key"),
        ("steps = [{select = 0}]", "whole number from 1"),
        ("steps = [{tap = [1]}]", "a point such as"),
        ("steps = [{drag = [[1, 2], [3, 1001]]}]", "two points or more"),
        (
            'steps = [{wait = "2"}]',
            '"2": use a number of seconds, up to 1,000,000, without quotes',
        ),
        ("steps = [{wait = true}]", "wait is true"),
        ("steps = [{text = 2005-03-01}]", "text in quotes"),
        ("steps = [{dismiss = false}]", "use true"),
        ('steps = [{date = "today"}]', "unquoted"),
        ("steps = [{repeat = 9999, steps = [{repeat = 9999, steps = []}]}]", "more than 1,000,000 steps"),
        ("steps = " + "[{steps = " * 12 + "[]" + "}]" * 12, "nest more than"),
        ("[[http]]\nbody = 'x'", "no url"),
        pytest.param("#" * (5 << 20), "too large", id="large"),
    ],
)
def test_a_bad_scenario_is_refused_in_one_line(tmp_path, text, cause):
    with pytest.raises(InputError) as refusal:
        read(tmp_path, text)
    message = str(refusal.value)
    assert message.startswith(f"{tmp_path / 's.toml'}: ") and cause in message and "\n" not in message


def test_an_empty_file_means_no_input(tmp_path):
    (tmp_path / "empty.toml").touch()
    assert play(tmp_path, "Desk", None, scenario=tmp_path / "empty.toml").lines == ["destroyApp true"]


def test_steps_need_a_midlet(tmp_path):
    with pytest.raises(InputError, match="steps need a MIDlet"):
        wkheap_sim.open_app(classes(), main_class="Hello$Plain", scenario=read(tmp_path, CLEAN).path)


@pytest.mark.parametrize(
    ("steps", "report"),
    [
        (
            '{select = "Fruit"}, {command = "Save", timeout = 2}',
            """step 2 (command = "Save") cannot be done: after 2 s the screen shows the List 'Fruit' """
            "with commands 'Back'; elements 'Fig', 'Lime', 'Plum'",
        ),
        ('{expect = "desk"}, {expect = "Bench"}', 'step 2 (expect = "Bench") cannot be done'),
        ("{select = 11}", "step 1 (select = 11) cannot be done"),
        ('{select = "Order"}, {text = "x", item = 2}', "constraints or its size of 3 refuse the text"),
        ('{select = "Quit"}, {wait = 1}, {key = 1}', "step 3 (key = 1) cannot be done: the MIDlet has ended"),
    ],
)
def test_a_step_that_cannot_be_done_fails_the_run(tmp_path, steps, report):
    result = play(tmp_path, "Desk", steps).result
    assert (result.exit_status, result.status, result.outcome.failure) == (1, "failed", "scenario")
    assert report in result.error_tail


def test_a_step_behind_a_stuck_callback_says_so(tmp_path):
    result = play(tmp_path, "Life", '{command = "Go", repeat = 2}', "wait in callback").result
    assert "still not returned from a callback" in result.error_tail


def test_seconds_cut_a_scenario_short(tmp_path):
    played = play(tmp_path, "Desk", '{select = "Note"}, {wait = 9}, {command = "Back"}', seconds=2)
    assert (played.lines, played.result.status) == (["open Note", "destroyApp true"], "ok")
    assert "the time ran out before step 3" in played.result.error_tail


def test_the_explorer_sees_every_screen_and_never_leaves(tmp_path):
    played = play(tmp_path, "Desk", None, seconds=60)
    opened = {line.split()[1] for line in played.lines if line.startswith("open ")}
    assert opened == {"Order", "Fruit", "Note", "Timed", "Modal", "Ask", "Pad", "Rows", "Long"}
    assert {"Name:", "Size", "Heat", "Day", "item"} <= {line.split()[0] for line in played.lines if line}
    assert (played.lines[-1], played.result.status) == ("destroyApp true", "ok")


def test_a_scenario_may_hand_over_to_the_explorer(tmp_path):
    lines = play(tmp_path, "Board", '{key = "x"}, {explore = 4}, {key = "y"}', "bare").lines
    presses = [line for line in lines if line.startswith("pressed")]
    assert (presses[0], presses[-1]) == ("pressed x 0", "pressed y 0") and len(presses) > 6


def test_the_seed_decides_the_explorers_moves(tmp_path):
    runs = [
        play(tmp_path, "Board", None, seconds=5, **options).result.to_dict()
        for options in ({"seed": 5}, {"seed": 5, "config": COMPRESSED}, {"seed": -5})
    ]
    assert runs[0]["output_sha256"] == runs[1]["output_sha256"] != runs[2]["output_sha256"]
    assert [(run["midlet"], run["seed"]) for run in runs] == [("Board", 5), ("Board", 5), ("Board", -5)]
