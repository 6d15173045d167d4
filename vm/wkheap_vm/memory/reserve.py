"""The room that is kept back for the handler of an `OutOfMemoryError`."""


class EmergencyReserve:
    """Held until the heap is exhausted, and taken back once the program has let go of enough.

    `spare` is the room left besides whatever is held, in the same unit as `size`.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.held = size

    def release_if_short(self, spare: int) -> None:
        # One oversized request must not spend the reserve of a heap that has plenty of room.
        if spare < self.size:
            self.held = 0

    def restore_if_ample(self, spare: int) -> None:
        # The margin keeps a handler that is still at work from losing its room at a collection.
        if spare >= 2 * self.size:
            self.held = self.size
