"""Where the blocks lie, counted in granules."""

from typing import Final

from wkheap_vm.store.config import LOOSE_PAGES, SHARE_BITS, StoreConfig

NO_HOLE: Final = -1


class Allocator:
    """Best fit from a list of holes for each size of block. Holes never merge: a repack closes them all.

    In the RTL each list runs through its holes, so only the lists' heads take room.
    """

    def __init__(self, config: StoreConfig) -> None:
        self.extent = 0
        """One past the highest block."""
        self.used = 0
        self.lowest = 0
        """No hole lies below this, so a repack starts here."""
        self._lists: list[list[int]] = [[] for _ in range(config.page_granules + 1)]
        self._filled_lists = 0
        self._few_granules = LOOSE_PAGES * config.page_granules
        self._loose_share = config.loose_share

    def is_loose(self) -> bool:
        holes = self.extent - self.used
        if holes > self._few_granules and holes << SHARE_BITS > self.extent * self._loose_share:
            return True
        return holes > 0 and self.used == 0

    def release(self, start: int, size: int) -> None:
        self.used -= size
        if start < self.lowest:
            self.lowest = start
        if start + size == self.extent:
            self.extent = start
        else:
            self._link(start, size)

    def best_hole(self, size: int) -> int:
        """The size of the smallest hole that fits."""
        if fitting := self._filled_lists >> size:
            return size + (fitting & -fitting).bit_length() - 1
        return NO_HOLE

    def take_hole(self, hole_size: int, size: int) -> int:
        holes = self._lists[hole_size]
        start = holes.pop()
        if not holes:
            self._filled_lists ^= 1 << hole_size
        if hole_size > size:
            self._link(start + size, hole_size - size)
        self.used += size
        return start

    def take_top(self, size: int) -> int:
        self.used += size
        self.extent += size
        return self.extent - size

    def close_holes(self) -> int:
        """The caller has slid every block down. Returns how many holes there were."""
        holes = sum([len(each) for each in self._lists])
        for each in self._lists:
            each.clear()
        self._filled_lists = 0
        self.extent = self.lowest = self.used
        return holes

    def _link(self, start: int, size: int) -> None:
        self._lists[size].append(start)
        self._filled_lists |= 1 << size
