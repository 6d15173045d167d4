"""The manual's page on the memory, against the model."""

import re
from pathlib import Path

import pytest

from wkheap_vm import Config, codecs
from wkheap_vm.controller.codes import COMMAND_SHIFT, MASKS, VERSION, Command, Register, Status
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller

PAGE = (Path(__file__).resolve().parents[2] / "docs/reference/cores/memory.md").read_text(encoding="utf-8")
N = 64
LATENCY = codecs.get("wk", 256).decompress_cycles - N
ALB_MISS = 4


def numbers_in(section):
    text = PAGE.partition(section)[2].partition("\n#")[0]
    rows = re.findall(r"^\| ([\d, ]+) \| (`[A-Z_`, ]+`) \|", text, re.MULTILINE)
    return {
        name: int(number)
        for numbers, names in rows
        for number, name in zip(numbers.split(","), re.findall(r"\w+", names), strict=True)
    }


def test_the_numbers_are_those_of_the_ports():
    assert numbers_in("## Registers") == {each.name: each for each in Register}
    assert numbers_in("### Commands") == {each.name: each for each in (*Command, *Status)}
    assert f"0x{VERSION:08X}" in PAGE


def stored(words):
    """A memory at rest whose page 0 holds the words, in a block. The ALB has page 1, and no frame has 0."""
    memory = Controller(ControllerConfig.of(Config(codec="wk")))
    memory.write_burst(0, words + [1] * N)
    for register, word in [
        (Register.MOST_FRAMES, 2),
        (Register.COMMAND, Command.MEASURE << COMMAND_SHIFT | 1),
    ]:
        memory.write_register(register, word)
    memory.rest()
    return memory


def cost(memory, act):
    memory.rest()
    before, misses = memory.stall_cycles, memory.pager.misses
    act()
    return memory.stall_cycles - before - (memory.pager.misses - misses) * memory.pager.cache.steps


@pytest.mark.parametrize("words", [[7] * N, [n * 0x01010101 * (n % 2) for n in range(N)]])
def test_the_cycles_of_accesses(words):
    lead = max(-(-len(stored(words).pager.store.blocks[0]) // 8), 5 + LATENCY)
    single, burst, write = stored(words), stored(words), stored(words)
    assert cost(single, lambda: single.read(9)) == 8 + 9 + lead + ALB_MISS
    assert cost(single, lambda: single.write(9, 1)) == 12 + 2
    assert cost(burst, lambda: burst.read_burst(9, 2)) == 8 + N + 2 + lead + ALB_MISS
    assert cost(write, lambda: write.write(9, 1)) == 8 + N + 2 + lead + ALB_MISS + 12 + 2 - 3
    assert cost(single, lambda: single.read(5 * N)) == 10 + N // 2
    assert cost(single, lambda: single.write(5 * N, 1)) == 12 + 1 + 4 * 3


def test_the_cycles_of_registers():
    memory = stored([7] * N)
    assert cost(memory, lambda: memory.read_register(Register.ROOM_BYTES)) == 3
    assert cost(memory, lambda: memory.write_register(Register.OPERAND, 1)) == 7
    assert cost(memory, lambda: memory.read_register(MASKS)) == 6
    assert cost(memory, lambda: memory.write_register(MASKS, 1)) == 3
