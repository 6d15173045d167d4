"""argparse fills in a help text only when it is asked for, so a mistake in one shows nowhere else."""

import pytest

from wkheap_sim.cli import main
from wkheap_sim.cli.grammar import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: wkheap {command}")
