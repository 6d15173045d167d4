"""How one codec did at one page size, and where its bits went."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from wkheap_sim.runs.backends import Backend
from wkheap_vm.codecs import YARDSTICKS

LISTED_CLASSES = 100


def _ratio(dividend: int, divisor: int) -> float | None:
    return dividend / divisor if divisor else None


class Cost(NamedTuple):
    """The words with one tag, or of one class, and the bits that they take."""

    name: str
    words: int
    bits: int
    objects: int = 0


@dataclass(frozen=True, kw_only=True)
class Score:
    """One codec at one page size. With a sample, every count is of the sampled pages."""

    codec: str
    backend: Backend
    page_bytes: int
    image_pages: int
    pages: int
    zero_pages: int
    raw_pages: int
    uncompressed_bytes: int
    compressed_bytes: int
    all_in_bytes: int
    tags: tuple[Cost, ...] = ()
    tag_families: tuple[Cost, ...] = ()
    """Empty unless the codec has many tags."""
    classes: tuple[Cost, ...] = ()
    """All of them, the costliest first."""

    @property
    def ratio(self) -> float | None:
        """`None` if no byte is left: `zero-page` on nothing but zeros."""
        return _ratio(self.uncompressed_bytes, self.compressed_bytes)

    @property
    def all_in_ratio(self) -> float:
        return self.uncompressed_bytes / self.all_in_bytes

    @property
    def is_sampled(self) -> bool:
        return self.pages < self.image_pages

    @property
    def produced_by(self) -> str:
        return "library" if self.codec in YARDSTICKS else self.backend.name

    def figures(self) -> dict[str, Any]:
        keys = ("page_bytes", "ratio", "compressed_bytes", "all_in_ratio", "all_in_bytes")
        counts = ("uncompressed_bytes", "image_pages", "pages", "zero_pages", "raw_pages")
        return {"backend": self.produced_by} | {key: getattr(self, key) for key in (*keys, *counts)}

    def tag_figures(self, *, by_family: bool = False) -> dict[str, dict[str, Any]]:
        return dict(_shares(self.tag_families if by_family else self.tags))

    def class_figures(self) -> list[dict[str, Any]]:
        return [
            {"name": name, "objects": cost.objects, **shares, "ratio": _ratio(32 * cost.words, cost.bits)}
            for cost, (name, shares) in zip(
                self.classes[:LISTED_CLASSES], _shares(self.classes), strict=False
            )
        ]


def _shares(costs: tuple[Cost, ...]) -> list[tuple[str, dict[str, Any]]]:
    all_words, all_bits = sum(cost.words for cost in costs), sum(cost.bits for cost in costs)
    return [
        (
            name,
            {
                "words": words,
                "bits": bits,
                "word_share": _ratio(words, all_words),
                "bit_share": _ratio(bits, all_bits),
            },
        )
        for name, words, bits, _ in costs
    ]
