"""The worker processes that sweeps, `paper`, `techniques` and synthesis share."""

import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest

from pool_calls import act, number_in
from sweeping import is_gone, wait_until
from wkheap_sim.support import parallel
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.parallel.pool import Pool
from wkheap_vm.errors import InputError, SimulationError

UNGUARDED_SCRIPT = """
import sys
from pool_calls import act
from wkheap_sim.support.parallel import map_in_parallel
map_in_parallel(act, [(sys.argv[1], ".")], "parts", None)
"""


@pytest.fixture
def perform(monkeypatch, tmp_path):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    return lambda *parts: map_in_parallel(act, [(part, tmp_path) for part in parts], "parts", None)


def test_results_keep_their_order_though_a_worker_dies(perform):
    assert perform("dies once", "b", "c") == ["dies once", "b", "c"]
    assert perform() == []


def test_a_call_that_kills_every_worker_is_an_error(perform):
    with pytest.raises(SimulationError, match="ended with signal 9"):
        perform("a", "dies")


def test_the_first_error_stops_the_others_and_their_children(perform, tmp_path):
    with pytest.raises(InputError, match=r"^refused$"):
        perform("waits for a child", "refuses")
    assert not psutil.pid_exists(number_in(tmp_path / "waits for a child"))


def test_a_pool_keeps_its_workers_between_rounds_and_replaces_those_that_it_loses(tmp_path):
    def answers(*calls):
        return {event[1] for event in pool.run(calls) if not isinstance(event, str)}

    with Pool(2) as pool:
        first = answers(os.getpid, os.getpid)
        assert len(first) == 2 and answers(os.getpid, os.getpid) == first
        for pid in first:
            os.kill(pid, signal.SIGKILL)
            # A process shows as a zombie before its last thread has ended and closed its line.
            os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        assert answers(partial(act, "dies once", tmp_path)) == {"dies once"}
        with pytest.raises(InputError):
            answers(*(partial(act, part, tmp_path) for part in ("waits for a child", "refuses")))
        (last,) = answers(os.getpid)
    assert not psutil.pid_exists(last)


def test_a_bug_brings_the_workers_traceback():
    with pytest.raises(TypeError, match=r"pool_calls\.py"):
        map_in_parallel(act, [("a", None)], "parts", None)


@pytest.mark.parametrize(
    ("part", "number"), [("waits for a child", signal.SIGINT), ("swallows the exit", signal.SIGKILL)]
)
def test_nothing_outlives_the_pools_process(part, number, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).parent.parent), "TMPDIR": str(scratch)}
    command = [sys.executable, "-c", UNGUARDED_SCRIPT, part]
    with subprocess.Popen(command, cwd=tmp_path, env=variables, stderr=subprocess.DEVNULL) as script:
        try:
            wait_until(lambda: number_in(tmp_path / part))
            family = psutil.Process(script.pid).children(recursive=True)
            script.send_signal(number)
            assert script.wait(60) == -number
        finally:
            script.kill()
    assert family and wait_until(lambda: all(map(is_gone, family)))
    assert not any(scratch.iterdir())
