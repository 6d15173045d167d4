"""What the controller does for a write to `COMMAND`, `MOST_FRAMES` or `BUDGET_BYTES`."""

from typing import Final

from wkheap_vm.controller.cache import NO_PAGE
from wkheap_vm.controller.codes import Command, Status
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.controller.pager import Pager

_OK: Final = int(Status.OK)
_ABSENT: Final = int(Status.ABSENT)
_FULL: Final = int(Status.FULL)
_OUT_OF_RANGE: Final = int(Status.OUT_OF_RANGE)
_CORRUPT: Final = int(Status.CORRUPT)


class Commands:
    """A command is a series of the pager's jobs. Each method returns the status."""

    def __init__(self, config: ControllerConfig, pager: Pager) -> None:
        self.operand = 0
        self._config = config
        self._pager = pager

    def run(self, command: int, page: int) -> int:
        if not Command.DROP <= command <= Command.PACK or page >= self._config.pages:
            self._dispatch()
            return _OUT_OF_RANGE
        if command == Command.DROP or command == Command.DISCARD:
            return self._drop(page, command == Command.DISCARD)
        if command == Command.EXTEND:
            return self._extend(page)
        if command == Command.LOAD:
            return self._load(page)
        if command == Command.PACK:
            return self._pack(page)
        self._dispatch()
        if command == Command.CLEAN:
            return self._clean()
        return self._sweep(page) if command == Command.SWEEP else self._measure(page)

    def resize(self) -> int:
        """Follow `most_frames`."""
        pager = self._pager
        self._dispatch()
        while pager.cache.frames > pager.most_frames:
            if pager.dirty_pages:
                pager.clean()
            else:
                pager.shrink(pager.most_frames)
            self._dispatch()
        if pager.can_grow():
            pager.grow()
            self._dispatch()
        return _OK

    def set_budget(self, budget_bytes: int) -> int:
        """Only a memory whose table is empty can change its size."""
        config, pager = self._config, self._pager
        if not config.least_budget_bytes <= budget_bytes <= config.budget_bytes:
            return _OUT_OF_RANGE
        if pager.table_pages:
            return _FULL
        pager.ram_bytes = budget_bytes - config.side_bytes
        pager.power.end_at(pager.ram_bytes)
        pager.shrink(MIN_FRAMES)
        self._dispatch()
        return _OK

    def _dispatch(self) -> None:
        pager = self._pager
        if pager.spare_is_pending:
            pager.store.tick += 1  # IDLE
            pager.write_back(pager.cache.spare)
        pager.store.tick += 3  # IDLE, SEARCH, DISPATCH

    def _drop(self, first: int, tidies: bool) -> int:
        pager, page = self._pager, first
        self._dispatch()
        while self.operand and page < pager.table_pages:
            pager.drop(page)
            page += 1
            self.operand -= 1
            self._dispatch()
        if tidies:
            pager.tidy(min(first, pager.table_pages) if page >= pager.table_pages else pager.table_pages)
            self._dispatch()
        return _OK

    def _extend(self, page: int) -> int:
        pager = self._pager
        self._dispatch()
        while page >= pager.table_pages:
            if not pager.reserve(page, NO_PAGE) and not pager.make_room():
                return _FULL
            self._dispatch()
        return _OK

    def _clean(self) -> int:
        if not self._pager.dirty_pages:
            return _ABSENT
        self._pager.clean()
        self._dispatch()
        return _OK

    def _sweep(self, page: int) -> int:
        pager = self._pager
        if page >= pager.table_pages:
            return _ABSENT
        if page in pager.cache.frame_of:
            pager.write_back(pager.cache.frame_of[page])
        else:
            pager.fill_spare(page)
        self._dispatch()
        return _OK

    def _measure(self, page: int) -> int:
        pager = self._pager
        pager.store.tick += 1  # ASK
        self.operand = len(pager.store.query(page) or b"")
        if page in pager.cache.frame_of and pager.cache.dirty[pager.cache.frame_of[page]]:
            self.operand = self._config.page_bytes
        self._dispatch()
        return _OK

    def _load(self, page: int) -> int:
        pager = self._pager
        if not 0 < self.operand <= self._config.page_bytes:
            self._dispatch()
            return _OUT_OF_RANGE
        if (frame := self._frame_for(page, writing=True)) == NO_PAGE:
            return _FULL
        pager.load_block(frame, self.operand)
        self._frame_for(page, writing=False)
        if not pager.store.was_corrupt:
            return _OK
        pager.drop(page)
        self._dispatch()
        return _CORRUPT

    def _pack(self, page: int) -> int:
        if (frame := self._frame_for(page, writing=True)) == NO_PAGE:
            return _FULL
        self.operand = self._pager.pack(frame)
        self._dispatch()
        return _OK

    def _frame_for(self, page: int, *, writing: bool) -> int:
        """Get the page ready as for an access. `NO_PAGE` if there is no room to write it."""
        pager, cache = self._pager, self._pager.cache
        cache.span(page + 1)
        while True:
            self._dispatch()
            frame = cache.frame_of.get(page, NO_PAGE)
            if frame == NO_PAGE and pager.can_grow():
                pager.grow()
            elif frame == NO_PAGE:
                pager.fetch(page)
                cache.map(page, cache.frame_of[page])
            elif cache.dirty[frame] or not writing:
                return frame
            elif not pager.reserve(page, frame) and not pager.make_room():
                return NO_PAGE
