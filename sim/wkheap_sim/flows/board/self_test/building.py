"""From a Java program to a bitstream that tests the page store with its pages."""

from dataclasses import replace
from pathlib import Path

from wkheap_sim.flows.board.result import Bitstream
from wkheap_sim.flows.board.routing import Target
from wkheap_sim.flows.board.self_test import design, script, simulation
from wkheap_sim.flows.board.ulx3s import TOP, constraints, ulx3s
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.runs.apps import App
from wkheap_sim.support.generated import check_own, write_own
from wkheap_sim.support.notices import log
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message
from wkheap_vm.page_store.config import PageStoreConfig


def build_self_test(out: Path, config: Config, app: App, fpga: str, simulator: str) -> Bitstream:
    store, board = PageStoreConfig.of(config), ulx3s(fpga)
    core = find_core(config, "page-store")  # A codec without RTL is refused before any work.
    recording = _recording_config(config, app)
    path = out / f"{TOP}.bit"
    names = (path.name, f"{TOP}.v", f"{TOP}.lpf", f"{core.module_name}.v", "script.csv")
    check_own(out / name for name in names)

    log.info("Recording the program's pages on the model.")
    samples = script.record_samples(app, recording)
    made = design.create_design(
        config, script.write_script(store, samples), round(board.default_clk_frequency)
    )
    log.info(f"Simulating the top level on {simulator}, without a fault and with one.")
    sound, faulty = simulation.check_in_simulation(made, simulator)

    target = Target(fpga, f"the self-test with a heap of {format_size(config.heap_bytes)}", may_overfill=True)
    pins = constraints(board)
    packed = target.pack(target.synthesise(made.sources), pins)
    texts = made.sources | {f"{TOP}.lpf": pins, "script.csv": script.script_csv(made.script)}
    write_own({**{out / name: text for name, text in texts.items()}, path: packed.file.read_bytes()})
    facts = {
        "script": f"{len(made.script.steps):,} steps",
        f"UART, on {simulator}": sound.text.strip(),
        "  with a flipped bit": faulty.text.strip(),
    }
    return packed.result(path, facts)


def _recording_config(config: Config, app: App) -> Config:
    try:
        return replace(config, memory="compressed", heap_bytes=app.heap_bytes)
    except InputError as error:
        text = "{} runs in its own heap, whatever `heap_bytes` says, and there {}"
        raise InputError(Message(text, app.name, error)) from None
