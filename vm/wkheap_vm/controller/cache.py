"""The frames of uncompressed pages: a fully associative cache, with the delayed buffer among them."""

from collections import deque
from typing import Any, Final

from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig

NO_PAGE: Final = -1

RANDOM_TAPS: Final = 0xB400
"""Of a 16-bit shift register that starts at 1."""


class PageCache:
    """Keeps its pages where a hit costs the host one list index.

    `words` spans the virtual pages in use, and holds None outside the mapped pages. A cached page is
    mapped exactly while its reference bit is set: the clock hand unmaps it, and the next access maps
    it again, at no simulated cost. So a hit has no bookkeeping to do.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self.words: list[Any] = []
        self.writable: list[bool] = []
        """For each page, whether a write may go straight to `words`: it is mapped and dirty."""
        self.frame_of: dict[int, int] = {}
        """The frame of each page that an access would hit. The spare's page is not among them."""

        self.pages = [NO_PAGE] * config.frames
        self.contents: list[list[int]] = [[]] * config.frames
        """While a page is writable, its words in `words` are newer. These lists are never changed."""
        self.dirty = [False] * config.frames
        self.swept = [False] * config.frames
        """A mask zeroed words on the way in, so the block is larger than it need be."""

        self.frames = MIN_FRAMES
        self.spare = 0
        self.hand = 1
        self.waiting_frames = config.waiting_frames
        self.buffer_hits = 0
        self.steps = 0
        """The cycles of the last choice of a victim."""

        self._buffer: deque[int] = deque()
        self._is_waiting = [False] * config.frames
        self._spans: list[slice] = []
        self._page_words = config.page_words
        self._unmapped = [None] * config.page_words
        self._heeds_references = config.replacement == "clock"
        self._random = int(config.replacement == "random")

    def span(self, pages: int) -> None:
        """Let `words` reach over so many pages, at least."""
        for page in range(len(self._spans), pages):
            self.words += self._unmapped
            self._spans.append(slice(page * self._page_words, (page + 1) * self._page_words))
            self.writable.append(False)

    def map(self, page: int, frame: int) -> None:
        self.words[self._spans[page]] = self.contents[frame]
        self.writable[page] = self.dirty[frame]

    def protect(self, frame: int) -> list[int]:
        """Stop direct writes to a frame, and return its words."""
        page = self.pages[frame]
        if self.writable[page] and frame != self.spare:
            self.writable[page] = False
            self.contents[frame] = self.words[self._spans[page]]
        return self.contents[frame]

    def peek(self, page: int) -> list[int]:
        """The words of a page in `frame_of`. Nothing changes."""
        return self.words[self._spans[page]] if self.writable[page] else self.contents[self.frame_of[page]]

    def choose_victim(self) -> int:
        """A dirty frame joins the buffer, and the oldest there is taken unless it was used meanwhile."""
        frames, buffer = self.frames, self._buffer
        self.steps = 0
        while True:
            frame = self.hand
            self.hand = frame + 1 if frame + 1 < frames else 0
            self.steps += 1
            is_spared = False
            if self._random:
                self._random = self._random >> 1 ^ (RANDOM_TAPS if self._random & 1 else 0)
                is_spared = self._random & 3 != 0
            if frame == self.spare or self._is_waiting[frame]:
                continue
            if (self._unmap(frame) and self._heeds_references) or is_spared:
                continue
            if not self.dirty[frame]:
                return frame
            # Two frames stay out of the buffer, so that the hand always finds one.
            if len(buffer) < self.waiting_frames and len(buffer) + MIN_FRAMES < frames:
                buffer.append(frame)
                self._is_waiting[frame] = True
                continue
            if not buffer:
                return frame
            buffer.append(frame)
            self._is_waiting[frame] = True
            self.steps += 1
            oldest = buffer.popleft()
            self._is_waiting[oldest] = False
            if not self._is_mapped(oldest):
                return oldest
            self.buffer_hits += 1

    def evict(self, frame: int) -> None:
        """Accesses no longer find its page. Its flags stay, for the write-back."""
        if self._is_cached(frame):
            self._unmap(frame)
            del self.frame_of[self.pages[frame]]

    def restart(self, frames: int) -> None:
        """Empty the cache, in which no page is dirty, and give it another size."""
        for frame in range(self.frames):
            self.evict(frame)
            self.swept[frame] = self._is_waiting[frame] = False
        self._buffer.clear()
        self.frames, self.spare, self.hand = frames, 0, 1

    def _is_cached(self, frame: int) -> bool:
        return self.frame_of.get(self.pages[frame], NO_PAGE) == frame

    def _is_mapped(self, frame: int) -> bool:
        page = self.pages[frame]
        return page != NO_PAGE and self.words[page * self._page_words] is not None and self._is_cached(frame)

    def _unmap(self, frame: int) -> bool:
        """Says whether the reference bit was set."""
        if not self._is_mapped(frame):
            return False
        self.protect(frame)
        self.words[self._spans[self.pages[frame]]] = self._unmapped
        return True
