"""Write a LiteX system with the manual's `heap.py` into the working folder, as Verilog and headers."""

import runpy
from pathlib import Path

from litex.build.generic_platform import GenericPlatform, Pins
from litex.gen import LiteXContext
from litex.soc.integration import export
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect.csr import CSRStorage
from migen import Cat, ClockDomain

pins = [(name, 0, Pins(bits)) for name, bits in {"clk": 1, "reset": 1, "report": 33}.items()]
platform = GenericPlatform("", pins, name="top")
soc = SoCCore(
    platform, 25e6, cpu_type="vexriscv", integrated_rom_size=2048, integrated_rom_init=[0], with_uart=False
)
soc.cd_sys = ClockDomain("sys")
soc.report = CSRStorage(32, name="report")
soc.comb += [
    soc.cd_sys.clk.eq(platform.request("clk")),
    soc.cd_sys.rst.eq(platform.request("reset")),
    platform.request("report").eq(Cat(soc.report.storage, soc.report.re)),
]
runpy.run_path("heap.py")["add_heap"](soc)
soc.finalize()

LiteXContext.top = soc
# Icarus needs a process for each signal: LiteX's usual ones can wake each other for ever.
platform.get_verilog(soc.get_fragment(), name="top", regular_comb=False).write("top.v")
Path("sources.txt").write_text("".join(f"{path}\n" for path, *_ in [["top.v"], *platform.sources]))
Path("generated").mkdir()
Path("generated/mem.h").write_text(export.get_mem_header(soc.mem_regions))
Path("generated/soc.h").write_text(export.get_soc_header(soc.constants, with_access_functions=False))
registers = export.get_csr_header(soc.csr_regions, soc.constants, with_access_functions=False)
Path("generated/csr.h").write_text(registers)
