"""`wkheap replay`, and the recording under it."""

import json

import pytest

from needs import need
from wkheap_sim import Config, InputError, SimulationError, open_app, replay, run
from wkheap_sim.cli import main
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.flows.replay.traffic import record_traffic
from wkheap_vm import codecs
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import PageStoreModel


@pytest.fixture
def icarus():
    need(obstacle("icarus", through_cocotb=False) is None, "icarus")
    return "icarus"


@pytest.mark.parametrize("name", ["inventory", "remote-catalog"])
def test_a_recording_holds_all_that_the_program_read_and_changes_nothing(name):
    app, commands = open_app(name), []
    config = Config(codec="wk-heap", heap_bytes=app.heap_bytes)
    outcome = record_traffic(app.program, config, commands.append, 1 << 30)
    assert outcome == run(app, config).outcome
    model = PageStoreModel(PageStoreConfig.of(config))
    for command in commands:
        answer = model.run(command)
        assert command.op == Op.READ or answer.status == Status.OK
        assert command.op != Op.READ or answer.page == command.page
    reads = sum(each.op == Op.READ for each in commands)
    assert reads >= outcome.memory.cache_misses > 0


def test_a_64k_wk_heap_store_gives_a_first_word_within_15_cycles(icarus, tmp_path, capfd):
    file = tmp_path / "replay.json"
    store = ["--codec", "wk-heap", "--heap", "64K", "--set", "page_bytes=512"]
    assert (
        main(["replay", "Tables", *store, "--simulator", icarus, "--commands", "40", "--json", str(file)])
        == 0
    )
    result = json.loads(file.read_text())
    latency_cycles = codecs.get("wk-heap", 512).decompress_cycles - 128
    assert result["first_word_cycles"]["alb_hit"] == 10 + latency_cycles <= 15
    assert sum(result["commands"].values()) == 40 and not result["whole_run"]
    assert result["counters"]["writes"] == result["commands"]["write"] > 0
    assert 0 < result["banks"]["mean_powered"] <= result["banks"]["peak_powered"] <= result["banks"]["total"]
    assert f"{result['cycles']['total']:,}" in capfd.readouterr().out


def test_packing_never_needs_more_banks_even_in_a_replay_of_one_write(icarus, traffic_of):
    config = Config(codec="wk", heap_bytes=16 << 10)
    count = [each.op for each in traffic_of(config.page_bytes, 40)].index(Op.WRITE) + 1
    banks = replay("inventory", config, simulator=icarus, commands=count).to_dict()["banks"]
    assert 0 < banks["mean_if_packed"] <= banks["mean_powered"] < 1


def test_a_seeded_bug_ends_a_replay(icarus, seed_bug):
    seed_bug("Reader", "self.live.p & ~self.blank, self.i.p", "self.live.p & ~self.blank, self.i.p ^ 1")
    with pytest.raises(SimulationError, match="a read of page"):
        replay("inventory", Config(codec="wk", heap_bytes=16 << 10), simulator=icarus, commands=40)


@pytest.mark.parametrize(
    ("keys", "options", "complaint"),
    [
        ({"codec": "zero-word"}, {}, "no RTL"),
        ({"memory": "flat"}, {}, "no page traffic"),
        ({"heap_bytes": 128 << 10, "page_bytes": 256, "cache_pages": 256}, {}, "nothing to replay"),
        ({}, {"commands": 0}, "1 or more"),
        ({}, {"simulator": "amaranth"}, "verilator or icarus"),
    ],
)
def test_what_cannot_be_replayed_is_refused(icarus, keys, options, complaint):
    with pytest.raises(InputError, match=complaint):
        replay("inventory", Config(**keys), **options)
