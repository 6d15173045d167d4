"""Amaranth RTL of the compressed heap: compressor, decompressor and ALB."""
