"""A RISC-V system whose heap is the exported memory: its Verilog, its C runtime, and how to run it."""
