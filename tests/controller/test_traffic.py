"""The controller's model under the lockstep's traffic, with no simulator."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from wkheap_sim.benches.memory import SMALL_MEMORY
from wkheap_sim.benches.traffic import Traffic
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.errors import SimulationError


def play(build, seeds, model=Controller):
    seen = Counter()
    for seed in seeds:
        traffic = Traffic(model(ControllerConfig.of(build)), Random(seed), seen, 1000)
        for _ in range(1500):
            traffic.step()
        traffic.read_all()
        seen["sure reads"] += traffic.acknowledged.sure_reads
    return seen


@pytest.mark.parametrize("codec", ["wk-heap", "zero-word", "none"])
def test_a_read_returns_what_was_acknowledged(codec):
    seen = play(replace(SMALL_MEMORY, codec=codec), range(8))
    assert seen["writes refused for room"] > 0 and seen["sure reads"] > 10_000


class Careless:
    """A controller that acknowledges a write which it has no room for."""

    def __init__(self, config):
        self.__dict__["_sound"] = Controller(config)

    def __getattr__(self, name):
        return getattr(self._sound, name)

    def __setattr__(self, name, value):
        setattr(self._sound, name, value)

    def write(self, *arguments):
        return self._sound.write(*arguments) or True


def test_a_lost_write_is_caught():
    with pytest.raises(SimulationError, match="was acknowledged"):
        play(SMALL_MEMORY, range(8), Careless)
