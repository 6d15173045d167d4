"""Pages for the benches: from a real heap, from a seed, and at the corners of the code."""

import struct
from random import Random

from wkheap_vm import Config, Program, execute
from wkheap_vm.hardware import ALL_LIVE, EngineResult
from wkheap_vm.model_hardware import ModelHardware

_WORD_MASK = 0xFFFF_FFFF


def record_pages(program: Program, config: Config, limit: int) -> list[bytes]:
    """Up to `limit` of the pages that the program compresses on the model, spread over its run."""
    pages: dict[bytes, None] = {}

    class Recorder(ModelHardware):
        def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
            pages[bytes(page)] = None
            return super().compress(page, live_mask)

    execute(program, config, hardware=Recorder(config.codec_config, config.alb_config))
    distinct = list(pages)
    count = min(limit, len(distinct))
    return [distinct[index * len(distinct) // count] for index in range(count)]


def corner_pages(page_words: int) -> list[bytes]:
    patterns = (
        lambda n: 0,
        lambda n: _WORD_MASK,
        lambda n: (n + 1) * 0x9E37_79B9 & _WORD_MASK,  # All misses: the longest block.
        lambda n: 0x1234_5400 + n % 1024,  # All partial.
        lambda n: (n % 16 + 1) << 20,  # Exact at the far end of a 16-word dictionary,
        lambda n: (n % 17 + 1) << 20,  # and just beyond it.
        lambda n: _WORD_MASK if n == page_words - 1 else 0,
    )
    return [struct.pack(f"<{page_words}I", *map(pattern, range(page_words))) for pattern in patterns]


def random_page(rng: Random, page_words: int) -> bytes:
    """Zeros, repeats, near repeats and noise, in proportions that change from page to page."""
    weights = [rng.random() ** 2 + 0.01 for _ in range(4)]
    words: list[int] = []
    for _ in range(page_words):
        earlier = rng.choice(words[-24:] or [0])
        choices = (0, earlier, earlier ^ 1 << rng.randrange(12), rng.getrandbits(32))
        words += rng.choices(choices, weights)
    return struct.pack(f"<{page_words}I", *words)


def random_mask(rng: Random, page_words: int) -> int:
    noise, cut = rng.getrandbits(page_words), rng.randrange(page_words)
    return rng.choice((ALL_LIVE, ALL_LIVE, noise, noise | rng.getrandbits(page_words), (1 << cut) - 1))
