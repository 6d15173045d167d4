"""The ULX3S: the FPGAs that it comes with, and its pins as amaranth-boards gives them."""

from typing import Any

from wkheap_sim.flows.synthesis.devices import Area
from wkheap_vm.errors import InputError

TOP = "wkheap_ulx3s"
BAUD = 115_200
FAILED_LED, PASSED_LED = 0, 2

DEFAULT_FPGA = "25F"
"""Never chosen to suit a design, since a bitstream loads only on the part that it was built for."""
FPGAS = {
    "12F": Area(luts=12_000, flip_flops=12_000, block_rams=32, multipliers=28),
    "25F": Area(luts=24_288, flip_flops=24_288, block_rams=56, multipliers=28),
    "45F": Area(luts=43_848, flip_flops=43_848, block_rams=108, multipliers=72),
    "85F": Area(luts=83_640, flip_flops=83_640, block_rams=208, multipliers=156),
}
"""What each LFE5U holds. The 12F's is as it is sold: nextpnr would fill its whole die, which is a 25F's."""


def ulx3s(fpga: str) -> Any:
    """The board's description, with an LFE5U of that size."""
    try:
        from amaranth_boards import ulx3s  # type: ignore[import-untyped]
    except ImportError:
        raise InputError("amaranth-boards is not installed: it comes with wkheap's extra `synth`") from None
    return getattr(ulx3s, f"ULX3S_{fpga}_Platform")()


def constraints(board: Any, *, button: bool = False) -> str:
    """The pins and the clock, as an LPF file. The `button` is the one marked F1."""
    ports = {
        "clk": _pin(board.lookup(board.default_clk)),
        **{f"led[{n}]": _pin(board.lookup("led", n)) for n in range(8)},
        "uart_tx": _pin(board.lookup("uart"), "tx"),
        "wifi_gpio0": _pin(board.lookup("esp32"), "gpio0"),
        **({"button": _pin(board.lookup("button_fire", 0))} if button else {}),
    }
    lines = [f'FREQUENCY PORT "clk" {board.default_clk_frequency / 1e6:g} MHZ;']
    for name, (site, attributes) in ports.items():
        settings = " ".join(f"{key}={value}" for key, value in attributes.items())
        lines += [f'LOCATE COMP "{name}" SITE "{site}";', f'IOBUF PORT "{name}" {settings};']
    return "\n".join([*lines, ""])


def _pin(resource: Any, signal: str | None = None) -> tuple[str, dict[str, str]]:
    """The site and the attributes of a resource's only pin, or of one of its signals."""
    (part,) = (each for each in resource.ios if each.name == signal) if signal else (resource,)
    return part.ios[0].names[0], {**resource.attrs, **part.attrs}
