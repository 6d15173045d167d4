"""The cache of uncompressed pages: fully associative, with CLOCK replacement."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import cast


class PageCache:
    """Keeps its pages where a hit costs the host one list index.

    `words` spans the virtual pages in use, and holds None outside the mapped pages. A cached page is
    mapped exactly while its reference bit is set: the clock hand unmaps it, and the next access maps
    it again, at no simulated cost. So a hit has no bookkeeping to do.
    """

    def __init__(self, capacity_pages: int, page_words: int) -> None:
        self.words: list[int | None] = []
        self.writable: list[bool] = []
        """For each page, whether a store may go straight to `words`: it is mapped and dirty."""
        self.frames: OrderedDict[int, Sequence[int] | None] = OrderedDict()
        """From the clock hand onwards, each page with its words, or None while they are mapped."""
        self._capacity_pages = capacity_pages
        self._page_words = page_words
        self._unmapped = [None] * page_words

    @property
    def is_full(self) -> bool:
        return len(self.frames) == self._capacity_pages

    def resize(self, pages: int) -> None:
        """Span so many virtual pages. None of those cut off is cached."""
        added = pages - len(self.writable)
        del self.words[pages * self._page_words :], self.writable[pages:]
        self.words += self._unmapped * added
        self.writable += [False] * added

    def insert(self, page: int, words: Sequence[int]) -> None:
        """Put a page into a free frame, or back into its own, and set its reference bit."""
        start = page * self._page_words
        self.words[start : start + self._page_words] = words
        self.frames[page] = None

    def reference(self, page: int) -> None:
        if (words := self.frames[page]) is not None:
            self.insert(page, words)

    def contents(self, page: int) -> Sequence[int]:
        """A cached page's words. Its reference bit stays as it is."""
        if (words := self.frames[page]) is not None:
            return words
        start = page * self._page_words
        return cast("list[int]", self.words[start : start + self._page_words])

    def evict(self) -> tuple[int, Sequence[int]]:
        while True:
            page, words = self.frames.popitem(last=False)
            if words is not None:
                return page, words
            self.frames[page] = self._unmap(page)

    def discard(self, page: int) -> None:
        if page in self.frames and self.frames.pop(page) is None:
            self._unmap(page)

    def _unmap(self, page: int) -> list[int]:
        start = page * self._page_words
        words = self.words[start : start + self._page_words]
        self.words[start : start + self._page_words] = self._unmapped
        self.writable[page] = False
        return cast("list[int]", words)
