"""Ten times the data costs a collection at most twelve times the cycles, whatever the shape of the graph."""

import random

import pytest

from memory.harness import Machine
from wkheap_vm.layout import Kind, address_of

NODES = 2000
ORDERS = {
    "upward": lambda nodes: nodes,
    "downward": lambda nodes: nodes[::-1],
    "zigzag": lambda nodes: [nodes[-1 - n // 2 if n % 2 else n // 2] for n in range(len(nodes))],
    "scattered": lambda nodes: random.Random(1).sample(nodes, len(nodes)),
}
CHILDREN = {
    "list": lambda n: (n + 1, n + 1),
    "comb": lambda n: (n, n) if n % 2 else (n + 1, n + 2),
    "tree": lambda n: (2 * n + 1, 2 * n + 2),
}


def collection_cycles(order, shape, count, memory):
    """Each node has a page to itself, so that a few nodes make many pages."""
    machine = Machine(
        memory=memory,
        heap_bytes=count * 80,
        page_bytes=64,
        cache_pages=4,
        verify_heap=False,
    )
    nodes = ORDERS[order]([machine.new(n, 16, Kind.INSTANCE) for n in range(count)])
    for node, n in sorted((node, n) for n, node in enumerate(nodes)):
        machine.memory.write(node + 3, [address_of(nodes[min(k, count - 1)]) for k in CHILDREN[shape](n)])
    machine.held = {"root": address_of(nodes[0])}
    machine.memory.collect()
    figures = machine.figures()
    assert (figures.gc_count, figures.peak_live_bytes) == (1, count * 64)
    return figures.gc_cycles


@pytest.mark.parametrize("memory", ["compressed", "flat"])
@pytest.mark.parametrize("shape", CHILDREN)
@pytest.mark.parametrize("order", ORDERS)
def test_marking_grows_with_the_data(order, shape, memory):
    small, large = (collection_cycles(order, shape, count, memory) for count in (NODES, 10 * NODES))
    assert large <= 12 * small
