"""The frames of uncompressed pages: a fully associative cache, with the delayed buffer among them."""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig

NO_PAGE: Final = -1

RANDOM_TAPS: Final = 0xB400
"""Of a 16-bit shift register that starts at 1."""

_SHORT_WORDS: Final = 6
"""Compiled, so many single words are copied sooner than a slice."""


class Frame:
    def __init__(self) -> None:
        self.page = NO_PAGE
        self.words: list[int] = []
        """Only a dirty frame has a list of its own. Any other is shared, and is never changed."""
        self.is_dirty = False
        self.is_swept = False
        """A mask zeroed words on the way in, so the block is larger than it need be."""
        self.is_referenced = False
        self.is_waiting = False
        """In the delayed buffer."""

    def put(self, offset: int, words: list[int], start: int, count: int) -> None:
        """So many of those words, from `start` on. It is dirty."""
        if count > _SHORT_WORDS:
            self.words[offset : offset + count] = words[start : start + count]
        else:
            for done in range(count):
                self.words[offset + done] = words[start + done]


class PageCache:
    def __init__(self, config: ControllerConfig) -> None:
        self._frames = [Frame() for _ in range(config.frames)]
        self._frame_of: list[Frame | None] = []

        self.frames = MIN_FRAMES
        """How many are in use."""
        self.spare = self._frames[0]
        self.waiting_frames = config.waiting_frames
        self.buffer_hits = 0
        self.steps = 0
        """The cycles of the last choice of a victim."""

        self._hand = 1
        self._buffer: list[Frame] = []
        self._heeds_references = config.replacement == "clock"
        self._random = int(config.replacement == "random")

    def frame_of(self, page: i64) -> Frame | None:
        """The one that an access would hit. That is never the spare."""
        return self._frame_of[page] if page < len(self._frame_of) else None

    def install(self, next_spare: Frame) -> None:
        """Accesses now find the spare's page."""
        frame, self.spare = self.spare, next_spare
        frame.is_referenced = True
        while len(self._frame_of) <= frame.page:
            self._frame_of.append(None)
        self._frame_of[frame.page] = frame

    def choose_victim(self) -> Frame:
        """A dirty frame joins the buffer, and the oldest there is taken unless it was used meanwhile."""
        frames, buffer = self.frames, self._buffer
        self.steps = 0
        while True:
            frame = self._frames[self._hand]
            self._hand = self._hand + 1 if self._hand + 1 < frames else 0
            self.steps += 1
            is_spared = False
            if self._random:
                self._random = self._random >> 1 ^ (RANDOM_TAPS if self._random & 1 else 0)
                is_spared = self._random & 3 != 0
            if frame is self.spare or frame.is_waiting:
                continue
            was_referenced, frame.is_referenced = frame.is_referenced, False
            if (was_referenced and self._heeds_references) or is_spared:
                continue
            if not frame.is_dirty:
                return frame
            # Two frames stay out of the buffer, so that the hand always finds one.
            if len(buffer) < self.waiting_frames and len(buffer) + MIN_FRAMES < frames:
                buffer.append(frame)
                frame.is_waiting = True
                continue
            if not buffer:
                return frame
            buffer.append(frame)
            frame.is_waiting = True
            self.steps += 1
            oldest = buffer.pop(0)
            oldest.is_waiting = False
            if not oldest.is_referenced:
                return oldest
            self.buffer_hits += 1

    def next_dirty(self) -> tuple[Frame, int]:
        """The first from the hand on, and how many frames were looked at. There is one."""
        number, steps = self._hand, 1
        while not self._frames[number].is_dirty:
            number, steps = number + 1 if number + 1 < self.frames else 0, steps + 1
        return self._frames[number], steps

    def evict(self, frame: Frame) -> None:
        """Accesses no longer find its page. Its flags stay, for the write-back."""
        if frame.page != NO_PAGE and self.frame_of(frame.page) is frame:
            frame.is_referenced = False
            self._frame_of[frame.page] = None

    def restart(self, frames: int) -> None:
        """Empty the cache, in which no page is dirty, and give it another size."""
        for frame in self._frames[: self.frames]:
            self.evict(frame)
            frame.is_swept = frame.is_waiting = False
        self._buffer.clear()
        self.frames, self.spare, self._hand = frames, self._frames[0], 1
