"""When the compressed heap collects, unless a lack of room forces it to do so sooner."""

from wkheap_vm.config import Config
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.reserve import EmergencyReserve


class Schedule:
    """Collects when the flat heap would, so that neither side's watermark gains from its timing."""

    def __init__(self, config: Config) -> None:
        self.in_use_words = 0
        self._reserve = EmergencyReserve(config.emergency_bytes // WORD_BYTES)
        self._virtual_words = config.virtual_bytes // WORD_BYTES
        flat_words = (config.heap_bytes - config.mark_stack_bytes) // WORD_BYTES
        self._flat_words = flat_words - self._reserve.size
        self._threshold_words = self._flat_words

    @property
    def spare_words(self) -> int:
        """How much can be allocated before the next collection."""
        return min(self._threshold_words - self.in_use_words, self._virtual_spare_words)

    def collected(self, live_words: int, wanted_words: int) -> None:
        self.in_use_words = live_words
        self._reserve.restore_if_ample(self._virtual_spare_words)
        self._set_threshold(live_words + wanted_words)

    def exhausted(self) -> None:
        """A request has failed, so it no longer counts as live."""
        self._reserve.release_if_short(self._virtual_spare_words)
        self._set_threshold(self.in_use_words)

    @property
    def _virtual_spare_words(self) -> int:
        return self._virtual_words - self._reserve.held - self.in_use_words

    def _set_threshold(self, live_words: int) -> None:
        self._threshold_words = self._flat_words if live_words <= self._flat_words else live_words * 3 // 2
