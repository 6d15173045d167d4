import itertools

import pytest

from wkheap_sim.heaps import open_heap


@pytest.fixture(scope="session")
def opened(tmp_path_factory):
    """Open bytes as a heap file, whose name says nothing of them."""
    folder, numbers = tmp_path_factory.mktemp("heaps"), itertools.count()

    def call(data, **options):
        path = folder / f"heap-{next(numbers)}.bin"
        path.write_bytes(data)
        try:
            return open_heap(path, **options)
        finally:
            path.unlink()

    return call
