"""Flex arrays as Java code sees them."""

import io
import random
import struct
from dataclasses import replace

import numpy as np
import pytest

from oracle import run_vm
from wkheap_sim import Config, analyze, open_app, run

FLAT = Config(memory="flat", heap_bytes=64 * 1024, verify_heap=True)
COMPRESSED = Config(heap_bytes=24 * 1024, cache_pages=4, buffer_pages=1, verify_heap=True)
STRESSED = [replace(config, collect_every_allocation=True) for config in (FLAT, COMPRESSED)]
SLOTS = 12
FILE_BYTES = 301
NEW, SLICE, RETYPE, CLONE, LOAD, STORE, COPY, HASH, FILL = range(9)


def call(classes, call, config, file=None, **options):
    name, *args = call.split()
    app = open_app(classes, main_class=name, args=args, maps={"file": file} if file else {})
    return run_vm(app.program, config, **options)


def wrapped(number):
    return (number + 2**31) % 2**32 - 2**31


def java_bytes(seed, count):
    """`new Random(seed).nextBytes`, from its specification."""
    state, data = (seed ^ 0x5DEECE66D) % 2**48, b""
    while len(data) < count:
        state = (state * 0x5DEECE66D + 11) % 2**48
        data += struct.pack("<I", state >> 16)
    return np.frombuffer(data[:count], "i1")


class Views:
    """What Obey.java should do, by numpy's views."""

    def __init__(self):
        self.file = np.zeros(FILE_BYTES, "i1")
        self.slots = [None] * SLOTS

    def step(self, op, a, b, start, count, value):
        slots, array = self.slots, self.slots[a]
        if op == NEW:
            slots[a] = self.file if b == 2 else np.zeros(start, ("i1", "<i4")[b])
            return None
        is_bytes = array.itemsize == 1
        if op == COPY and array.itemsize != slots[b].itemsize:
            return "type"
        reach = {SLICE: count, RETYPE: count * (4 if is_bytes else 1), LOAD: 1, STORE: 1, COPY: count}
        if op in reach and not 0 <= start <= start + reach[op] <= len(array):
            return "bounds"
        part = array[start : start + reach.get(op, 0)]
        if op == SLICE:
            slots[b] = part
        elif op == RETYPE:
            slots[b] = part.view(("<i4", ">i4")[value & 1] if is_bytes else "i1")
        elif op == CLONE:
            slots[b] = array.astype("i1" if is_bytes else "<i4")
        elif op == LOAD:
            return int(part[0])
        elif op == STORE:
            part[:] = np.array(value).astype(array.dtype)
        elif op == COPY:
            if not 0 <= value <= len(slots[b]) - count:
                return "bounds"
            slots[b][value : value + count] = part.copy()
        elif op == HASH:
            return wrapped(sum(n * 31**i for i, n in enumerate([*array.tolist()[::-1], 1])))
        else:
            array[:] = java_bytes(value, len(array)) if is_bytes else wrapped(np.arange(len(array)) * value)
        return None


def script(seed, steps):
    """Obey's input, its output, and the file that it leaves."""
    rng, views, numbers, said = random.Random(seed), Views(), [], []
    for number in range(steps):
        op = NEW if number < SLOTS else rng.choices(range(9), [1, 3, 4, 1, 4, 4, 8, 3, 2])[0]
        a, b = number if number < SLOTS else rng.randrange(SLOTS), rng.randrange(SLOTS)
        if op == NEW:
            step = op, a, rng.randrange(3), rng.randrange(20, 150), 0, 0
        else:
            length = len(views.slots[a])
            start = rng.randint(-1, length if op in (LOAD, STORE) else length // 4)
            count = rng.randint(length // 2, length) // (4 if op == RETYPE else 1)
            value = rng.randint(-1, 9) if op == COPY else wrapped(rng.getrandbits(32))
            sharing = [n for n, each in enumerate(views.slots) if np.may_share_memory(each, views.slots[a])]
            b = rng.choice(sharing) if op == COPY and sharing and rng.random() < 0.7 else b
            step = op, a, b, start, count // (2 if op == COPY else 1), value
        numbers += step
        said.append(views.step(*step))
    output = "".join(f"{each}\n" for each in said if each is not None)
    return struct.pack(f">{len(numbers) + 1}i", *numbers, -1), output, views.file.tobytes()


@pytest.mark.parametrize(
    ("seed", "config", "steps"),
    [(1, FLAT, 1500), (2, COMPRESSED, 600), (3, STRESSED[0], 300), (4, STRESSED[1], 120)],
)
def test_views_of_views_behave_as_numpys_do(classes, file, seed, config, steps):
    file.write_bytes(bytes(FILE_BYTES))
    stdin, expected, contents = script(seed, steps)
    ran = call(classes, "Obey", config, file, stdin=stdin, write_through=True)
    assert (ran.stderr, ran.stdout) == ("", expected)
    assert file.read_bytes() == contents != bytes(FILE_BYTES)
    assert ran.outcome.memory.gc_count > 5


def test_views_on_the_rtl(classes, file):
    file.write_bytes(bytes(FILE_BYTES))
    stdin, expected, _ = script(5, 30)
    app, stdout = open_app(classes, main_class="Obey", maps={"file": file}), io.BytesIO()
    result = run(app, Config(heap_bytes=24 * 1024), backend="rtl", stdin=io.BytesIO(stdin), stdout=stdout)
    assert stdout.getvalue().decode() == expected
    assert result.outcome.memory.pages_decompressed > 10


@pytest.fixture(scope="module")
def ordinary(classes):
    ran = call(classes, "Everywhere ordinary", FLAT, stdin=b"typed text\n")
    assert (ran.exit_status, ran.stderr) == (0, "false false\n")
    return ran.stdout


@pytest.mark.parametrize("kind", ["view", "mapped"])
@pytest.mark.parametrize("config", [STRESSED[0], replace(COMPRESSED, heap_bytes=48 * 1024)])
def test_no_java_code_can_tell_a_flex_array_from_an_ordinary_one(classes, file, ordinary, kind, config):
    ran = call(classes, f"Everywhere {kind}", config, file, stdin=b"typed text\n")
    assert ran.stderr == f"true {str(kind == 'mapped').lower()}\n"
    assert ran.stdout == ordinary


def test_the_array_of_a_view_agrees_with_get_in_either_order(classes):
    assert call(classes, "Scenes order", FLAT).stdout.splitlines() == [
        "[0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0] 1020304 1020304 5060708 2",
        "[0, 4, 3, 2, 1, 8, 7, 6, 5, 0, 0] 1020304 1020304 5060708 2",
    ]


@pytest.mark.parametrize("config", [*STRESSED, COMPRESSED, replace(FLAT, heap_bytes=13 * 1024)])
def test_a_view_keeps_its_owner_alive_and_no_longer(classes, config):
    ran = call(classes, "Scenes owner", config)
    assert ran.stdout == f"{sum(range(1499))} 1 1499\nnull\n", ran.stderr


def test_a_snapshot_holds_a_view_and_its_owner(classes, tmp_path):
    image = tmp_path / "heap.bin"
    app = open_app(classes, main_class="Scenes", args=["owner"])
    run(app, replace(COMPRESSED, layout="kvm"), snapshot=image)
    words = np.fromfile(image, "<i4").tolist()
    header = words.index(~1499) - 3
    owner = (words[header + 4] - 0x2000_0000) // 4
    assert (words[header] >> 8, words[owner + 3]) == (6, 6000)
    assert "plain words" not in str(analyze(image).to_dict())


@pytest.mark.parametrize(
    ("kind", "words", "outside_words"),
    [("ordinary", 2, 0), ("view", 4, 0), ("unaligned", 5, 0), ("outside", 4, 1)],
)
def test_what_an_access_costs(classes, file, kind, words, outside_words):
    config = replace(FLAT, outside_wait_cycles=7)
    short, long = (call(classes, f"Scenes loop {kind} {n}", config, file).outcome for n in (100, 600))
    accesses = 2 * 500
    assert long.access_cycles - short.access_cycles == accesses * words
    assert long.outside_words - short.outside_words == accesses * outside_words
    assert long.memory.stall_cycles - short.memory.stall_cycles == accesses * outside_words * 7
