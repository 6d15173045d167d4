"""Bitstreams for the ULX3S board: the RISC-V system with a C program, and the page store's self-test."""
