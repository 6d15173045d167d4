"""Build and drive a simulator. docs/design/cosimulation.md is the guide. From the top:

- `memory`: the exported memory core, held to its model. Java runs on the RTL use it.
- `engines`: the two engines and the ALB by themselves. `drivers`: their streams, clock by clock.
- `session`, with `link`: a cocotb test in Verilator or Icarus. `recording`: Amaranth's simulator's waveform.
- `building` and `compiling`: cores to a program, cached. `process`, with `cocotb_runner`: running it.
- `simulators`: which ones this machine has.
"""
