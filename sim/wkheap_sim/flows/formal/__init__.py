"""Proofs about the exported Verilog. docs/design/formal.md states them."""
