"""Export the hardware of a configuration: Verilog, a FuseSoC core file and its benches."""
