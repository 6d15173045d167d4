"""The cores outside Python: their flat ports, and their Verilog."""
