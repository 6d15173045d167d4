"""What a memory held over the course of a run, in bounded room however long the run is."""

from itertools import groupby

from wkheap_vm.memory.interface import Memory, Usage

PLOT_SAMPLES = 800
TRACE_SAMPLES = 100_000


class Timeline:
    """Times are cycles from the start of the run, idle time included."""

    def __init__(self, limit: int = PLOT_SAMPLES) -> None:
        self.samples: list[Usage] = []
        self.collections: list[tuple[int, int]] = []
        """The start and the end of each, or of evenly spaced ones if there were too many."""
        self.thinned = False
        self._limit = limit
        self._memory: Memory | None = None
        self._collections_seen = 0
        self._collection_stride = 1
        self._collection_start = 0

    def follow(self, memory: Memory) -> None:
        self._memory = memory
        memory.meter.watchers.append(self._on_event)

    def finish(self) -> None:
        """Take the last sample and let go of the memory."""
        self.sample()
        assert self._memory is not None
        # Reading the registers afterwards can finish a write-back, and so switch a bank.
        self._memory.meter.watchers.remove(self._on_event)
        self._memory = None

    def sample(self) -> Usage:
        assert self._memory is not None
        if len(self.samples) >= self._limit:
            self._thin_samples()
        self.samples.append(usage := self._memory.usage())
        return usage

    def _on_event(self, event: str) -> None:
        now = self.sample().cycle
        if event == "collecting":
            self._collection_start = now
        elif event == "collected":
            if self._collections_seen % self._collection_stride == 0:
                self.collections.append((self._collection_start, now))
            self._collections_seen += 1
            if len(self.collections) > self._limit:
                del self.collections[1::2]
                self._collection_stride *= 2
                self.thinned = True

    def _thin_samples(self) -> None:
        """Keep the lowest, the highest and the last of each stretch of time, so that no peak is lost."""
        stretch_cycles = self.samples[-1].cycle // (self._limit // 6) + 1
        kept: list[Usage] = []
        for _, stretch in groupby(self.samples, lambda sample: sample.cycle // stretch_cycles):
            samples = list(stretch)
            by_extent = sorted(range(len(samples)), key=lambda index: samples[index].extent_bytes)
            kept += [samples[index] for index in sorted({by_extent[0], by_extent[-1], len(samples) - 1})]
        self.samples = kept
        self.thinned = True
