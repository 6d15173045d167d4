"""The plots of `wkheap analyze`."""

from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullLocator

from wkheap_sim.experiments.analysis.choices import CODECS
from wkheap_sim.experiments.analysis.result import Analysis
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.experiments.analysis.tables import shortened, subject
from wkheap_sim.reports.plots import finished, new_figure
from wkheap_sim.reports.text import printable
from wkheap_sim.support.sizes import format_size
from wkheap_vm.codecs import YARDSTICKS

_COLOURS = ("#0072b2", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#e69f00", "#999999", "#7b4fa3", "#8c6d31")
_DASHES = dict(zip(YARDSTICKS, (":", "--"), strict=True))
_MARKERS = "osD^vP<>X*ph"
_BEFORE_AND_AFTER = ("#9fb8c9", "#d55e00")
_NAME_LETTERS = 44


def ratios_by_page_size(result: Analysis, source: str) -> Figure:
    figure = new_figure(4.4)
    payload, all_in = figure.subplots(1, 2, sharex=True, sharey=True)
    order = [*CODECS, *(each for each in result.scores if each not in CODECS)]  # So ours keep their looks.
    for codec, scores in result.scores.items():
        number = order.index(codec)
        ordered = sorted(scores, key=lambda score: score.page_bytes)
        sizes = [score.page_bytes for score in ordered]
        line = {
            "color": "black" if codec in YARDSTICKS else _COLOURS[number % len(_COLOURS)],
            "linestyle": _DASHES.get(codec, "-" if codec in CODECS else "-.") if len(sizes) > 1 else "none",
            "marker": _MARKERS[number % len(_MARKERS)],
            "fillstyle": "none",
        }
        payload.plot(sizes, [score.ratio or float("nan") for score in ordered], label=codec, **line)
        all_in.plot(sizes, [score.all_in_ratio for score in ordered], **line)
    sizes = sorted({score.page_bytes for scores in result.scores.values() for score in scores})
    for axes, title in ((payload, "payload"), (all_in, "all-in")):
        axes.set_xscale("log", base=2)
        axes.set_xticks(sizes, map(format_size, sizes), rotation=30)
        axes.xaxis.set_minor_locator(NullLocator())
        axes.set_title(title, fontsize="medium")
        axes.set(xlabel="page size", xlim=(sizes[0] / 1.3, sizes[-1] * 1.3))
    payload.set(ylabel="uncompressed / compressed", ylim=(0, None))
    payload.grid(alpha=0.3)
    is_sampled = any(score.is_sampled for scores in result.scores.values() for score in scores)
    return finished(figure, all_in, f"Ratio by page size, {source}" + ", with sampled pages" * is_sampled)


def tag_mix(score: Score) -> Figure:
    tags = score.tag_figures(by_family=bool(score.tag_families))
    shares = {
        "of the words": [tag["word_share"] for tag in tags.values()],
        "of the bits": [tag["bit_share"] or 0 for tag in tags.values()],
    }
    return _paired_bars(list(tags), shares, f"Tags: {subject(score)}")


def class_costs(score: Score, count: int) -> Figure:
    classes = score.class_figures()[:count]
    shares = {
        "of the words": [each["word_share"] for each in classes],
        "of the bits": [each["bit_share"] or 0 for each in classes],
    }
    names = [shortened(printable(each["name"]), _NAME_LETTERS) for each in classes]
    return _paired_bars(names, shares, f"The classes that cost most: {subject(score)}")


def _paired_bars(labels: Sequence[str], shares: Mapping[str, Sequence[float]], title: str) -> Figure:
    figure = new_figure(1.1 + 0.28 * len(labels))
    axes = figure.add_subplot()
    rows = range(len(labels))
    for (name, widths), offset, colour in zip(shares.items(), (-0.2, 0.2), _BEFORE_AND_AFTER, strict=True):
        axes.barh([row + offset for row in rows], widths, 0.4, color=colour, label=name)
    axes.set_yticks(rows, labels, parse_math=False, fontsize="small")
    axes.xaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{100 * share:g}%"))
    axes.set(xlabel="share, before compression (words) and after (bits)", ylim=(len(labels) - 0.4, -0.6))
    axes.set_axisbelow(True)
    return finished(figure, axes, title)
