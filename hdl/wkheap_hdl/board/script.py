"""What the self-test does, as plain data: sample pages, and commands with the answers that they must get."""

from collections.abc import Sequence
from typing import NamedTuple

from wkheap_vm.page_store.codes import Op, Status

ODD_WORDS = 0xAA
"""The mask's every byte, on a read of a page with an odd number."""


class Sample(NamedTuple):
    page: bytes
    live_mask: int


class Step(NamedTuple):
    op: Op
    page_number: int
    sample: int
    """What a write sends, or what a read must give if its status is `OK`."""
    status: Status
    block_bytes: int
    powered_banks: int


class Script(NamedTuple):
    samples: Sequence[Sample]
    steps: Sequence[Step]
