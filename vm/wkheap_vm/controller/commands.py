"""What the controller does for a write to `COMMAND`, `MOST_FRAMES` or `BUDGET_BYTES`."""

from wkheap_vm.controller import numbers as n
from wkheap_vm.controller.cache import Frame
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.controller.pager import Pager


class Commands:
    """A command is a series of the pager's jobs. Each method returns the status."""

    def __init__(self, config: ControllerConfig, pager: Pager) -> None:
        self.operand = 0
        self._config = config
        self._pager = pager
        self._pages, self._page_bytes = config.pages, config.page_bytes

    def run(self, command: int, page: int) -> int:
        if not n.DROP <= command <= n.PACK or page >= self._pages:
            self._dispatch()
            return n.OUT_OF_RANGE
        if command == n.DROP or command == n.DISCARD:
            return self._drop(page, command == n.DISCARD)
        if command == n.EXTEND:
            return self._extend(page)
        if command == n.LOAD:
            return self._load(page)
        if command == n.PACK:
            return self._pack(page)
        self._dispatch()
        if command == n.CLEAN:
            return self._clean()
        return self._sweep(page) if command == n.SWEEP else self._measure(page)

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
        return n.OK

    def set_budget(self, budget_bytes: int) -> int:
        """Only a memory whose table is empty can change its size."""
        config, pager = self._config, self._pager
        if not config.least_budget_bytes <= budget_bytes <= config.budget_bytes:
            return n.OUT_OF_RANGE
        if pager.table_pages:
            return n.FULL
        pager.ram_bytes = budget_bytes - config.side_bytes
        pager.power.end_at(pager.ram_bytes)
        pager.shrink(MIN_FRAMES)
        self._dispatch()
        return n.OK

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
        return n.OK

    def _extend(self, page: int) -> int:
        pager = self._pager
        self._dispatch()
        while page >= pager.table_pages:
            if not pager.reserve(page, None) and not pager.make_room():
                return n.FULL
            self._dispatch()
        return n.OK

    def _clean(self) -> int:
        if not self._pager.dirty_pages:
            return n.ABSENT
        self._pager.clean()
        self._dispatch()
        return n.OK

    def _sweep(self, page: int) -> int:
        pager = self._pager
        if page >= pager.table_pages:
            return n.ABSENT
        if (frame := pager.cache.frame_of(page)) is not None:
            pager.write_back(frame)
        else:
            pager.fill_spare(page)
        self._dispatch()
        return n.OK

    def _measure(self, page: int) -> int:
        pager = self._pager
        pager.store.tick += 1  # ASK
        self.operand = len(pager.store.query(page) or b"")
        if (frame := pager.cache.frame_of(page)) is not None and frame.is_dirty:
            self.operand = self._page_bytes
        self._dispatch()
        return n.OK

    def _load(self, page: int) -> int:
        pager = self._pager
        if not 0 < self.operand <= self._page_bytes:
            self._dispatch()
            return n.OUT_OF_RANGE
        if (frame := self._frame_for(page, writing=True)) is None:
            return n.FULL
        pager.load_block(frame, self.operand)
        self._frame_for(page, writing=False)
        if not pager.store.was_corrupt:
            return n.OK
        pager.drop(page)
        self._dispatch()
        return n.CORRUPT

    def _pack(self, page: int) -> int:
        if (frame := self._frame_for(page, writing=True)) is None:
            return n.FULL
        self.operand = self._pager.pack(frame)
        self._dispatch()
        return n.OK

    def _frame_for(self, page: int, *, writing: bool) -> Frame | None:
        """Get the page ready as for an access. None if there is no room to write it."""
        pager, cache = self._pager, self._pager.cache
        while True:
            self._dispatch()
            frame = cache.frame_of(page)
            if frame is None and pager.can_grow():
                pager.grow()
            elif frame is None:
                pager.fetch(page)
            elif frame.is_dirty or not writing:
                return frame
            elif not pager.reserve(page, frame) and not pager.make_room():
                return None
