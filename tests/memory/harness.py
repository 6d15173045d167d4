"""A stand-in for the VM, and hardware that records what is asked of it."""

import random

from wkheap_vm.config import Config
from wkheap_vm.hardware.model import ModelHardware
from wkheap_vm.layout import CLASS_BASE, Kind, header, word_index
from wkheap_vm.memory import create_memory

NODE_CLASS = CLASS_BASE + 64
ARRAY_CLASS = CLASS_BASE + 128
NODE_REFERENCES = (3, 4)
PAGE_WORDS = 128
WORKED_KEYS = {"codec": "wk", "page_bytes": 4 * PAGE_WORDS, "granule_bytes": 16}
"""The machine for which the tests' figures were worked out, whatever the defaults are."""


class RecordingHardware(ModelHardware):
    def __init__(self, config):
        super().__init__(config.codec_config, config.alb_config)
        self.compress_masks = []
        self.decompress_masks = []
        self.invalidated = []

    def compress(self, page, live_mask=-1):
        self.compress_masks.append(live_mask)
        return super().compress(page, live_mask)

    def decompress(self, block, live_mask=-1):
        self.decompress_masks.append(live_mask)
        return super().decompress(block, live_mask)

    def lookup(self, page_number, table):
        lookup = super().lookup(page_number, table)
        assert lookup.entry == table[page_number], f"the ALB's entry for page {page_number} is stale"
        return lookup

    def invalidate(self, page_number):
        self.invalidated.append(page_number)
        return super().invalidate(page_number)


class Machine:
    """A `Mutator` with its memory. Objects are reached through `held`, since they may move."""

    def __init__(self, hardware_type=RecordingHardware, **keys):
        self.config = Config(**{"verify_heap": True} | WORKED_KEYS | keys)
        self.held = {}
        self.weak = []
        self.clock_cycles = 0
        self.is_careful = False
        self.hardware = hardware_type(self.config)
        self.memory = create_memory(self.config, self, self.hardware)

    def roots(self):
        return self.held.values()

    def forget_dead(self, is_live):
        self.weak = [address for address in self.weak if is_live(address)]

    def release_soft(self):
        return False

    def relocate(self, forward):
        self.held = {name: address and forward(address) for name, address in self.held.items()}
        self.weak = [forward(address) for address in self.weak]

    def reference_offsets(self, class_word):
        return {NODE_CLASS: NODE_REFERENCES}[class_word]

    def handles_exhaustion(self):
        return self.is_careful

    def elapsed_cycles(self):
        return self.clock_cycles

    def new(self, name, size_words, kind=Kind.PRIMITIVE_ARRAY):
        """Allocate an object, and hold it unless `name` is None. Returns its index."""
        if kind == Kind.INSTANCE:
            address = self.memory.allocate(header(kind, size_words), NODE_CLASS)
        else:
            address = self.memory.allocate(header(kind, size_words), ARRAY_CLASS, size_words - 4)
        if name is not None:
            self.held[name] = address
        return word_index(address)

    def new_array(self, name, elements):
        index = self.new(name, 4 + len(elements))
        self.memory.write(index + 4, elements)
        return index

    def index(self, name):
        return word_index(self.held[name])

    def elements(self, name):
        index = self.index(name)
        return self.memory.read(index + 4, self.memory.load(index + 3))

    def figures(self):
        return self.memory.figures()


def noise(count, seed=0):
    generator = random.Random(seed)
    return [generator.randrange(-(1 << 31), 1 << 31) for _ in range(count)]
