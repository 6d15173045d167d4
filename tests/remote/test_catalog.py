"""The `remote-catalog` workload and `wkheap remote`."""

import json

import pytest

import wkheap_sim
from oracle import run_vm
from wkheap_sim.cli import main
from wkheap_vm import Config


def test_the_pack_and_the_parser_give_the_same_catalogue_on_both_memories():
    workload = wkheap_sim.WORKLOADS["remote-catalog"]
    flat, compressed = (
        run_vm(workload.program(), Config(memory=memory, heap_bytes=workload.heap_bytes, verify_heap=True))
        for memory in ("flat", "compressed")
    )
    assert (flat.exit_status, flat.stdout) == (0, compressed.stdout)
    assert flat.outcome.bytecodes == compressed.outcome.bytecodes
    lines = flat.stdout.splitlines()
    assert lines[0::4] == lines[2::4]
    assert {line.split()[-1] for line in lines[1::2]} == {lines[1].removeprefix("pack digest ")}


def test_the_command_reports_each_receiver(tmp_path, capfd):
    assert main(["remote", "--products", "30", "-q", "--json", str(tmp_path / "out.json")]) == 0
    result = json.loads((tmp_path / "out.json").read_text())
    pack, stream = (result[form]["first_use"]["compressed"] for form in ("pack", "stream"))
    assert result["same_output"]
    assert pack["output_sha256"] == stream["output_sha256"]
    assert f"{pack['cycles']['total']:,}" in capfd.readouterr().out
    # At the break-even rate, the transfer and the work add up to the same time.
    rate = result["break_even_bits_per_second"]["compressed"]
    seconds = [
        8 * result[form]["air_bytes"] / rate + run["cycles"]["total"] / (run["config"]["clock_mhz"] * 1e6)
        for form, run in (("pack", pack), ("stream", stream))
    ]
    assert seconds[0] == pytest.approx(seconds[1])


def test_a_receiver_without_room_is_a_finding():
    result = wkheap_sim.compare_remote(Config(heap_bytes=12 << 10), products=200)
    assert {run.status for run in result.runs} == {"out_of_memory"}
    assert (result.exit_status, result.break_even_bits_per_second("flat")) == (0, None)


@pytest.mark.parametrize("products", [0, 20_001, "9"])
def test_a_bad_number_of_products_is_refused(products):
    with pytest.raises(wkheap_sim.InputError, match="products"):
        wkheap_sim.compare_remote(products=products)
