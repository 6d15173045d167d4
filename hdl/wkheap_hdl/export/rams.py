"""How RAMs are exported: the banks behind one module, and no first contents where none are needed."""

import re

from amaranth import ClockSignal, Instance
from amaranth.lib import wiring

from wkheap_hdl.lib.logic import SCRATCH
from wkheap_hdl.store.bank import Bank

_BANK = """
// Every bank. To use a macro, define WKHEAP_BANK as the name of a module with these parameters and ports.
// With `enable` and no bit of `write`, `read_data` has the row in the next cycle, and is not used after that.
// The contents may be lost while `power` is low.
module {name} #(
  parameter ROWS = 512,
  parameter ADDRESS_BITS = 9
) (
  input  wire        clk,
  input  wire        power,
  input  wire        enable,
  input  wire [7:0]  write,
  input  wire [ADDRESS_BITS-1:0] address,
  input  wire [63:0] write_data,
  output wire [63:0] read_data
);
  // The banks' outputs are ORed, so one that was not read gives 0. That also isolates a bank that is off.
  wire reading = enable && write == 8'h0;
`ifdef WKHEAP_BANK
  wire [63:0] row;
  reg was_read;
  always @(posedge clk) was_read <= reading;
  assign read_data = was_read ? row : 64'h0;
  `WKHEAP_BANK #(.ROWS(ROWS), .ADDRESS_BITS(ADDRESS_BITS)) macro (
    .clk(clk), .power(power), .enable(enable), .write(write),
    .address(address), .write_data(write_data), .read_data(row)
  );
`else
  reg [63:0] ram [0:ROWS-1];
  reg [63:0] row;
  integer lane;
  always @(posedge clk) begin
    for (lane = 0; lane < 8; lane = lane + 1)
      if (enable && write[lane]) ram[address][8*lane +: 8] <= write_data[8*lane +: 8];
    row <= reading ? ram[address] : 64'h0;
  end
  assign read_data = row;
`endif
endmodule
"""

_MODULE = re.compile(r"^module .*?^end\n", re.MULTILINE | re.DOTALL)
_SCRATCH_RAM = re.compile(
    rf"^  attribute \\{SCRATCH} .*\n((?:  attribute .*\n)*  memory .* \\(\S+)\n)", re.MULTILINE
)
_CONTENTS = r'  cell \$meminit_v2 \S+\n    parameter \\MEMID "\\\\{ram}"\n(?:    .*\n)*  end\n'


def _bank_name(module_name: str) -> str:
    return f"{module_name}__bank"


class Platform:
    """What a core of that name is elaborated for. Amaranth itself would write a module for each bank."""

    def __init__(self, module_name: str) -> None:
        self._bank_name = _bank_name(module_name)

    def get_bank(self, bank: Bank) -> Instance:
        ports = [
            ("i" if member.flow == wiring.In else "o", name, getattr(bank, name))
            for name, member in bank.signature.members.items()
        ]
        parameters = [("p", "ROWS", bank.rows), ("p", "ADDRESS_BITS", len(bank.address))]
        return Instance(self._bank_name, *parameters, ("i", "clk", ClockSignal()), *ports)


def bank_module(module_name: str, verilog: str) -> str:
    """The module that `Platform` promised, if the core's Verilog has a bank."""
    name = _bank_name(module_name)
    return _BANK.format(name=name) if f"  {name} #(" in verilog else ""


def without_needless_contents(netlist: str) -> str:
    """Amaranth gives every RAM first contents. Take those of the `SCRATCH` ones out of its RTLIL."""

    def stripped(module: re.Match[str]) -> str:
        text = module[0]
        for _, ram in _SCRATCH_RAM.findall(text):
            text = re.sub(_CONTENTS.format(ram=re.escape(ram)), "", text)
        return _SCRATCH_RAM.sub(r"\1", text)

    return _MODULE.sub(stripped, netlist)
