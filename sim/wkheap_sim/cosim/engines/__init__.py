"""The two engines and the ALB by themselves: for their benches, and to measure a heap dump's pages.

`design` puts them in a Verilog harness, whose `server` runs inside Verilator or Icarus. `embedded` puts them
in Amaranth's simulator. The benches take a `job`, and `pages` is for plain code.
"""
