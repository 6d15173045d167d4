"""Amaranth RTL of the compressed heap. Each row imports only from those below it.

export, board   the cores as Verilog, and a self-test for an FPGA
wrappers        the engines and the ALB behind standard buses
page_store      all of them as one core, with an allocator and banks
alb, codecs     the address lookaside buffer, and each codec's engines
lib             streams, the pipeline, packing
"""
