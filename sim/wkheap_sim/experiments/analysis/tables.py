"""The tables of `wkheap analyze`."""

from collections.abc import Callable, Mapping, Sequence

from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.reports.text import MISSING, Table, cell
from wkheap_sim.support.sizes import format_size

_SUMMARY_CLASSES = 10
_NAME_LETTERS = 60

_Scores = Mapping[str, Sequence[Score]]

_ratio = "{:.3f}".format
_percent = "{:.1%}".format


def ratio_tables(by_codec: _Scores, granule_bytes: int, notes: Sequence[str]) -> list[Table]:
    rows = [["codec", "by", "page", "payload ratio", "all-in ratio", "payload bytes", "raw pages"]]
    rows += [
        [
            score.codec,
            str(score.backend) if score.backend.simulator else score.produced_by,
            format_size(score.page_bytes),
            cell(score.ratio, _ratio),
            _ratio(score.all_in_ratio),
            f"{score.compressed_bytes:,}",
            _percent(score.raw_pages / score.pages),
        ]
        for score, *_ in by_codec.values()
    ]
    all_in = f"All-in adds {granule_bytes}-byte granules, the table and the live masks, but no cache."
    tables = [Table("At the main page size", rows, [all_in, *notes], left_columns=2)]
    if any(len(scores) > 1 for scores in by_codec.values()):
        tables += [
            _by_page_size("Payload ratio by page size", by_codec, lambda score: score.ratio),
            _by_page_size("All-in ratio by page size", by_codec, lambda score: score.all_in_ratio),
        ]
    return tables


def _by_page_size(title: str, by_codec: _Scores, figure: Callable[[Score], float | None]) -> Table:
    sizes = sorted({score.page_bytes for scores in by_codec.values() for score in scores})
    rows = [["codec", *map(format_size, sizes)]]
    for codec, scores in by_codec.items():
        cells = {score.page_bytes: cell(figure(score), _ratio) for score in scores}
        rows.append([codec, *(cells.get(size, MISSING) for size in sizes)])
    return Table(title, rows)


def subject(score: Score) -> str:
    sample = f"{score.pages:,} sampled " if score.is_sampled else ""
    return f"{score.codec} on {sample}pages of {format_size(score.page_bytes)}, by the model"


def tag_table(score: Score, *, by_family: bool) -> Table:
    rows = [["family" if by_family else "tag", "words", "of the words", "of the bits", "bits a word"]]
    rows += [
        [
            name,
            f"{tag['words']:,}",
            _percent(tag["word_share"]),
            cell(tag["bit_share"], _percent),
            f"{tag['bits'] / tag['words']:.1f}" if tag["words"] else MISSING,
        ]
        for name, tag in score.tag_figures(by_family=by_family).items()
    ]
    return Table(f"{'Families of tags' if by_family else 'Tags'}: {subject(score)}", rows)


def class_table(score: Score, count: int) -> Table:
    rows = [["class", "objects", "bytes", "compressed", "ratio", "of the bits"]]
    rows += [
        [
            shortened(each["name"], _NAME_LETTERS),
            f"{each['objects']:,}",
            f"{each['words'] * 4:,}",
            f"{-(-each['bits'] // 8):,}",
            cell(each["ratio"], "{:.2f}".format),
            cell(each["bit_share"], _percent),
        ]
        for each in score.class_figures()[:count]
    ]
    return Table(f"The classes that cost most: {subject(score)}", rows)


def shortened(name: str, letters: int) -> str:
    """A class's own name comes last, so it is the package that goes."""
    return name if len(name) <= letters else f"...{name[3 - letters :]}"


def featured_tables(score: Score) -> list[Table]:
    """What the terminal shows of a codec's tags and classes."""
    tags = tag_table(score, by_family=bool(score.tag_families))
    return [tags, class_table(score, _SUMMARY_CLASSES)] if score.classes else [tags]
