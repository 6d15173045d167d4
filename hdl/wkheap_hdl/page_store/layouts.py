"""A command and its response."""

from amaranth.lib import data

from wkheap_vm.page_store.codes import PAGE_NUMBER_BITS, Op

COMMAND = data.StructLayout({"page_number": PAGE_NUMBER_BITS, "op": Op})

RESPONSE = data.StructLayout({"status": 8, "hit": 8, "block_bytes": 16})
"""Whole bytes, so that it is an AXI4-Stream word as it stands."""
