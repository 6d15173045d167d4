"""argparse fills in a help text only when it is asked for, so a mistake in one shows nowhere else."""

import shlex

import pytest

from wkheap_sim.cli import main
from wkheap_sim.cli.commands import SUMMARIES
from wkheap_sim.cli.parser import parse
from wkheap_vm.codecs import with_rtl


@pytest.mark.parametrize("command", ["", *SUMMARIES])
def test_each_help_has_examples_that_parse(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    shown = capsys.readouterr().out
    assert shown.startswith(f"usage: wkheap {command}")
    examples = shown.partition("\nexamples:\n")[2].partition("\n\n")[0].splitlines()
    assert examples and all(parse(shlex.split(example)[1:]).command for example in examples)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("rnu stock", "'run'"),
        ("--verison", "--version"),
        ("stock", "`wkheap run stock`"),
        ("App.JAR", "`wkheap run App.JAR`"),
        ("run stok", "'stock'"),
        ("run stock --hep 32K", "--heap"),
        ("run stock --hlep", "--help"),
        ("run stock --codec wkheep", "'wk-heap'"),
        ("run stock --set page_byts=512", "'page_bytes'"),
        ("run stock --set pagesize=512", "'page_bytes'"),
        ("run stock --set replacement=clok", "'clock'"),
        ("run stock --memory falt", "'flat'"),
        ("run stock --backend rlt", "'rtl'"),
        ("run stock --simulator verilater", "'verilator'"),
        ("verilog --out cores --codec wk-dierct", "'wk-direct'"),
        ("analyze app.hprof --codec zsdt", "'zstd'"),
    ],
)
def test_a_mistyped_name_gets_a_suggestion(line, meant, wkheap):
    done = wkheap(*line.split())
    assert done.status == 2 and f"did you mean {meant}?" in done.err


def test_a_number_may_touch_its_short_option():
    assert parse(["sweep", "stock", "-o", "results", "-j4"]).jobs == 4


@pytest.mark.parametrize("command", ["verilog", "bitstream", "paper"])
def test_a_command_that_needs_rtl_offers_no_other_codec(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"one of: {', '.join(with_rtl())} (default" in capsys.readouterr().out
