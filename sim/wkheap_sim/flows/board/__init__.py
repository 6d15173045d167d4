"""The page store's self-test for the ULX3S board: its script, Verilog, simulation and bitstream."""
