"""Choose what a run's memory is: the model alone, or the RTL with the model held to it."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wkheap_sim.support.notices import log
from wkheap_vm import Config, codecs
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.spelling import find_name, resolve_name

if TYPE_CHECKING:
    from wkheap_sim.cosim.memory.checker import Checker

BACKENDS = ("model", "rtl")

WAVE_CYCLES = 200_000
"""Hundreds of megabytes of VCD. An everyday run takes a hundred times as many, and would fill the disk."""

SLOW_SIMULATORS = {
    "icarus": "Icarus is slow: expect a minute for `inventory`, and about an hour for `stock`.",
    "amaranth": "It is very slow: expect two minutes for `inventory`, and hours for `stock`.",
}


@dataclass(frozen=True)
class Backend:
    """The RTL on `simulator`, or the model if there is none."""

    simulator: str | None = None

    @property
    def name(self) -> str:
        return "rtl" if self.simulator else "model"

    def __str__(self) -> str:
        return f"RTL on {self.simulator}" if self.simulator else "model"

    def check(self, config: Config) -> None:
        """Refuse a configuration that this back end cannot run."""
        if self.simulator and (obstacle := _obstacle_to_rtl(config)):
            raise InputError(Message("{}; the model runs this as it is, with `backend='model'`", obstacle))

    def on(self, memory: str) -> "Backend":
        """What makes a run on this memory. The VM's flat heap uses none of the RTL."""
        return MODEL if memory == "flat" else self

    def open(
        self, config: Config, waves: Path | None = None, wave_cycles: int = WAVE_CYCLES
    ) -> AbstractContextManager["Checker | None"]:
        """Start the RTL for one run, if there is any."""
        if self.simulator is None:
            return nullcontext()
        self.check(config)
        from wkheap_sim.cosim.memory.checker import open_checker
        from wkheap_sim.cosim.memory.design import shared_build  # Amaranth and cocotb are slow to import.

        # Amaranth's simulator has nothing to compile, and a smaller core is a quicker one. But the saved
        # views name the shared build's widths.
        build = config if self.simulator == "amaranth" and waves is None else shared_build(config)
        return open_checker(build, self.simulator, waves, wave_cycles)


class SocBackend(Backend):
    """The RISC-V system, which is RTL throughout on either memory, and has no model."""

    def check(self, config: Config) -> None:
        from wkheap_sim.soc.simulation import check_config  # No Java run may pay for this import.

        if obstacle := _obstacle_to_rtl(config):
            raise InputError(f"{obstacle}; a C program runs on the RTL alone")
        check_config(config)

    def on(self, memory: str) -> Backend:
        return self


MODEL = Backend()
SOC = SocBackend("verilator")


def _obstacle_to_rtl(config: Config) -> str | None:
    if config.memory == "flat":
        return None
    if config.codec not in (names := codecs.with_rtl()):
        return f"codec {config.codec!r} has no RTL: choose from {', '.join(names)}"
    needed = ControllerConfig.of(config).obstacle_to_rtl
    return f"the memory's RTL needs {needed}" if needed else None


def choose_soc_backend(name: str | None = None, simulator: str | None = None) -> Backend:
    """There is only one, so this refuses any other choice, and a host that cannot run it."""
    from wkheap_sim.cosim.simulators import SIMULATORS
    from wkheap_sim.soc.toolchain import obstacle

    if name is not None and resolve_name("backend", name, BACKENDS) != SOC.name:
        raise InputError(Message("a C program runs on the RTL alone: leave out `backend='model'`"))
    if simulator is not None and resolve_name("simulator", simulator, SIMULATORS) != SOC.simulator:
        raise InputError(Message("a C program runs on Verilator alone: leave out `simulator`"))
    if reason := obstacle(compiles=False):
        raise InputError(reason)
    return SOC


def check_wave_cycles(wave_cycles: int) -> None:
    if wave_cycles < 0:
        raise InputError(Message("`wave_cycles` is {}: use a number of cycles, or 0 for all", wave_cycles))


def choose_backend(
    name: str | None, simulator: str | None, *, waves: bool = False, through_cocotb: bool = True
) -> Backend:
    """With no name: the RTL if a simulator or a waveform is asked for, and otherwise the model."""
    rtl_option = Message("`waves`") if waves else Message("`simulator`") if simulator is not None else None
    if name is None:
        name = "rtl" if rtl_option else "model"
    if resolve_name("backend", name, BACKENDS) == "model":
        if rtl_option:
            raise InputError(
                Message("{} needs the RTL: use `backend='rtl'`, not `backend='model'`", rtl_option)
            )
        return MODEL
    from wkheap_sim.cosim.simulators import SIMULATORS, choose_simulator

    if simulator is not None:
        simulator = resolve_name("simulator", simulator, SIMULATORS)
    chosen = choose_simulator(simulator, through_cocotb=through_cocotb)
    if simulator is None and chosen in SLOW_SIMULATORS:
        text = "{} `doctor()` says what is missing for Verilator, which is tens of times faster."
        cause = f"There is no usable Verilator, so the simulator is {chosen}. {SLOW_SIMULATORS[chosen]}"
        log.info(Message(text, cause))
    return Backend(chosen)


def rtl_codec(typed: str) -> str:
    """The codec that was meant, where only one with RTL will do."""
    names = codecs.with_rtl()
    name = find_name(typed, (*codecs.NAMES, *codecs.YARDSTICKS))
    if not name:  # A user's own, which need not be imported to be refused.
        name = typed if ":" in typed else find_name(typed, codecs.installed_names())
    if name and name not in names:
        raise InputError(f"codec {name!r} has no RTL: choose from {', '.join(names)}")
    return resolve_name("codec", typed, names)
