"""Proofs about the exported Verilog, with SymbiYosys. docs/design/formal.md states them."""
