"""A second walk of the heap, which shares no code with the collector and costs no cycles."""

from collections.abc import Callable, Sequence

from wkheap_vm import layout
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import Kind
from wkheap_vm.memory.interface import Mutator


def verify_heap(mutator: Mutator, peek: Callable[[int], int], used: bytearray, unfinished: range) -> None:
    """Check, just after a collection, that the words in use are those of the reachable objects.

    `unfinished` is the part of an object that is still under construction.
    """
    expected = bytearray(len(used))
    expected[unfinished.start : unfinished.stop] = b"\1" * len(unfinished)
    todo = [address for address in set(mutator.roots()) if address]
    seen = set(todo)
    while todo:
        address = todo.pop()
        index = layout.word_index(address)
        if address % layout.WORD_BYTES or not 0 <= index < len(used):
            raise _failure(address, "is not in the heap")
        size = layout.header_size_words(peek(index))
        if not layout.HEADER_WORDS <= size <= len(used) - index:
            raise _failure(address, f"has a size of {size} words")
        if 1 in expected[index : index + size]:
            raise _failure(address, "overlaps another")
        expected[index : index + size] = b"\1" * size
        for offset in _reference_offsets(mutator, peek, index, size):
            target = peek(index + offset)
            if target and target not in seen:
                seen.add(target)
                todo.append(target)
    if expected != used:
        index = next(i for i, bit in enumerate(used) if bit != expected[i])
        problem = "is dead but was kept" if used[index] else "is live but was freed"
        raise _failure(layout.address_of(index), problem)


def _reference_offsets(mutator: Mutator, peek: Callable[[int], int], index: int, size: int) -> Sequence[int]:
    address = layout.address_of(index)
    kind = layout.header_kind(peek(index))
    if kind == Kind.INSTANCE:
        try:
            return mutator.reference_offsets(peek(index + layout.CLASS_OFFSET))
        except KeyError:
            raise _failure(address, "has no known class") from None
    if kind == Kind.REFERENCE_ARRAY:
        if peek(index + layout.LENGTH_OFFSET) != size - layout.ARRAY_HEADER_WORDS:
            raise _failure(address, "has a length that contradicts its size")
        return range(layout.ARRAY_HEADER_WORDS, size)
    if kind != Kind.PRIMITIVE_ARRAY:
        raise _failure(address, f"is of the unknown kind {kind}")
    return ()


def _failure(address: int, problem: str) -> SimulationError:
    return SimulationError(f"heap verification failed: the object at {address:#x} {problem}")
