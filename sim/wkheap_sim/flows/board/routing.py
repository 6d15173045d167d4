"""From a top level's files to a bitstream that fits the board's part and meets its clock."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from wkheap_sim.flows.board.result import Bitstream
from wkheap_sim.flows.board.ulx3s import FPGAS, TOP, ulx3s
from wkheap_sim.flows.synthesis import devices, flow, yowasp
from wkheap_sim.flows.synthesis.devices import Area
from wkheap_sim.support.cache import cached
from wkheap_sim.support.notices import log
from wkheap_vm.errors import InputError, Message, WkheapError

_RESOURCES = ("LUT4", "flip-flops", "block RAMs", "multipliers")
"""In the order of `Area`."""


class DoesNotFit(InputError):
    """The design is too large for the part."""


class Packed(NamedTuple):
    file: Path
    """The bitstream, in the cache."""
    part: str
    area: Area
    mhz: float
    clock_mhz: float

    def result(self, path: Path, facts: dict[str, str]) -> Bitstream:
        return Bitstream(
            path=path, part=self.part, area=self.area, mhz=self.mhz, clock_mhz=self.clock_mhz, facts=facts
        )


def shortage(needs: Area, fpga: str) -> str:
    """What the part has too little of, as in `60 block RAMs of 56`. Empty if it has enough."""
    pairs = zip(needs, FPGAS[fpga], _RESOURCES, strict=True)
    return " and ".join(f"{used:,} {name} of {had:,}" for used, had, name in pairs if used > had)


class Target(NamedTuple):
    """The part that a design is built for."""

    fpga: str
    design: str
    """What messages call it."""
    may_overfill: bool = False
    """Whether it may take more of a 12F's die than is sold."""

    def refusal(self, cause: str, *estimates: Area) -> DoesNotFit:
        """It names the smallest larger part that holds the first estimate, or else a later one."""
        larger = [size for size in FPGAS if FPGAS[size].luts > FPGAS[self.fpga].luts]
        size = next((size for needs in estimates for size in larger if not shortage(needs, size)), None)
        advice = Message("it should fit `fpga` {}", size) if size else "no ULX3S has a part that it fits"
        return DoesNotFit(Message("{} does not fit the {}: it {}; {}", self.design, self.fpga, cause, advice))

    def check_fit(self, needs: Area) -> None:
        is_excused = self.may_overfill and self.fpga == "12F" and not shortage(needs, "25F")
        if (lacking := shortage(needs, self.fpga)) and not is_excused:
            raise self.refusal(f"needs {lacking}", needs)

    def synthesise(self, files: Mapping[str, str]) -> flow.Netlist:
        """`files` are the Verilog and all that it reads."""
        log.info("Synthesising. It takes a minute or two, and longer the first time.")
        netlist = flow.synthesise(files, TOP, devices.ecp5(int(ulx3s(self.fpga).speed), self.fpga))
        self.check_fit(area := netlist.area(TOP))
        if lacking := shortage(area, self.fpga):
            log.warning(f"It takes {lacking}. The die has them, but the data sheet does not promise them.")
        return netlist

    def pack(self, netlist: flow.Netlist, pins: str) -> Packed:
        """`pins` is the text of an LPF file."""
        log.info(f"Placing and routing for the {self.fpga}. It takes a few minutes.")
        area, clock_mhz = netlist.area(TOP), ulx3s(self.fpga).default_clk_frequency / 1e6
        options = ["--lpf", f"{TOP}.lpf", "--textcfg", "routed.config"]
        routed = flow.place_and_route(netlist, options=options, files={f"{TOP}.lpf": pins})
        if routed.mhz is None:
            raise self.refusal(str(routed.shortage), area)
        # nextpnr adds LUTs of its own, and does not hold a 12F to its size.
        use = json.loads((routed.folder / "report.json").read_bytes())["utilization"]
        self.check_fit(area._replace(luts=use["TRELLIS_COMB"]["used"]))
        if routed.mhz < clock_mhz:
            raise WkheapError(f"{self.design} reaches only {routed.mhz:.1f} MHz of the board's {clock_mhz:g}")
        arguments = ["--compress", f"../{routed.folder.name}/routed.config", "packed.bit"]
        folder = cached("synthesis/ecppack", arguments, lambda new: yowasp.run("ecppack", arguments, new))
        return Packed(folder / "packed.bit", netlist.device.part, area, routed.mhz, clock_mhz)
