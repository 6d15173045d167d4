"""Send a Java program's page traffic through the exported page store, and hold it to the model."""

import struct
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

from wkheap_sim.flows.replay.result import Replay
from wkheap_sim.flows.replay.traffic import record_traffic
from wkheap_sim.runs.apps import App
from wkheap_sim.runs.result import gap_notes
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message, SimulationError
from wkheap_vm.outcome import Needs
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import Command, PageStoreModel

DEFAULT_COMMANDS = {"verilator": 200_000, "icarus": 2000}
"""About a minute's worth on each."""

_HEAD = struct.Struct("<BI")


class _Seen(NamedTuple):
    """What the bench saw of one command."""

    page: bytes
    status: int
    hit: int
    block_bytes: int
    cycles: int
    first_word_cycles: int
    bank_power: int
    free_granules: int
    bank_cycles: int
    peak_banks: int


def replay_pages(app: App, config: Config | None, simulator: str | None, commands: int | None) -> Replay:
    """Record up to `commands` of the program's writes, reads and frees, and replay them one at a time.

    Raises `SimulationError` if the RTL differs from the model in a bit or a cycle, or a page from what
    the program read.
    """
    from wkheap_hdl.export.verilog import to_verilog  # Amaranth is slow to import.
    from wkheap_sim.cosim.compiling import run_verilog_bench
    from wkheap_sim.flows.verilog.choosing import find_core, verilog_simulator
    from wkheap_sim.support.templates import render

    config = config or Config(heap_bytes=app.heap_bytes)
    if commands is not None and commands < 1:
        raise InputError(Message("`commands` is {}: use 1 or more", commands))
    simulator = verilog_simulator(simulator)
    store, core = PageStoreConfig.of(config), find_core(config, "page-store")
    bench = render(
        __name__, "replay.v.jinja", store=store, core=core, ops=Op, patience_cycles=store.patience_cycles
    )
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        recording = Path(scratch, "commands.bin")
        needs: list[Needs] = []
        log.info("Recording the page traffic on the model.")
        with recording.open("wb") as file:
            limit = commands or DEFAULT_COMMANDS[simulator]
            outcome = record_traffic(
                app.program, config, lambda each: file.write(_pack(each, store)), limit, needs.append
            )
        failure = outcome.failure if outcome else None
        if outcome and not any(each.op == Op.WRITE for each in _unpack(recording, store)):
            advice = Message("try a smaller `heap_bytes`, or fewer cache_pages")
            reason = f"it ended with {failure}" if failure else advice
            text = "no page of {} left the cache, so there is nothing to replay: {}{}"
            raise InputError(Message(text, app.name, reason, ". ".join(["", *gap_notes(app, needs[0])])))
        log.info(f"Replaying it on {simulator}.")
        run_verilog_bench(simulator, {"store.v": to_verilog(core), "bench.v": bench}, Path(scratch))
        result = Replay(
            app=app,
            config=config,
            simulator=simulator,
            is_whole=bool(outcome),
            failure=failure,
            needs=needs[0],
        )
        with Path(scratch, "answers.txt").open(encoding="ascii") as answers:
            _check(result, store, _unpack(recording, store), answers)
    return result


def _pack(command: Command, store: PageStoreConfig) -> bytes:
    words = store.codec.page_words
    dead = (~command.live_mask % (1 << words)).to_bytes(words // 8, "little")
    record = _HEAD.pack(command.op, command.page_number) + command.page.ljust(store.page_bytes, b"\0") + dead
    return record[::-1]  # $fread takes the highest byte first.


def _unpack(recording: Path, store: PageStoreConfig) -> Iterator[Command]:
    page_end = _HEAD.size + store.page_bytes
    with recording.open("rb") as file:
        for backwards in iter(partial(file.read, page_end + store.codec.page_words // 8), b""):
            record = backwards[::-1]
            op, number = _HEAD.unpack_from(record)
            dead = int.from_bytes(record[page_end:], "little")
            yield Command(Op(op), number, record[_HEAD.size : page_end], ~dead)


def _parse(line: str, what: str) -> _Seen:
    try:
        words, response, *numbers = line.split(",")
        page = b"".join(word[::-1] for (word,) in struct.iter_unpack("4s", bytes.fromhex(words)))
        return _Seen(page, *struct.unpack("<BBH", int(response).to_bytes(4, "little")), *map(int, numbers))
    except ValueError:
        raise SimulationError(f"the page store gave no proper answer to {what}") from None


def _check(result: Replay, store: PageStoreConfig, commands: Iterator[Command], answers: TextIO) -> None:
    model = PageStoreModel(store)
    refused: set[int] = set()
    for index, command in enumerate(commands):
        op, number = command.op, command.page_number
        what = f"command {index}, a {op.name.lower()} of page {number}"
        seen = _parse(answers.readline(), what)
        expected = model.run(command)._asdict()
        expected |= {"bank_power": model.bank_power, "free_granules": model.free_granules}
        for name, value in expected.items():
            if (got := getattr(seen, name)) != value:
                both = "" if name == "page" else f": {got}, not {int(value)}"
                raise SimulationError(f"the page store's {name} differs from the model's at {what}{both}")
        if seen.status == Status.FULL:
            refused.add(number)
        elif op != Op.READ:
            refused.discard(number)
        elif seen.page != command.page and number not in refused:
            raise SimulationError(f"the page store's words differ from what the program read at {what}")
        _add(result, store, op, seen)

    values = answers.readline().split()
    for register, value in model.registers().items():
        if values[register : register + 1] != [str(value)]:
            raise SimulationError(
                f"the page store's register {register.name} differs from the model's {value}"
            )
        result.registers[register] = int(values[register])


def _add(result: Replay, store: PageStoreConfig, op: Op, seen: _Seen) -> None:
    cycles = seen.cycles + 1  # The next command is taken in the cycle after the response.
    stored_bytes = (store.granules - seen.free_granules) * store.granule_bytes
    result.commands[op] += 1
    result.cycles[op] += cycles
    result.bank_cycles += seen.bank_cycles
    # A bank that a write wakes is off for the write's first cycles, in a packed store too.
    result.packed_bank_cycles += min(-(-stored_bytes // store.bank_bytes) * cycles, seen.bank_cycles)
    result.peak_banks = max(result.peak_banks, seen.peak_banks)
    result.peak_bytes = max(result.peak_bytes, stored_bytes)
    if op == Op.READ and 0 < seen.block_bytes < store.page_bytes:
        result.first_words[bool(seen.hit)][seen.first_word_cycles] += 1
