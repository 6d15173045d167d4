"""Build and drive a simulator. docs/design/cosimulation.md is the guide. From the top:

- `backend`: the RTL as the hardware of a Java run.
- `harness`: the cores in Verilator or Icarus. `embedded`: the cores in Amaranth's simulator.
- `drivers`: the cores' streams, clock by clock. `job`: what a simulation is asked to do.
- `compiling`: Verilog to a program, cached. `process`, with `cocotb_runner`: running it.
- `simulators`: which ones this machine has.
"""
