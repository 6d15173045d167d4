"""Amaranth RTL of the compressed heap. Each row imports only from those below it.

export, board            the cores as Verilog, and a self-test for an FPGA
axi, wrappers            the memory, the engines and the ALB behind standard buses
sram                     plain SRAM on the memory's bus, to measure it against
controller, page_store   the memory, and its back half as a core of its own
store                    that back half: the allocator, repacking and the banks
alb, codecs              the address lookaside buffer, and each codec's engines
lib                      streams, the pipeline, packing
"""
