"""Take an image through one codec at one page size, in batches that bound the memory."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

import numpy as np

from wkheap_sim.experiments.analysis import block_lengths
from wkheap_sim.experiments.analysis.kernels.base import WORD_BITS, Counts, Kernel, Words
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.experiments.analysis.tallies import BlockTally, ClassTally, TagTally
from wkheap_sim.heaps import Heap
from wkheap_sim.runs.backends import Backend
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config, codecs
from wkheap_vm.layout import WORD_BYTES

_BATCH_PAGES = 4096
"""Enough to hide the cost of a call to numpy, while the dictionaries still fit the host's cache."""
_MAX_BATCH_WORDS = 1 << 21
_PROGRESS_PAGES = 16


def score(
    heap: Heap,
    codec: str,
    page_bytes: int,
    backend: Backend,
    *,
    sample: int | None,
    in_detail: bool,
    progress: Progress | None,
) -> Score:
    """`in_detail` asks for the tags and the classes as well, as far as the codec and the heap have them."""
    page_words = page_bytes // WORD_BYTES
    image_pages = -(-len(heap.words) // page_words)
    pages = min(sample or image_pages, image_pages)
    registered = None if codec in codecs.YARDSTICKS else codecs.find(codec)
    kernel: Kernel | None = registered.kernel if registered else None
    blocks = BlockTally(page_bytes, Config.granule_bytes, not registered or registered.drops_zero_pages)
    tags = TagTally(registered) if in_detail and registered and kernel else None
    classes = ClassTally(heap.objects) if tags and heap.objects is not None else None
    padding_words = 0

    def report(done: int) -> None:
        if progress:
            progress(f"{codec}, pages of {format_size(page_bytes)}: {done:,} of {pages:,}")

    def measure_each(batch: Words) -> Iterator[int]:
        assert measure
        for done, page in enumerate(batch, blocks.pages):
            if not done % _PROGRESS_PAGES:
                report(done)
            yield measure(page.tobytes())

    with _open_measure(codec, kernel, page_bytes, backend, pages) as measure:
        for numbers in _spread(pages, image_pages, min(_BATCH_PAGES, _MAX_BATCH_WORDS // page_words)):
            report(blocks.pages)
            batch = _read_pages(heap.words, numbers, page_words)
            padding_words = max(int(numbers[-1] + 1) * page_words - len(heap.words), 0)
            if kernel and (tags or not measure):
                coded = kernel.code(np.ascontiguousarray(batch.T))
            block_bytes = np.fromiter(measure_each(batch), np.int64) if measure else coded.block_bytes
            blocks.add(block_bytes, ~np.any(batch, axis=1))
            if tags:
                tags.add(coded.tags, coded.bits)
            if classes:
                stored_bits = np.ascontiguousarray(coded.bits.T)
                stored_bits[block_bytes >= page_bytes] = WORD_BITS
                indices = (numbers[:, None] * page_words + np.arange(page_words)).astype(np.uint32)
                classes.add(indices.ravel(), stored_bits.ravel())
    return Score(
        codec=str(codec),
        backend=backend,
        page_bytes=page_bytes,
        image_pages=image_pages,
        pages=pages,
        zero_pages=blocks.zero_pages,
        raw_pages=blocks.raw_pages,
        uncompressed_bytes=pages * page_bytes - padding_words * WORD_BYTES,
        compressed_bytes=blocks.payload_bytes,
        all_in_bytes=blocks.all_in_bytes,
        tags=tags.costs() if tags else (),
        tag_families=tags.family_costs() if tags else (),
        classes=classes.costs() if classes else (),
    )


def _open_measure(
    codec: str, kernel: Kernel | None, page_bytes: int, backend: Backend, pages: int
) -> AbstractContextManager[block_lengths.Measure | None]:
    """`None` leaves the lengths to the codec's kernel."""
    if backend.simulator:
        return block_lengths.on_rtl(codec, page_bytes, backend.simulator, pages)
    return nullcontext(None if kernel else block_lengths.in_software(codec, page_bytes))


def _spread(pages: int, image_pages: int, batch_pages: int) -> Iterator[Counts]:
    """Cut the image into `pages` equal stretches, and give the number of the page in the middle of each."""
    for first in range(0, pages, batch_pages):
        stretches = np.arange(first, min(first + batch_pages, pages), dtype=np.int64)
        yield (2 * stretches + 1) * image_pages // (2 * pages)


def _read_pages(words: Words, numbers: Counts, page_words: int) -> Words:
    """A row for each page. Zeros fill up a short last one."""
    whole_pages, rest_words = divmod(len(words), page_words)
    whole = numbers[numbers < whole_pages]
    batch = np.zeros((len(numbers), page_words), "<u4")
    batch[: len(whole)] = words[: whole_pages * page_words].reshape(whole_pages, page_words)[whole]
    if len(whole) < len(numbers):
        batch[-1, :rest_words] = words[-rest_words:]
    return batch
