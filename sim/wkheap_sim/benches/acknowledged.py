"""What a memory must hold, from its acknowledged writes alone. It knows nothing of the controller."""

from wkheap_vm.errors import SimulationError

_WORD = 0xFFFF_FFFF
_LANES = [sum(0xFF << 8 * lane for lane in range(4) if select >> lane & 1) for select in range(16)]


class Acknowledged:
    """Unwritten words are 0, and dead. A word that was dead while masks applied is unsure until written."""

    def __init__(self, mask_bits: int) -> None:
        self.masks: dict[int, int] = {}
        self.sure_reads = 0
        self._mask_bits = mask_bits
        self._words: dict[int, int] = {}
        self._unsure_bits: dict[int, int] = {}
        self._applies_masks = False

    def write(self, address: int, word: int, select: int = 0xF) -> None:
        lanes = _LANES[select]
        self._words[address] = self._words.get(address, 0) & ~lanes | word & lanes
        if self._applies_masks and self._is_dead(address):
            self._unsure_bits[address] = _WORD
        elif address in self._unsure_bits:
            self._unsure_bits[address] &= ~lanes

    def check(self, address: int, word: int) -> None:
        expected, unsure_bits = self._words.get(address, 0), self._unsure_bits.get(address, 0)
        self.sure_reads += not unsure_bits
        if (word ^ expected) & _WORD & ~unsure_bits:
            raise SimulationError(
                f"word {address:#x} reads as {word & _WORD:#010x} after {expected:#010x} was acknowledged"
            )

    def check_mask(self, number: int, bits: int) -> None:
        if bits != (expected := self.masks.get(number, 0)):
            raise SimulationError(f"mask word {number} reads as {bits:#x} after {expected:#x} was written")

    def drop(self, start: int, end: int) -> None:
        for kept in (self._words, self._unsure_bits):
            few = range(start, end) if end - start < len(kept) else [a for a in kept if start <= a < end]
            for address in few:
                kept.pop(address, None)

    def forget(self, start: int, end: int) -> None:
        """The controller has put a block, or a block's page, into those words."""
        for address in range(start, end):
            self._unsure_bits[address] = _WORD

    def set_mask(self, number: int, bits: int) -> None:
        self.masks[number] = bits & (1 << self._mask_bits) - 1
        if self._applies_masks:
            self._expose(range(number * self._mask_bits, (number + 1) * self._mask_bits))

    def cut_masks(self, end: int) -> None:
        self.masks = {number: bits for number, bits in self.masks.items() if number < end}

    def apply_masks(self, applies: bool) -> None:
        if applies and not self._applies_masks:
            self._expose(self._words)
        self._applies_masks = applies

    def _expose(self, addresses: range | dict[int, int]) -> None:
        for address in addresses:
            if self._words.get(address) and self._is_dead(address):
                self._unsure_bits[address] = _WORD

    def _is_dead(self, address: int) -> bool:
        number, bit = divmod(address, self._mask_bits)
        return not self.masks.get(number, 0) >> bit & 1
