"""The bench of the memory core: the model and the RTL in lockstep, under seeded traffic."""

from collections import Counter
from random import Random

from wkheap_sim.benches.traffic import Traffic
from wkheap_sim.cosim.memory.checker import Checker
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.watching import MORE, REGISTER, WRITE

SMALL_MEMORY = Config(heap_bytes=4096, page_bytes=64, bank_bytes=256, virtual_factor=2)
"""A few thousand accesses fill it, and switch its banks."""

_LONGEST_SKIPPED_GAP, _LONGEST_CLOCKED_GAP = 1 << 34, 300
_STEPS_BETWEEN_STATES = 500


def run_lockstep(checker: Checker, config: ControllerConfig, seed: int, accesses: int) -> Counter[str]:
    """At least so many on the memory port, on a build of just that `config`. Returns what they covered."""
    rng, seen = Random(seed), Counter[str]()
    words = config.pages * config.page_words
    while seen["accesses"] < accesses:
        controller, skips = Controller(config), rng.random() < 0.9
        controller.watcher = checker
        checker.follow(controller, skips=skips)
        traffic = Traffic(controller, rng, seen, _LONGEST_SKIPPED_GAP if skips else _LONGEST_CLOCKED_GAP)
        length = min(rng.choice((words // 64, words // 8, words, 4 * words)), accesses // 3)
        end, steps = min(seen["accesses"] + length, accesses), 0
        while seen["accesses"] < end or not steps:
            traffic.step()
            if (steps := steps + 1) % _STEPS_BETWEEN_STATES == 0:
                checker.check_state()
        if length >= words:
            traffic.read_all()
        checker.check_state()
        for _ in range(rng.randrange(200)):  # Until there is a job to cut short.
            traffic.step()
            if controller.is_busy():
                break
        _count(seen, controller, traffic)
        idle, offered_cycles = rng.choice((0, rng.randrange(config.page_words))), rng.choice((0, 1, 5, 40))
        kind = rng.choice((0, MORE, WRITE, WRITE | MORE, REGISTER))
        controller.tick += idle
        seen["resets in a job"] += controller.is_busy()
        checker.reset(idle, kind, 0 if kind == REGISTER else rng.randrange(words), offered_cycles)
    return seen


def _count(seen: Counter[str], controller: Controller, traffic: Traffic) -> None:
    pager = controller.pager
    seen["resets"] += 1
    seen["reads checked against the writes"] += traffic.acknowledged.sure_reads
    seen["misses"] += pager.misses
    seen["write-backs"] += pager.store.compressions
    seen["repacks"] += pager.store.repacks
    seen["wake-ups of banks"] += pager.power.wakes - 1
