"""Keys of release 0.1 that the hardware made meaningless: naming one still works, and changes nothing."""

import json
from pathlib import Path

import pytest

import wkheap_sim as wk
from wkheap_sim.cli import main
from wkheap_vm.config import retired

SAMPLES = Path(__file__).with_name("samples")
each_key = pytest.mark.parametrize("key", retired.KEYS)


def notices(text, key):
    return text.count(f"{key} no longer has any effect")


@each_key
def test_python_and_a_file_give_the_same_machine_with_one_notice_each(key, tmp_path, caplog):
    (tmp_path / "old.toml").write_text(f"{key} = 500\nbytecode_cycles = 5")
    configs = wk.Config(**{key: 500}, bytecode_cycles=5), wk.read_config(tmp_path / "old.toml")
    assert set(configs) == {wk.Config(bytecode_cycles=5)} and notices(caplog.text, key) == 2
    assert getattr(configs[0], key) == 0


def test_set_leaves_the_result_as_it_is(capsys):
    said = []
    for options in ([], ["--set", "Miss-Cycles=900"]):
        assert main(["run", "inventory", "--json", "-", *options]) == 0
        said.append(capsys.readouterr())
    assert said[0].out == said[1].out and [notices(each.err, "miss_cycles") for each in said] == [0, 1]


def test_an_axis_adds_no_points(tmp_path, capsys):
    options = ["--memory", "flat", "--set", "block_cycles=1,2", "--set", "allocate_cycles=1,2", "--jobs", "1"]
    assert main(["sweep", "inventory", *options, "--out", str(tmp_path)]) == 0
    assert len(json.loads((tmp_path / "results.json").read_text())["points"]) == 2
    assert notices(capsys.readouterr().err, "block_cycles") == 1


@each_key
def test_a_stored_result_gives_its_machine_and_only_an_old_one_gets_a_notice(key, caplog):
    config = wk.Config(**json.loads((SAMPLES / "compare-1.json").read_text())["compressed"]["config"])
    assert wk.Config(**config.as_dict()) == config and config.heap_bytes == 8192
    assert notices(caplog.text, key) == 1
