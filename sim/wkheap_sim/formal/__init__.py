"""Proofs about the exported Verilog, with SymbiYosys. docs/formal.md states them."""
