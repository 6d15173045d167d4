"""The attributes by which vendor tools recognise an AXI4 slave's buses, clock, reset and interrupt."""

from wkheap_hdl.export.ports import Core

_PROTOCOLS = {"s_axi": "AXI4", "s_axil": "AXI4LITE"}


def port_attributes(core: Core) -> dict[str, list[str]]:
    """By the port's name. A core with no AXI4 bus has none."""
    buses = [bus for bus in _PROTOCOLS if bus in core.signature.members]
    if not buses:
        return {}
    clock, reset = core.clock_name, core.reset_name
    attributes = {
        clock: [
            _info("signal:clock", clock, "CLK"),
            _parameter(clock, f"ASSOCIATED_BUSIF {':'.join(buses)}, ASSOCIATED_RESET {reset}"),
        ],
        reset: [_info("signal:reset", reset, "RST"), _parameter(reset, "POLARITY ACTIVE_LOW")],
        "irq": [_info("signal:interrupt", "irq", "INTERRUPT"), _parameter("irq", "SENSITIVITY LEVEL_HIGH")],
    }
    for bus in buses:
        bits = {
            port.name.removeprefix(f"{bus}_"): len(port.signal)
            for port in core.ports
            if port.name.startswith(f"{bus}_")
        }
        attributes |= {f"{bus}_{name}": [_info("interface:aximm", bus, name.upper())] for name in bits}
        shape = f"PROTOCOL {_PROTOCOLS[bus]}, DATA_WIDTH {bits['wdata']}, ADDR_WIDTH {bits['awaddr']}"
        if "awid" in bits:
            shape += f", ID_WIDTH {bits['awid']}, MAX_BURST_LENGTH 256, SUPPORTS_NARROW_BURST 1"
        attributes[f"{bus}_{next(iter(bits))}"].append(_parameter(bus, shape))
    return attributes


def _info(kind: str, interface: str, role: str) -> str:
    return f'X_INTERFACE_INFO = "xilinx.com:{kind}:1.0 {interface} {role}"'


def _parameter(interface: str, settings: str) -> str:
    return f'X_INTERFACE_PARAMETER = "XIL_INTERFACENAME {interface}, {settings}"'
