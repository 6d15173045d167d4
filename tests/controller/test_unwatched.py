"""The model's short cuts for a caller with no watcher, against the paths that the RTL is held to."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from wkheap_sim.benches.memory import SMALL_MEMORY
from wkheap_vm.controller.codes import APPLY_MASKS, MASKS, Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller


class Plain:
    """Makes each transfer by itself, as the lockstep does."""

    def __init__(self, config):
        self.controller = Controller(config)
        self.controller.watcher = SimpleNamespace(transfer=lambda *_: None)
        self._bits = config.mask_bits

    def load(self, address):
        return self.controller.read(address)

    def store(self, address, word):
        return self.controller.write(address, word)

    def read(self, address, count):
        return [self.controller.read(address + n, n + 1 < count) for n in range(count)]

    def write(self, address, words):
        kept = (
            self.controller.write(address + n, word, more=n + 1 < len(words)) for n, word in enumerate(words)
        )
        return next((n for n, is_kept in enumerate(kept) if not is_kept), len(words))

    def read_masks(self, first, end):
        for number in range(first, end):
            self.controller.read_register(MASKS + number)

    def set_marks(self, start, stop, bits):
        marks = self.controller.marks[:]
        marks[start:stop] = bits
        for number in range(start // self._bits, (stop - 1) // self._bits + 1):
            word = sum(marks[number * self._bits + bit] << bit for bit in range(self._bits))
            self.controller.write_register(MASKS + number, word)


class Runs:
    """Uses the methods that stand for many transfers, with a watcher."""

    def __init__(self, config):
        self.controller = controller = Controller(config)
        controller.watcher = SimpleNamespace(transfer=lambda *_: None)
        self.read, self.write = controller.read_burst, controller.write_burst
        self.read_masks, self.set_marks = controller.read_masks, controller.set_marks

    load, store = Plain.load, Plain.store


class Unwatched(Runs):
    """Makes its own hits too, as the VM does."""

    def __init__(self, config):
        super().__init__(config)
        self.controller.watcher = None

    def load(self, address):
        page, offset = divmod(address, self.controller.config.page_words)
        frame = self.controller.readable(page)
        return frame.words[offset] if frame else self.controller.miss(address)

    def store(self, address, word):
        page, offset = divmod(address, self.controller.config.page_words)
        if frame := self.controller.writable(page):
            frame.words[offset] = word
        return bool(frame) or self.controller.write(address, word)


def history(caller_class, config, seed):
    rng, caller = Random(seed), caller_class(config)
    controller, page_words, page = caller.controller, config.page_words, 0
    span_pages, noise = rng.choice((12, 40, config.pages - 3)), rng.choice((0.1, 1))

    def word():
        return rng.getrandbits(32) - (1 << 31) if rng.random() < noise else rng.getrandbits(2)

    for _ in range(1200):
        controller.tick += rng.randrange(rng.choice((1, 1, 3, 20, 200)))
        page = rng.randrange(span_pages) if rng.random() < 0.3 else page
        address, count = page * page_words + rng.randrange(page_words), rng.randint(1, rng.choice((3, 40)))
        stop, draw, answer = min(address + count, len(controller.marks)), rng.random(), None
        if draw < 0.35:
            answer = caller.load(address)
        elif draw < 0.6:
            answer = caller.store(address, word())
        elif draw < 0.75:
            answer = caller.read(address, count)
        elif draw < 0.9:
            answer = caller.write(address, [word() for _ in range(count)])
        elif draw < 0.92:
            controller.write_register(Register.CONTROL, rng.choice((0, APPLY_MASKS)))
        elif draw < 0.95 and address < stop:
            caller.read_masks(address // config.mask_bits, (stop - 1) // config.mask_bits + 1)
        elif address < stop:
            caller.set_marks(address, stop, bytearray(rng.random() < 0.8 for _ in range(address, stop)))
        yield answer, controller.tick, controller.stall_cycles
    # A caller that makes its own hits counts them itself.
    yield [
        controller.read_register(each) for each in Register if each not in (Register.READS, Register.WRITES)
    ]
    yield (
        bytes(controller.marks),
        controller.hidden_cycles,
        controller.pager.power.bank_ticks(controller.tick),
    )
    store = controller.pager.store
    yield store.row_reads, store.row_writes, store.word_writes


@pytest.mark.parametrize("caller_class", [Runs, Unwatched])
@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"early_restart": False, "overlap_compression": False},
        {"page_bytes": 256, "buffer_pages": 3, "heap_bytes": 8192},
    ],
)
def test_the_short_cuts_give_the_same_words_and_cycles(caller_class, keys):
    config = ControllerConfig.of(replace(SMALL_MEMORY, codec="wk", virtual_factor=4, **keys))
    for seed in range(3):
        pairs = zip(history(caller_class, config, seed), history(Plain, config, seed), strict=True)
        for step, (short, plain) in enumerate(pairs):
            assert short == plain, f"seed {seed}, step {step}"
