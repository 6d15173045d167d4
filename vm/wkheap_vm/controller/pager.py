"""The controller's jobs: a page's way between the cache and the store, and the room that it takes.

A dirty page has no block, and a whole page of the store is reserved for it. So a write-back always finds
room, and a read never fails.
"""

from contextlib import suppress
from typing import Final

from wkheap_vm.controller.cache import Frame, PageCache
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.masking import Masking
from wkheap_vm.controller.watching import PageWatcher
from wkheap_vm.errors import BlockError
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.store.config import READ_CYCLES
from wkheap_vm.store.model import Store
from wkheap_vm.store.power import Power

SETTLE_CYCLES: Final = 4
"""From a change of anything that takes room until every figure of the room has followed."""


class Pager:
    """A job starts after `store.tick`, and leaves there its own last tick.

    The additions to it follow the states of the RTL, which their comments name.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self.power = Power(config.bank_bytes, config.wake_cycles, config.ram_bytes)
        self.store = Store(config.store, self.power, grows_down=True)
        self.cache = PageCache(config)
        self.masking = Masking(config.page_words)
        self.applies_masks = False
        self.watcher: PageWatcher | None = None

        self.ram_bytes = config.ram_bytes
        self.most_frames = config.frames
        self.least_frames = config.least_frames
        self.reserved_bytes = 0
        self.table_pages = 0
        self.dirty_pages = 0
        self.spare_is_pending = False
        """The spare frame's page is still to be written back."""
        self.gave_way = False
        """For the request in hand, so that the cache does not grow again at once."""
        self.misses = self.corrupt_blocks = 0

        self.watermark_bytes = 0
        self.peak_bytes = 0
        """The most of the banks that was in use, with the frames' tags."""
        self.at_peak = (0, 0, 0)
        """The frames, the table's bytes and the reservations' bytes, at that moment."""

        self._page_bytes = config.page_bytes
        self._granule_bytes = config.granule_bytes
        self._mask_words = config.mask_words
        self._record_bytes = config.record_words * WORD_BYTES
        self._lay_out(0)
        self.store.finish(False)  # A reset wakes the first banks.

    def room_bytes(self) -> int:
        """Below 0 only if software has reserved more than there was."""
        store = self.store
        owed_bytes = (
            self.dirty_pages * self._page_bytes + self.cache.frames * WORD_BYTES + self.reserved_bytes
        )
        return self.ram_bytes - store.bottom_bytes - store.allocator.used * self._granule_bytes - owed_bytes

    def can_grow(self) -> bool:
        """Only while there would still be room to make every frame dirty."""
        frames = self.cache.frames
        if frames >= self.most_frames or self.gave_way:
            return False
        return self.room_bytes() >= (frames + 2) * self._page_bytes

    def fetch(self, page: int) -> bool:
        """Fill the spare frame, and make a victim the next spare. Says whether the page had a block."""
        cache = self.cache
        victim = cache.choose_victim()
        cache.evict(victim)
        self.store.tick += cache.steps  # CHOOSE, POP
        had_block = self.fill_spare(page)
        cache.install(victim)
        self.spare_is_pending = victim.is_dirty or victim.is_swept
        self.misses += 1
        return had_block

    def fill_spare(self, page: int) -> bool:
        cache, store = self.cache, self.store
        is_masked = self._ask(page)
        given = store.read(page)
        if given is None:
            store.tick += self._page_bytes // ROW_BYTES  # CLEAR
            store.row_writes += self._page_bytes // ROW_BYTES
            words = given_words = store.engines.zeros
        else:
            given_words = given
            words = self.masking.without_dead(page, given) if is_masked else given
            self.corrupt_blocks += store.was_corrupt
        store.tick += 1  # INSTALL
        frame = cache.spare
        frame.page, frame.words = page, words
        self.spare_is_pending = frame.is_swept = words is not given_words
        if self.watcher is not None:
            self.watcher.fetched(page, words, self._live(page, is_masked))
        return given is not None

    def write_back(self, frame: Frame) -> None:
        """A clean page keeps its old block if there is no room for the new one."""
        store = self.store
        page, words, was_dirty = frame.page, frame.words, self._open(frame)
        is_masked = self._ask(page)
        live_words = self.masking.without_dead(page, words) if is_masked else words
        is_kept, extent = True, store.allocator.extent
        if was_dirty:
            store.write(page, live_words)
        else:
            is_kept = store.rewrite(page, live_words, self.room_bytes() // self._granule_bytes)[1]
        if store.allocator.extent > extent:
            self.note_peaks()
        if self.watcher is not None and is_kept:
            self.watcher.stored(page, words, self._live(page, is_masked))

    def load_block(self, frame: Frame, length_bytes: int) -> None:
        """The first bytes of a dirty frame become its page's block."""
        cache, store = self.cache, self.store
        page, block = frame.page, store.engines.as_bytes(frame.words)[:length_bytes]
        self._open(frame)
        cache.evict(frame)
        store.tick += 1  # ASK
        store.adopt(page, block)
        self.note_peaks()
        if self.watcher is not None:
            with suppress(BlockError):  # The page is dropped as soon as that is found.
                self.watcher.stored(page, store.engines.decoded(block), b"")

    def pack(self, frame: Frame) -> int:
        """Write a dirty frame's block over its first rows. Returns the block's length."""
        store = self.store
        page, words = frame.page, frame.words
        store.tick += 1  # ASK
        block = store.code(page, words)
        rows = block + bytes(-len(block) % ROW_BYTES)
        frame.words = store.engines.as_words(rows + store.engines.as_bytes(words)[len(rows) :])
        return len(block)

    def reserve(self, page: int, frame: Frame | None) -> bool:
        """Extend the table over a page and, unless there is no frame, make it dirty. False if it cannot."""
        store = self.store
        pages = max(self.table_pages, page + 1)
        if pages > self.table_pages:
            self._lay_out(pages)
        self.dirty_pages += frame is not None
        store.tick += 1  # ASK
        if not store.free(page, self.room_bytes() // self._granule_bytes, tidy=False):
            self.dirty_pages -= frame is not None
            self._lay_out(self.table_pages)
            store.tick += SETTLE_CYCLES  # SHORT
            return False
        if pages > self.table_pages:
            store.tick += (pages - self.table_pages) * (1 + self._mask_words) + 1  # EXTEND
            store.word_writes += (pages - self.table_pages) * (1 + self._mask_words)
            self._resize_table(pages)
        store.tick += 1  # GRANT
        if frame is not None:
            frame.is_dirty, frame.words = True, frame.words.copy()
        self.note_peaks()
        if self.watcher is not None:
            self.watcher.freed(page)
        return True

    def make_room(self) -> bool:
        """One step: write a dirty page back, or give up half of the frames that can go. False if neither."""
        if self.dirty_pages:
            self.clean()
        elif (spare_frames := self.cache.frames - self.least_frames) > 0:
            self.gave_way = True
            self.shrink(self.least_frames + spare_frames // 2)
        else:
            return False
        return True

    def clean(self) -> None:
        """Write back the dirty page that is nearest to its eviction."""
        cache = self.cache
        if self.spare_is_pending:
            return self.write_back(cache.spare)
        frame, steps = cache.next_dirty()
        self.store.tick += steps  # FIND
        self.write_back(frame)

    def drop(self, page: int) -> None:
        cache = self.cache
        if (frame := cache.frame_of(page)) is not None:
            cache.evict(frame)
            self.dirty_pages -= frame.is_dirty
            frame.is_dirty = frame.is_swept = False
        self.store.tick += 1  # ASK
        self.store.free(page, self.ram_bytes, tidy=False)
        if self.watcher is not None:
            self.watcher.freed(page)

    def tidy(self, table_pages: int) -> None:
        """Cut the table to so many pages, and close the holes if they are many."""
        self._lay_out(table_pages)
        self._resize_table(table_pages)
        self.store.tick += 1  # ASK
        self.store.finish(True)

    def grow(self) -> None:
        store = self.store
        store.tick += 1  # GROW
        while self.can_grow():
            self.cache.frames += 1
            self._lay_out(self.table_pages)
            store.tick += SETTLE_CYCLES + 1
        store.tick += 1  # ASK
        store.finish(False)
        self._move_table()
        self.note_peaks()

    def shrink(self, frames: int) -> None:
        """No page is dirty."""
        self.store.tick += 1  # SHRINK
        self.cache.restart(frames)
        self.spare_is_pending = False
        self._lay_out(self.table_pages)
        self._move_table()
        self.store.tick += 1  # ASK
        self.store.finish(False)

    def note_peaks(self) -> None:
        store, frames = self.store, self.cache.frames
        extent_bytes = store.allocator.extent * self._granule_bytes
        dirty_bytes = self.dirty_pages * self._page_bytes
        if extent_bytes + dirty_bytes > self.watermark_bytes:
            self.watermark_bytes = extent_bytes + dirty_bytes
        # The store's holes can serve the reservations, so the two do not add up.
        reserved_bytes = dirty_bytes + self.reserved_bytes + min(self.room_bytes(), 0)
        committed_bytes = store.allocator.used * self._granule_bytes + reserved_bytes
        in_use_bytes = store.bottom_bytes + frames * WORD_BYTES + max(extent_bytes, committed_bytes)
        if in_use_bytes > self.peak_bytes:
            self.peak_bytes = min(in_use_bytes, self.ram_bytes)
            self.at_peak = frames, self.table_pages * self._record_bytes, reserved_bytes

    def _open(self, frame: Frame) -> bool:
        """Begin a write-back. Says whether the page was dirty."""
        cache = self.cache
        self.store.tick += 1  # OPEN
        was_dirty = frame.is_dirty
        frame.is_dirty = frame.is_swept = False
        self.dirty_pages -= was_dirty
        if frame is cache.spare:
            self.spare_is_pending = False
        return was_dirty

    def _ask(self, page: int) -> bool:
        """Read the page's mask if one applies, and say so."""
        is_masked = self.applies_masks and page < self.table_pages
        mask_words = self._mask_words if is_masked else 0
        self.store.tick += mask_words + 1  # MASK, ASK
        self.store.row_reads += mask_words
        return is_masked

    def _live(self, page: int, is_masked: bool) -> bytes:
        return self.masking.live(page) if is_masked else b""

    def _lay_out(self, table_pages: int) -> None:
        """The frames lie at the bottom of the banks, and the table above them. The store has the rest."""
        store = self.store
        store.bottom_bytes = self.cache.frames * self._page_bytes + table_pages * self._record_bytes
        store.limit_granules = (self.ram_bytes - store.bottom_bytes) // self._granule_bytes

    def _resize_table(self, pages: int) -> None:
        self.table_pages = pages
        self.store.resize(pages)
        self.masking.resize(pages)

    def _move_table(self) -> None:
        store, words = self.store, self.table_pages * (1 + self._mask_words)
        store.tick += words * (READ_CYCLES + 1) + 1  # MOVE
        store.row_reads += words
        store.word_writes += words
