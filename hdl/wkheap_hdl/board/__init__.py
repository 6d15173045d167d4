"""A self-test of the page store for an FPGA board. docs/guide/board.md describes it."""
