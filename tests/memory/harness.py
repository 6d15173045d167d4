"""A stand-in for the VM, and a second controller that is given only what crosses the first one's ports."""

import random

from wkheap_vm.config import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.watching import MORE, REFUSED, REGISTER, WRITE
from wkheap_vm.layout import CLASS_BASE, Form, Kind, header, word_index
from wkheap_vm.memory import create_memory
from wkheap_vm.memory.meter import VirtualTime

NODE_CLASS = CLASS_BASE + 64
ARRAY_CLASS = CLASS_BASE + 128
NODE_REFERENCES = (3, 4)
PAGE_WORDS = 128
WORKED_KEYS = {"codec": "wk", "page_bytes": 4 * PAGE_WORDS, "granule_bytes": 16, "growing_heap": False}
WORKED_KEYS |= {"layout": "kvm", "frames_percent": 10, "least_cache_percent": 25}
"""The machine for which the tests' figures were worked out, whatever the defaults are."""
GROWING = {"growing_heap": True, "bank_bytes": 512}
"""With banks so small that the growth of the live data sets the pace."""


class Replay:
    """A `BusWatcher` that stands where the RTL would. It checks each word, refusal and stall."""

    def __init__(self, config):
        self.controller = Controller(ControllerConfig.of(config))

    def transfer(self, kind, address, word, select, idle, stall):
        controller, more = self.controller, bool(kind & MORE)
        assert idle >= 0
        controller.tick += idle
        stalls_before = controller.stall_cycles
        if kind == REGISTER | WRITE:
            controller.write_register(address, word)
        elif kind == REGISTER:
            assert controller.read_register(address) == word, f"register {address}"
        elif kind & WRITE:
            assert controller.write(address, word, select, more) != bool(kind & REFUSED)
        else:
            assert controller.read(address, more) == word, f"word {address}"
        assert controller.stall_cycles - stalls_before == stall

    def check(self, figures, followed):
        """At the end of a run. `followed` is the controller that the program ran on."""
        controller = self.controller
        controller.tick = followed.tick
        controller.catch_up()
        assert (controller.reads, controller.writes) == (figures.reads, figures.writes)
        assert controller.marks == followed.marks
        assert controller.pager.store.blocks == followed.pager.store.blocks
        powers = controller.pager.power, followed.pager.power
        assert len({power.byte_ticks(controller.tick) for power in powers}) == 1


class MachineTime(VirtualTime):
    def __init__(self, machine):
        self._machine = machine

    def virtual_cycles(self):
        return self._machine.clock_cycles


class Machine:
    """A `Mutator` with its memory. Objects are reached through `held`, since they may move."""

    def __init__(self, is_watched=False, **keys):
        self.config = Config(**{"verify_heap": True} | WORKED_KEYS | keys)
        self.layout = self.config.object_layout
        self.forms = {NODE_CLASS: Form(Kind.INSTANCE, 5, 0, NODE_REFERENCES)}
        self.held = {}
        self.weak = []
        self.clock_cycles = 0
        self.is_careful = False
        self.bus = Replay(self.config) if is_watched else None
        self.memory = create_memory(self.config, self, self.bus)

    def roots(self):
        return self.held.values()

    def forget_dead(self, is_live):
        self.weak = [address for address in self.weak if is_live(address)]

    def release_soft(self):
        return False

    def relocate(self, forward):
        self.held = {name: address and forward(address) for name, address in self.held.items()}
        self.weak = [forward(address) for address in self.weak]

    def form_of(self, class_word):
        return self.forms[class_word]

    def class_word(self, kind, size_words):
        """In the compact layout each size of instance, and each kind of array, has a class of its own."""
        if not self.layout.is_compact:
            return NODE_CLASS if kind == Kind.INSTANCE else ARRAY_CLASS
        word = 3 + size_words if kind == Kind.INSTANCE else int(kind)
        self.forms[word] = Form(kind, size_words, 4, NODE_REFERENCES)
        return word

    def handles_exhaustion(self):
        return self.is_careful

    def elapsed_cycles(self):
        return self.clock_cycles

    @property
    def virtual_time(self):
        return MachineTime(self)

    def new(self, name, size_words, kind=Kind.PRIMITIVE_ARRAY):
        """Allocate an object, and hold it unless `name` is None. Returns its index."""
        length = 0 if kind == Kind.INSTANCE else size_words - self.layout.array_header_words
        address = self.memory.allocate(header(kind, size_words), self.class_word(kind, size_words), length)
        if name is not None:
            self.held[name] = address
        return word_index(address)

    def new_array(self, name, elements):
        first = self.layout.array_header_words
        index = self.new(name, first + len(elements))
        self.memory.write(index + first, elements)
        return index

    def sleep(self, milliseconds, meanwhile=lambda: None):
        cycles = milliseconds * self.config.clock_mhz * 1000

        def pass_time():
            self.clock_cycles += cycles
            meanwhile()

        self.memory.sleep(cycles, pass_time)

    def index(self, name):
        return word_index(self.held[name])

    def elements(self, name):
        first = self.index(name) + self.layout.array_header_words
        return self.memory.read(first, self.memory.load(first - 1))

    def figures(self):
        return self.memory.figures()

    def register(self, register):
        """As a debugger would read it, which software knows nothing of."""
        word = self.memory.controller.read_register(register)
        return (word ^ 1 << 31) - (1 << 31)


def noise(count, seed=0):
    generator = random.Random(seed)
    return [generator.randrange(-(1 << 31), 1 << 31) for _ in range(count)]
