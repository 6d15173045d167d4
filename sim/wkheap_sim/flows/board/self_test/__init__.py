"""The page store's self-test: its script, its Verilog and its simulation."""
