import os
import subprocess

import pytest

from needs import need
from wkheap_sim.cosim.simulators import obstacle, tool_path


@pytest.fixture
def run_with():
    """Run a command with a simulator on the PATH, and return its status and all that it printed."""

    def run(simulator, *command, cwd=None):
        need(obstacle(simulator) is None, simulator)
        environment = os.environ | {"PATH": tool_path(simulator), "MAKEFLAGS": ""}
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    return run
