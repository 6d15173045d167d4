"""The controller's free room: what software keeps back of it, and the means of winning more."""

from collections.abc import Iterator
from typing import Final

from wkheap_vm.config import Config
from wkheap_vm.controller import numbers as n
from wkheap_vm.controller.codes import APPLY_MASKS, Register, Status
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.driver import Driver
from wkheap_vm.memory.interface import Mutator
from wkheap_vm.memory.masks import FEW_DEAD, MANY_DEAD, MIXED, Masks, flag_bytes
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.reserve import EmergencyReserve

_STORE_RESERVE_BYTES: Final = 512


class Room:
    """Each means of winning room is a generator that pauses after each step, for the caller to look."""

    def __init__(self, config: Config, mutator: Mutator, driver: Driver, meter: Meter, masks: Masks) -> None:
        self._mutator = mutator
        self._driver = driver
        self._meter = meter
        self._masks = masks
        self._build = build = driver.controller.config
        self._page_bytes, self._record_bytes = build.page_bytes, build.record_words * WORD_BYTES
        self._word_cycles, self._granule_bytes = config.word_cycles, build.granule_bytes
        self._reserve = EmergencyReserve(config.reserve_bytes)
        self._store_reserve_bytes = min(_STORE_RESERVE_BYTES, config.heap_bytes // 16)
        """What stores have in its place, for a program that goes on after it has been released."""
        self._aside_bytes = 0
        self._reserved_bytes = 0
        self._is_shrunk = False
        self._frames_before_rest = build.frames
        self._sweep_fingers = [0] * (MANY_DEAD + 1)
        """By state. No page from there on is in it."""

        driver.set(Register.BUDGET_BYTES, config.heap_bytes - config.software_bytes)
        if driver.get(Register.COMMAND) != Status.OK:
            raise SimulationError(f"the controller does not take a budget of {config.heap_bytes} bytes")
        driver.set(Register.MOST_FRAMES, build.frames)
        # The controller would shrink the cache rather than refuse a store, but a collection must come first.
        driver.set(Register.LEAST_FRAMES, build.frames)
        driver.set(Register.WAITING_FRAMES, build.waiting_frames)
        driver.set(Register.LOW_ROOM_BYTES, 2 * build.page_bytes)
        driver.set(Register.CONTROL, APPLY_MASKS)
        self._tell_reserved()
        self.least_frames = self.frames()
        """The fewest that the cache has had."""

    def spare_bytes(self) -> int:
        """The room that an allocation may take. The rest is kept for stores, which must not fail."""
        spare_bytes = self._driver.room_bytes() - self._page_bytes
        if self._reserve.held < self._reserve.size and self.restore_reserve():
            spare_bytes -= self._reserve.size
        # Until an allocation fails, stores have the emergency reserve too.
        return spare_bytes - self._store_reserve_bytes if self._mutator.handles_exhaustion() else spare_bytes

    def has_spare(self, size_bytes: int, page: int) -> bool:
        """Whether an allocation may take so much, and also write to that page."""
        spare_bytes = self.spare_bytes() - size_bytes
        return spare_bytes >= self._page_bytes or (
            spare_bytes >= 0 and spare_bytes + self.stored_bytes(page) >= self._page_bytes
        )

    def stored_bytes(self, page: int) -> int:
        """What a page takes at present: its block, or all of it if it is dirty."""
        length_bytes = self._driver.ask(n.MEASURE, page)
        return length_bytes + -length_bytes % self._granule_bytes

    def frames(self) -> int:
        return self._driver.get(n.FRAMES)

    def growth_bytes(self, pages: int) -> int:
        """What it takes to let the table cover so many pages."""
        now = len(self._masks.states)
        return (pages - now) * self._record_bytes + flag_bytes(pages) - flag_bytes(now) if pages > now else 0

    def cover(self, pages: int) -> None:
        if pages > len(self._masks.states):
            self._masks.extend(pages)
            self._tell_reserved()

    def set_aside(self, size_bytes: int) -> None:
        """For what lies outside any object. A negative size gives room back."""
        self._aside_bytes += size_bytes
        self._tell_reserved()

    def follow_collection(self) -> None:
        self._sweep_fingers[MANY_DEAD] = self._sweep_fingers[FEW_DEAD] = len(self._masks.states)
        self._tell_reserved()

    def release_reserve_if_short(self) -> None:
        self._reserve.release_if_short(self.spare_bytes())
        self._tell_reserved()

    def restore_reserve(self) -> bool:
        """Take the emergency reserve back if there is room for that. Says whether it is held."""
        if self._reserve.held < self._reserve.size:
            kept_bytes = self._page_bytes + self._store_reserve_bytes
            self._reserve.restore_if_ample(self._driver.room_bytes() - kept_bytes)
            self._tell_reserved()
        return self._reserve.held == self._reserve.size

    def store_in_reserve(self, index: int, word: int, select: int) -> bool:
        """Try a store with the emergency reserve lent to it. The room may be negative afterwards."""
        self._driver.set(n.RESERVED_BYTES, self._reserved_bytes - self._reserve.held)
        is_kept = self._driver.store(index, word, select)
        self._driver.set(n.RESERVED_BYTES, self._reserved_bytes)
        return is_kept

    def clean(self, keep_dirty: int) -> Iterator[None]:
        """Write dirty pages back: a block is smaller than a reservation."""
        while self._driver.get(n.DIRTY_PAGES) > keep_dirty:
            self._driver.command(n.CLEAN, 0)
            yield

    def sweep(self, state: int) -> Iterator[None]:
        """Sweep the pages in that state ahead of their time.

        It starts from the top, since allocation starts from the bottom and sweeps what it passes.
        """
        states, meter = self._masks.states, self._meter
        while (page := self._sweep_fingers[state] - 1) >= 0:
            began, self._sweep_fingers[state] = meter.cycles, page
            meter.work(self._word_cycles)
            if is_due := states[page] == state:
                states[page] = MIXED
                self._driver.command(n.SWEEP, page)
            meter.end_collector_work(began)
            if is_due:
                yield

    def squeeze(self) -> Iterator[None]:
        """All that can be won without collecting, and with the cache as it is."""
        yield from self.sweep(MANY_DEAD)
        yield from self.clean(0)
        yield from self.sweep(FEW_DEAD)

    def rest(self) -> None:
        """Keep few banks on during a long sleep: write every page back, shrink the cache, and repack."""
        self._frames_before_rest = self._driver.get(Register.MOST_FRAMES)
        self._driver.set(Register.MOST_FRAMES, self._build.least_frames)
        for _ in self.sweep(MANY_DEAD):
            pass
        for _ in self.clean(0):
            pass
        self._driver.command_with(n.DISCARD, 0, 0)

    def wake(self) -> None:
        self._driver.set(Register.MOST_FRAMES, self._frames_before_rest)

    def can_shrink_cache(self) -> bool:
        return self.frames() > self._build.least_frames

    def shrink_cache(self) -> Iterator[None]:
        """Give frames to the store, half of what can go at a time."""
        least_frames = self._build.least_frames
        while (frames := self.frames()) > least_frames:
            frames = (least_frames + frames) // 2
            self._driver.set(Register.MOST_FRAMES, frames)
            self._is_shrunk, self.least_frames = True, min(self.least_frames, frames)
            yield

    def regrow_cache(self) -> None:
        """The controller takes frames back, now or at a later miss, while every frame could be dirty."""
        if self._is_shrunk:
            self._is_shrunk = False
            self._driver.set(Register.MOST_FRAMES, self._build.frames)

    def _tell_reserved(self) -> None:
        size_bytes = self._reserve.held + self._aside_bytes + flag_bytes(len(self._masks.states))
        size_bytes += -size_bytes % WORD_BYTES
        if size_bytes != self._reserved_bytes:
            self._reserved_bytes = size_bytes
            self._driver.set(n.RESERVED_BYTES, size_bytes)
