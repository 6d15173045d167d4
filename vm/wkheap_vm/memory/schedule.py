"""When the compressed heap collects, unless a lack of room forces it to do so sooner."""

from wkheap_vm.config import Config
from wkheap_vm.layout import WORD_BYTES


class Schedule:
    """Collects when the flat heap would, so that neither side's watermark gains from its timing.

    It does not follow a flat heap that is nearly full, which collects again and again for a few bytes.
    """

    def __init__(self, config: Config) -> None:
        self.in_use_words = 0
        self._virtual_words = config.virtual_bytes // WORD_BYTES
        flat_words = ((config.schedule_bytes or config.heap_bytes) - config.mark_stack_bytes) // WORD_BYTES
        self._flat_words = flat_words - config.emergency_bytes // WORD_BYTES
        self._threshold_words = self._flat_words

    @property
    def spare_words(self) -> int:
        """How much can be allocated before the next collection."""
        return self._threshold_words - self.in_use_words

    def plan(self, wanted_words: int) -> None:
        """Set the threshold just after a collection. The request that started it counts as live."""
        live_words = self.in_use_words + wanted_words
        self._threshold_words = max(self._flat_words, min(live_words * 3 // 2, self._virtual_words))
