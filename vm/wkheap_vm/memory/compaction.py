"""Sliding compaction of the flat heap."""

from bisect import bisect_right
from collections.abc import Callable

from wkheap_vm import layout
from wkheap_vm.layout import Kind
from wkheap_vm.memory.interface import Mutator, Traffic
from wkheap_vm.memory.wordmap import WordMap


def compact(words: list[int], used: WordMap, mutator: Mutator) -> Traffic:
    """Slide the marked objects to the bottom, in order. Returns the words touched.

    The table of shifts takes no room: as in Haddon and Waite's method, each hole holds its own entry.
    """
    runs = list(used.runs())
    addresses, shifts_bytes = [], []
    top = 0
    for start, end in runs:
        addresses.append(layout.address_of(start))
        shifts_bytes.append((start - top) * layout.WORD_BYTES)
        top += end - start
    if not any(shifts_bytes):
        return Traffic(0, 0)

    def forward(address: int) -> int:
        return address - shifts_bytes[bisect_right(addresses, address) - 1]

    updates = [_update_references(words, start, end, mutator, forward) for start, end in runs]
    reads, writes = sum([each.reads for each in updates]), sum([each.writes for each in updates])
    mutator.relocate(forward)
    top = 0
    for start, end in runs:
        if start != top:
            words[top : top + end - start] = words[start:end]
            reads, writes = reads + end - start, writes + end - start
        top += end - start
    used.release(top, len(used.bits))
    used.claim(0, top)
    return Traffic(reads, writes)


def _update_references(
    words: list[int], index: int, end: int, mutator: Mutator, forward: Callable[[int], int]
) -> Traffic:
    reads = writes = 0
    while index < end:
        size, kind = layout.header_size_words(words[index]), layout.header_kind(words[index])
        reads += 1
        if kind != Kind.PRIMITIVE_ARRAY:
            if kind == Kind.INSTANCE:
                offsets = mutator.reference_offsets(words[index + layout.CLASS_OFFSET])
            else:
                offsets = range(layout.ARRAY_HEADER_WORDS, size)
            reads += len(offsets)
            for offset in offsets:
                if address := words[index + offset]:
                    words[index + offset] = forward(address)
                    reads, writes = reads + 1, writes + 1  # The table's entry, and the reference.
        index += size
    return Traffic(reads, writes)
