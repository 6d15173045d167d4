"""The hardware through outside tools.

`verilog` exports it, `selftest` and `replay` simulate it, `synthesis` measures it, `formal` proves it and
`board` makes a bitstream. `diagnosis` says which of the tools this machine has.
"""
