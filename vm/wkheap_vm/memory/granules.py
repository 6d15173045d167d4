"""Free space in the compressed store, counted in granules."""


class Granules:
    """Best fit from one free list for each block size; neighbouring holes merge.

    On a device the lists run through the holes themselves, and a bit for each granule tells whether
    a neighbour is free. `Config.fixed_bytes` pays for those bits and for the lists' heads.
    """

    def __init__(self, largest_block: int) -> None:
        self.extent = 0
        """One past the last granule in use."""
        self.used = 0
        self._largest = largest_block
        self._lists: list[dict[int, int]] = [{} for _ in range(largest_block + 1)]
        self._filled_lists = 0
        self._size_at: dict[int, int] = {}
        self._ending_at: dict[int, int] = {}

    def has_hole(self, size: int) -> bool:
        return self._filled_lists >> size != 0

    def take(self, size: int) -> int:
        """Claim the start of the smallest hole that fits, or else extend the store."""
        self.used += size
        fitting = self._filled_lists >> size
        if not fitting:
            self.extent += size
            return self.extent - size
        size_class = size + (fitting & -fitting).bit_length() - 1
        holes = self._lists[size_class]
        start, hole_size = holes.popitem()
        if not holes:
            self._filled_lists ^= 1 << size_class
        del self._size_at[start], self._ending_at[start + hole_size]
        if hole_size > size:
            self._link(start + size, hole_size - size)
        return start

    def give_back(self, start: int, size: int) -> None:
        self.used -= size
        end = start + size
        if end in self._size_at:
            end += self._unlink(end)
        if start in self._ending_at:
            start = self._ending_at[start]
            self._unlink(start)
        if end == self.extent:
            self.extent = start
        else:
            self._link(start, end - start)

    def take_holes_from(self, granule: int) -> list[tuple[int, int]]:
        """Claim every hole that starts there or above. Returns their starts and sizes."""
        holes = [(start, self._unlink(start)) for start in sorted(self._size_at) if start >= granule]
        self.used += sum(size for _, size in holes)
        return holes

    def close_holes(self) -> None:
        """The caller has slid every block down."""
        for start in list(self._size_at):
            self._unlink(start)
        self.extent = self.used

    def _link(self, start: int, size: int) -> None:
        self._size_at[start] = size
        self._ending_at[start + size] = start
        size_class = size if size < self._largest else self._largest
        self._lists[size_class][start] = size
        self._filled_lists |= 1 << size_class

    def _unlink(self, start: int) -> int:
        size = self._size_at.pop(start)
        del self._ending_at[start + size]
        size_class = size if size < self._largest else self._largest
        del self._lists[size_class][start]
        if not self._lists[size_class]:
            self._filled_lists ^= 1 << size_class
        return size
