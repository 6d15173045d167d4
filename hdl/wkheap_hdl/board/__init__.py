"""A self-test of the page store for an FPGA board. docs/board.md describes it."""
