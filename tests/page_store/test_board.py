"""The board's self-test, with a small store and a slow clock. `wkheap bitstream` simulates the full one."""

from dataclasses import replace
from itertools import takewhile

import pytest

from needs import need
from wkheap_hdl.board.script import Script
from wkheap_sim import Config, InputError, SimulationError, build_bitstream, open_app
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.flows.board.pins import decode_uart
from wkheap_sim.flows.board.self_test.design import create_design
from wkheap_sim.flows.board.self_test.script import record_samples, script_csv, write_script
from wkheap_sim.flows.board.self_test.simulation import check_in_simulation, simulate
from wkheap_sim.flows.board.ulx3s import constraints, ulx3s
from wkheap_sim.support.generated import is_own
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import Command, PageStoreModel


@pytest.fixture(scope="module")
def script(small):
    samples = record_samples(open_app("inventory"), Config(codec="wk", heap_bytes=16 << 10, page_bytes=128))
    return write_script(PageStoreConfig.of(small()), samples)


@pytest.fixture(scope="module")
def design_of(small):
    need(obstacle("icarus", through_cocotb=False) is None, "icarus")
    return lambda script: create_design(small(), script, clock_hz=400, baud=100)


@pytest.fixture(scope="module")
def design(design_of, script):
    return design_of(script)


def test_the_script_fills_every_bank_and_ends_empty(small, script):
    assert {step.status for step in script.steps} == set(Status) - {Status.CORRUPT}
    assert max(step.powered_banks for step in script.steps) == PageStoreConfig.of(small()).banks
    assert {0, 128} < {step.block_bytes for step in script.steps if step[::3] == (Op.READ, Status.OK)}
    assert script.steps[-1].powered_banks == 0


def test_the_script_reads_blocks_that_a_repack_has_moved(small, script):
    model = PageStoreModel(PageStoreConfig.of(small()))
    for step in takewhile(lambda step: step.op != Op.READ, script.steps):
        model.run(Command(step.op, step.page_number, *script.samples[step.sample]))
    assert model.repacks


def test_it_passes_and_fails_with_a_flipped_bit(design, script):
    sound, faulty = check_in_simulation(design, "icarus")
    assert sound == (f"wkheap page store: PASS at step 0x{len(script.steps) - 1:05X}\r\n", False, True)
    assert faulty.text.startswith("wkheap page store: FAIL at step 0x") and faulty[1:] == (True, False)


def test_each_round_starts_with_an_empty_store(design_of, script):
    read_absent = script.steps[-1]
    design = design_of(Script(script.samples, [read_absent, script.steps[0]]))
    assert simulate(design, "icarus", reports=2).text == "wkheap page store: PASS at step 0x00001\r\n" * 2


def test_a_store_that_never_answers_fails(design_of, script, seed_bug):
    seed_bug("Control", "self.response.valid.eq(1)", "self.response.valid.eq(writing)")
    design = design_of(Script(script.samples, [script.steps[0], script.steps[0]._replace(op=Op.QUERY)]))
    assert simulate(design, "icarus", reports=2) == (
        "wkheap page store: FAIL at step 0x00001\r\n" * 2,
        True,
        False,
    )


@pytest.mark.parametrize(("driver", "level"), [("1'bz", "z"), ("age[7]", "0")])
def test_the_esp32s_pin_must_be_high_from_the_first_cycle(design, driver, level):
    sources = {
        name: text.replace("wifi_gpio0 = 1'b1", f"wifi_gpio0 = {driver}")
        for name, text in design.sources.items()
    }
    with pytest.raises(SimulationError, match=f"wifi_gpio0 is {level} at cycle 0"):
        simulate(replace(design, sources=sources), "icarus")


def test_the_decoder_reads_a_frame_drawn_by_hand():
    letter_a = [(0, True), (100, False), (110, True), (120, False), (170, True), (180, False)]
    assert decode_uart([*letter_a, (190, True)], 10) == b"A"
    with pytest.raises(SimulationError, match="stop bit"):
        decode_uart(letter_a, 10)


def test_the_pins_are_the_boards():
    lines = constraints(ulx3s("25F")).splitlines()
    assert 'FREQUENCY PORT "clk" 25 MHZ;' in lines
    for port, pin in {
        "clk": "G2",
        "uart_tx": "L4",
        "led[0]": "B2",
        "led[7]": "H3",
        "wifi_gpio0": "L2",
    }.items():
        assert f'LOCATE COMP "{port}" SITE "{pin}";' in lines
    assert 'IOBUF PORT "wifi_gpio0" IO_TYPE=LVCMOS33 DRIVE=4 PULLMODE=UP;' in lines


@pytest.mark.parametrize(("codec", "fpga", "complaint"), [("wk", "26F", "25F"), ("wkdm", "25F", "no RTL")])
def test_bad_input_is_refused_before_any_work(tmp_path, codec, fpga, complaint):
    with pytest.raises(InputError, match=complaint):
        build_bitstream(tmp_path / "out", Config(codec=codec), fpga=fpga)
    assert not (tmp_path / "out").exists()


def test_pages_too_large_for_the_program_s_own_heap_are_not_blamed_on_the_store(tmp_path):
    with pytest.raises(InputError, match=r"inventory runs in its own heap.* with pages of 4096 bytes"):
        build_bitstream(tmp_path / "out", Config(page_bytes=4096), app="inventory")
    assert not (tmp_path / "out").exists()


def test_a_later_build_replaces_its_own_files_and_not_the_user_s(design, script, tmp_path):
    pins = {"wkheap_ulx3s.lpf": constraints(ulx3s("25F")), "script.csv": script_csv(script)}
    for name, text in (design.sources | pins).items():
        (tmp_path / name).write_text(text)
        assert is_own(tmp_path / name), name
    for name in ("wkheap_ulx3s.bit", "wkheap_ulx3s.v", *pins):
        (tmp_path / name).write_text("mine")
        with pytest.raises(InputError, match=f"{name}: wkheap did not write"):
            build_bitstream(tmp_path)
        (tmp_path / name).unlink()
