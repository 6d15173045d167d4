"""cocotb benches for an exported page store. test_store_rtl.py runs them, and gives the configuration."""

import itertools
import os
import pickle
from pathlib import Path
from random import Random

import cocotb
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.wishbone.driver import WBOp
from store_rig import Rig

from wkheap_sim.benches.pages import corner_pages, random_mask, random_page
from wkheap_vm.page_store.codes import Op, Register, Status
from wkheap_vm.page_store.model import Command

CONFIG, TRAFFIC, SEED, COMMANDS = pickle.loads(Path(os.environ["STORE_JOB"]).read_bytes())
WORDS = CONFIG.codec.page_words
ZEROS = bytes(CONFIG.page_bytes)
SMALL = b"\x01" + ZEROS[1:]

bench = cocotb.test(timeout_time=100, timeout_unit="ms")


async def start(dut, name):
    return await Rig(dut, CONFIG, Random(f"{SEED} {name}")).start()


def any_page(rng):
    kinds = (random_page(rng, WORDS), rng.randbytes(len(ZEROS)), rng.choice(corner_pages(WORDS)), ZEROS)
    return rng.choices(kinds, (10, 3, 2, 1))[0]


def any_command(rng, weights=(4, 5, 2, 1)):
    (op,) = rng.choices(list(Op), weights)
    number = rng.randrange(min(CONFIG.pages, 64))
    if rng.random() < 0.06:
        number = rng.choice((CONFIG.pages - 1, CONFIG.pages, number + (1 << rng.randrange(17, 32))))
    mask = random_mask(rng, WORDS) if rng.random() < 0.95 else 0
    return Command(op, number, any_page(rng) if op == Op.WRITE else b"", mask)


@bench
async def takes_the_models_cycles(dut):
    rig = await start(dut, "cycles")
    await rig.until_ready()
    for index in range(COMMANDS):
        filling = index < COMMANDS * 2 // 3
        await rig.run([any_command(rig.rng, (4, 7, 1, 1) if filling else (3, 1, 8, 1))], timed=True)
    await rig.finish()


@bench
async def stalls_change_no_answer(dut):
    rig = await start(dut, "stalls")

    async def poll():
        while polling:
            assert (await rig.read_registers())[Register.PAGES] == CONFIG.pages

    polling = True
    poller = cocotb.start_soon(poll())
    for _ in range(0, COMMANDS, 25):
        rig.stall()
        await rig.run([any_command(rig.rng) for _ in range(25)])
        polling = False
    await poller
    await rig.finish()


@bench
async def fills_to_the_last_granule(dut):
    rig = await start(dut, "fill")
    rng, model = rig.rng, rig.model
    await rig.until_ready()

    async def write(number, page):
        (answer,) = await rig.run([Command(Op.WRITE, number, page)], timed=True)
        return answer.status

    def noise():
        return rng.randbytes(CONFIG.page_bytes)

    # Small blocks between large ones, and then the last granules one by one.
    numbers = iter(range(CONFIG.pages))
    small = [next(numbers) for _ in range(CONFIG.page_bytes // CONFIG.granule_bytes + 1)]
    for number in small:
        await write(number, SMALL)
        await write(next(numbers), noise())
    while await write(large := next(numbers), noise()) == Status.OK:
        pass
    while await write(next(numbers), SMALL) == Status.OK:
        pass
    assert model.bank_power == (1 << CONFIG.banks) - 1

    assert await write(large - 1, noise()) == Status.OK  # It needs no more than the old block had.
    assert await write(next(numbers), ZEROS) == Status.OK
    if CONFIG.granule_bytes < CONFIG.page_bytes:
        assert await write(small[0], noise()) == Status.FULL
        (kept,) = await rig.run([Command(Op.READ, small[0])])
        assert kept.page == SMALL
    await rig.run([Command(Op.FREE, number) for number in small])
    assert await write(large, noise()) == Status.OK  # In holes of which none would hold it.
    assert model.repacks or CONFIG.granule_bytes == CONFIG.page_bytes

    used = range(next(numbers))
    await rig.run([Command(Op.READ, n) for n in (large, *rng.sample(used, min(len(used), 40)))])
    await rig.run([Command(Op.FREE, number) for number in rng.sample(used, len(used))])
    assert (dut.bank_power.value, dut.free_granules.value) == (0, CONFIG.granules)
    await rig.finish()


@bench
async def a_full_store_is_repacked_and_its_high_banks_go_off(dut):
    rig = await start(dut, "repacks")
    rng, model = rig.rng, rig.model
    await rig.until_ready()

    def write(number, least_words=0):
        page = rng.randbytes(4 * rng.randrange(least_words, WORDS)).ljust(CONFIG.page_bytes, b"\0")
        return Command(Op.WRITE, number, page)

    count = 0
    while not rig.seen[Op.WRITE, Status.FULL]:
        await rig.run([write(count, WORDS // 2)])
        count += 1
    for _ in range(COMMANDS // 3):
        await rig.run([write(rng.randrange(count + count // 4), WORDS // 4)], timed=True)
    assert model.repacks or CONFIG.granule_bytes == CONFIG.page_bytes

    kept = range(count - 1, 0, -3)
    for number in range(count + count // 4):
        if number not in kept:
            await rig.run([Command(Op.FREE, number)], timed=True)
    assert model.bank_power.bit_count() <= CONFIG.banks * 2 // 3 + 1
    await rig.run([Command(Op.READ, number) for number in kept])
    await rig.check_registers()

    repacks, frees = model.repacks, [Command(Op.FREE, number) for number in reversed(kept)]
    for command in frees:
        model.run(command)
    assert model.repacks > repacks, "there would be no repack to interrupt"
    rig.send(frees)
    await RisingEdge(dut.core.store.repacking)
    await ClockCycles(dut.aclk, rng.randrange(1, 4 * count))
    await rig.reset()
    await rig.run([write(1), *(Command(Op.READ, number) for number in (1, count - 1))])
    await rig.finish()


@bench
async def a_reset_at_any_time_leaves_it_empty(dut):
    rig = await start(dut, "resets")
    for _ in range(COMMANDS // 20):
        rig.stall()
        doomed = [any_command(rig.rng) for _ in range(8)]
        if rig.rng.random() < 0.85:  # The others strike while the table is being cleared.
            await rig.run([Command(Op.WRITE, 0, any_page(rig.rng)), any_command(rig.rng)])
        rig.send(doomed)
        await ClockCycles(dut.aclk, rig.rng.randrange(1, 10 * WORDS))
        await rig.reset()
        if rig.rng.random() < 0.85:
            await rig.run([Command(Op.READ, 0), *(Command(Op.QUERY, each.page_number) for each in doomed)])
            await rig.finish()
    assert rig.seen[Op.READ, Status.ABSENT]


@bench
async def a_damaged_block_spoils_one_read(dut):
    rig = await start(dut, "damage")
    half_noise = rig.rng.randbytes(CONFIG.page_bytes // 4).ljust(CONFIG.page_bytes, b"\0")
    other = random_page(rig.rng, WORDS)
    for page in (SMALL, half_noise):
        for beat in (bytes(8), b"\xff" * 8, rig.rng.randbytes(8)):
            await rig.run([Command(Op.WRITE, 3, page), Command(Op.WRITE, 4, other)])
            rig.banks[0][0].value = int.from_bytes(beat, "little")  # An empty store starts at its first row.
            rig.model.damage(3, beat)
            await rig.run([Command(op, number) for op in (Op.READ, Op.FREE) for number in (3, 4)])
            rig.stall()
    assert rig.seen[Op.READ, Status.CORRUPT] or CONFIG.granule_bytes == CONFIG.page_bytes
    await rig.finish()


@bench
async def pages_come_ahead_while_reads_go_on(dut):
    rig = await start(dut, "ahead")
    pages = [random_page(rig.rng, WORDS) for _ in range(3)]
    await rig.run([Command(Op.WRITE, 0, pages[0])])
    began = rig.cycle
    rig.send_page(pages[1])
    rig.send_page(pages[2])
    await rig.run([Command(Op.READ, 0)], timed=True)
    await rig.pages_in.wait()
    assert rig.cycle - began <= 2 * WORDS + 2
    await rig.run([Command(Op.WRITE, number, pages[number]) for number in (1, 2)], with_pages=False)
    await rig.run([Command(Op.READ, number) for number in (1, 2)])

    # An early tlast fills the page with zeros, and one frame may hold two pages.
    rig.send_page(pages[0][:12])
    rig.send_page(pages[1] + pages[2])
    pages[0] = pages[0][:12] + ZEROS[12:]
    await rig.run([Command(Op.WRITE, 5 + n, page) for n, page in enumerate(pages)], with_pages=False)
    await rig.run([Command(Op.READ, 5 + n) for n in range(3)])
    await rig.finish()


@bench
async def a_write_waits_for_a_slow_page(dut):
    rig = await start(dut, "slow")
    await rig.until_ready()
    rig.pages_in.set_pause_generator(itertools.cycle([True, True, False]))
    for number in (1, CONFIG.pages):
        for page in (random_page(rig.rng, WORDS), rig.rng.randbytes(CONFIG.page_bytes)):
            await rig.run([Command(Op.WRITE, number, page), Command(Op.READ, 1)])
    await rig.finish()


@bench
async def only_control_can_be_written(dut):
    rig = await start(dut, "registers")
    assert (await rig.read_registers())[Register.CONTROL] == 0  # The table is still being cleared.
    await rig.run([Command(Op.WRITE, 1, SMALL), Command(Op.READ, 1)])
    ignored = [WBOp(address, 0xFFFF_FFFF) for address in range(32) if address != Register.CONTROL]
    await rig.wishbone.send_cycle(
        [*ignored, WBOp(Register.CONTROL, 2, sel=0b1110), WBOp(Register.CONTROL, 1)]
    )
    await rig.check_registers()
    await rig.wishbone.send_cycle([WBOp(Register.CONTROL, 2)])
    rig.model.clear_counters()
    await RisingEdge(dut.aclk)
    await rig.finish()


@bench
async def a_java_program_gets_its_pages_back(dut):
    rig = await start(dut, "java")
    rig.stall()
    answers = await rig.run(TRAFFIC)
    read = [
        (answer.page, each.page) for answer, each in zip(answers, TRAFFIC, strict=True) if each.op == Op.READ
    ]
    assert read and all(ours == programs for ours, programs in read)
    await rig.finish()
