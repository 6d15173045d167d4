"""The cores in Verilator or Icarus, inside a Verilog harness that cocotb feeds a page at a time.

`building` compiles it and `session` starts it. `batches` sends requests over the `link` to the `server`,
which runs inside the simulator.
"""
