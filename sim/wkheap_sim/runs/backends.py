"""Choose what answers for the compressor, the decompressor and the ALB: the model or the RTL."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from wkheap_sim.support.notices import log
from wkheap_vm import Config, codecs
from wkheap_vm.errors import InputError, Message
from wkheap_vm.hardware.interface import Hardware
from wkheap_vm.support.spelling import find_name, resolve_name

BACKENDS = ("model", "rtl")

WAVE_CYCLES = 200_000
"""Hundreds of megabytes of VCD. An everyday run takes a hundred times as many, and would fill the disk."""

SLOW_SIMULATORS = {
    "icarus": "Icarus is slow: expect seconds for `inventory`, and about 8 minutes for `stock`.",
    "amaranth": "It is very slow: expect half a minute for `inventory`, and over 20 minutes for `stock`.",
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

    def open(
        self, config: Config, waves: Path | None = None, wave_cycles: int = WAVE_CYCLES
    ) -> AbstractContextManager[Hardware | None]:
        """Start the hardware for one run. `None` leaves it to the VM's own model."""
        if self.simulator is None:
            return nullcontext()
        rtl_codec(config.codec)
        from wkheap_sim.cosim.backend import open_rtl  # Amaranth and cocotb are slow to import.

        return open_rtl(
            config.codec_config,
            config.alb_config,
            simulator=self.simulator,
            waves=waves,
            wave_cycles=wave_cycles,
        )


MODEL = Backend()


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
