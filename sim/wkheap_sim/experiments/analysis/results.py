"""What an analysis found. docs/guide/analysis.md defines each figure."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.running import document_header
from wkheap_sim.support.settings import YARDSTICKS

if TYPE_CHECKING:
    from wkheap_sim.heaps import Census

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


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """How well a heap compresses. `to_dict` gives every figure under its documented key."""

    file: str
    census: "Census | None"
    """`None` unless the file is a dump."""
    image_bytes: int
    objects: int | None
    """`None` if the file does not say where its objects are."""
    backend: Backend
    page_sizes: tuple[int, ...]
    """The main one comes first."""
    granule_bytes: int
    scores: dict[str, tuple[Score, ...]]
    """By codec. The first of each is at its main page size, and only that one has tags and classes."""
    featured: tuple[str, ...]
    """The codecs whose tags and classes a summary shows: those that were named, or else the best."""
    notes: tuple[str, ...]

    @property
    def main_scores(self) -> list[Score]:
        return [scores[0] for scores in self.scores.values()]

    def rows(self) -> list[dict[str, Any]]:
        """One for each codec and page size."""
        return [
            {**document_header(), "file": self.file, "codec": codec, **score.figures()}
            for codec, scores in self.scores.items()
            for score in sorted(scores, key=lambda score: score.page_bytes)
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "file": self.file,
            "image_bytes": self.image_bytes,
            "objects": self.objects,
            **(asdict(self.census) if self.census else {}),
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "page_bytes": self.page_sizes[0],
            "granule_bytes": self.granule_bytes,
            "codecs": {
                codec: {
                    **scores[0].figures(),
                    "by_page_bytes": {str(score.page_bytes): score.figures() for score in scores},
                    "tags": scores[0].tag_figures(),
                    "tag_families": scores[0].tag_figures(by_family=True),
                    "classes": scores[0].class_figures(),
                }
                for codec, scores in self.scores.items()
            },
            "notes": list(self.notes),
        }

    def __repr__(self) -> str:
        from wkheap_sim.experiments.analysis.tables import analysis_summary  # The reports import this module.

        return analysis_summary(self)
