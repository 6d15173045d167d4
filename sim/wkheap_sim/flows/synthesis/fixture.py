"""A core between registers, as it would sit in a larger design."""

from wkheap_hdl.export.cores import Core
from wkheap_hdl.export.verilog import to_verilog
from wkheap_sim.flows.synthesis.devices import Device
from wkheap_sim.flows.synthesis.flow import Netlist, synthesise

# Each input, the reset too, has a flip-flop of its own, and so has each output. So paths from and to the
# ports count in the clock rate, and no core is limited by the pins. The core is kept apart: no logic moves
# across its border, and its cells can be counted alone.
_FIXTURE = """\
module fixture(input clock, input serial);
  (* keep *) reg [{input_bits} - 1:0] input_port;
  wire [{output_bits} - 1:0] result;
  always @(posedge clock) input_port <= {{input_port, serial}};
{registers}
  (* keep_hierarchy *) {module} core({connections});
endmodule
"""


def synthesise_core(core: Core, device: Device) -> Netlist:
    """`area(core.module_name)` of the result is the core's alone."""
    used = {f"{each.role}.v": to_verilog(each) for each in core.uses}
    return synthesise({"core.v": to_verilog(core), **used, "fixture.v": _fixture(core)}, "fixture", device)


def _fixture(core: Core) -> str:
    connections = [f".{core.clock_name}(clock)", f".{core.reset_name}(input_port[0])"]
    registers = []
    input_bits, output_bits = 1, 0
    for port in core.ports:
        bits = len(port.signal)
        if port.is_input:
            connections.append(f".{port.name}(input_port[{input_bits} +: {bits}])")
            input_bits += bits
        else:
            result = f"result[{output_bits} +: {bits}]"
            connections.append(f".{port.name}({result})")
            registers.append(f"  (* keep *) reg [{bits} - 1:0] port_{port.name};")
            registers.append(f"  (* keep *) always @(posedge clock) port_{port.name} <= {result};")
            output_bits += bits
    return _FIXTURE.format(
        input_bits=input_bits,
        output_bits=output_bits,
        registers="\n".join(registers),
        module=core.module_name,
        connections=", ".join(connections),
    )
