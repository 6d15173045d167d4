"""The live masks, and what they do to a page on its way through an engine."""

from typing import Final

_REMEMBERED_PAGES: Final = 1024
_NO_PAGE: Final = -1


class _Known:
    """A page's mask, while it has not changed."""

    def __init__(self, page: int, era: int, dead: list[int]) -> None:
        self.page = page
        self.era = era
        self.dead = dead
        """The offsets of the dead words."""
        self.swept: list[int] | None = None
        """A list in which it finds nothing more to zero."""


class Masking:
    """Whoever changes `marks` calls `forget` or `forget_all` before a mask next applies."""

    def __init__(self, page_words: int) -> None:
        self.marks = bytearray()
        """A byte for each bit, as far as the table goes."""
        self._page_words = page_words
        self._era = 0
        self._unknown = _Known(_NO_PAGE, 0, [])
        self._known = [self._unknown] * _REMEMBERED_PAGES

    def resize(self, pages: int) -> None:
        words = pages * self._page_words
        if words < len(self.marks):
            del self.marks[words:]
            self.forget_all()
        self.marks += bytes(words - len(self.marks))

    def forget(self, start: int, stop: int) -> None:
        for page in range(start // self._page_words, (stop - 1) // self._page_words + 1):
            self._known[page % _REMEMBERED_PAGES] = self._unknown

    def forget_all(self) -> None:
        self._era += 1

    def live(self, page: int) -> bytes:
        return bytes(self.marks[page * self._page_words : (page + 1) * self._page_words])

    def without_dead(self, page: int, words: list[int]) -> list[int]:
        """The very same list if no dead word in it is other than zero."""
        known = self._known[page % _REMEMBERED_PAGES]
        if known.page != page or known.era != self._era:
            marks, start = self.marks, page * self._page_words
            dead = [offset for offset in range(self._page_words) if not marks[start + offset]]
            known = self._known[page % _REMEMBERED_PAGES] = _Known(page, self._era, dead)
        if not known.dead or words is known.swept:
            return words
        kept = words
        for offset in known.dead:
            if words[offset]:
                if kept is words:
                    kept = words.copy()
                kept[offset] = 0
        known.swept = kept
        return kept
