"""Write the self-test's script: a Java program's pages, and the model's answer to each command."""

import csv
import io
from random import Random

from wkheap_hdl.board.script import Sample, Script, Step
from wkheap_sim.flows.replay.traffic import record_traffic
from wkheap_sim.runs.apps import App
from wkheap_vm import Config
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.errors import InputError
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import Command, PageStoreModel

_SAMPLE_BYTES = 8192
"""With their masks, four block RAMs."""
_MIN_SAMPLES = 4
_RECORDED_COMMANDS = 20_000

_NOISE = 0
"""The first two samples are no heap's. This one is stored raw, and the next is all dead."""


def record_samples(app: App, config: Config) -> list[Sample]:
    """Pages that the program writes to its store, with their masks, spread over the start of its run."""
    commands: list[Command] = []
    record_traffic(app.program, config, commands.append, _RECORDED_COMMANDS)
    written = list(
        dict.fromkeys(Sample(each.page, each.live_mask) for each in commands if each.op == Op.WRITE)
    )
    if not written:
        raise InputError(f"no page of {app.name} left the cache, so the self-test would have none to send")
    noise = Random(0).randbytes(config.page_bytes)
    made = [Sample(noise, ALL_LIVE), Sample(noise, 0)]
    count = min(max(_SAMPLE_BYTES // config.page_bytes, _MIN_SAMPLES) - len(made), len(written))
    return made + [written[index * len(written) // count] for index in range(count)]


def write_script(config: PageStoreConfig, samples: list[Sample]) -> Script:
    """Fill the store until it refuses, put new blocks in its holes, read every page and free them all.

    Page 0 is raw, lies in the first row of the first bank, and stays there until it has been read.
    """
    model = PageStoreModel(config)
    steps: list[Step] = []
    held: dict[int, int] = {}

    def do(op: Op, number: int, sample: int = _NOISE) -> Status:
        sample = held.get(number, sample) if op == Op.READ else sample
        answer = model.run(Command(op, number, *samples[sample]))
        if op == Op.WRITE and answer.status == Status.OK:
            held[number] = sample
        steps.append(
            Step(op, number, sample, answer.status, answer.block_bytes, model.bank_power.bit_count())
        )
        return answer.status

    # Every fourth page is noise, or a good codec would run out of page numbers before the banks are full.
    for number in range(config.pages):
        if (
            do(Op.WRITE, number, (number - number // 4) % len(samples) if number % 4 else _NOISE)
            == Status.FULL
        ):
            break
    do(Op.WRITE, 1, _NOISE)
    changed = list(held)[3::10]
    for number in changed[::2]:
        do(Op.FREE, number)
        del held[number]
    for number in changed:
        do(Op.WRITE, number, number // 10 % len(samples))
    for number in (config.pages, *held):
        do(Op.READ, number)
    for number in reversed(held):
        do(Op.FREE, number)
    do(Op.READ, 0)
    return Script(samples, steps)


def script_csv(script: Script) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["step", *Step._fields])
    for index, step in enumerate(script.steps):
        writer.writerow([f"0x{index:05X}", *(getattr(value, "name", value) for value in step)])
    return text.getvalue()
