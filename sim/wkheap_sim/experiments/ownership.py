"""Write a report's folder, replacing only the files of the same command's earlier report, as it left them."""

import hashlib
import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from wkheap_sim.reports.folder import csv_text, plot_name
from wkheap_sim.support.files import (
    LOCK,
    PLOTS,
    RECORD,
    REPORT_FILES,
    RUNS,
    StrPath,
    check_distinct,
    check_folder,
    check_writable,
    encoded,
    head_of,
    json_text,
    not_ours,
    write_together,
)
from wkheap_sim.support.generated import RESULT_MARK
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message

CSV, JSON, PAGE = REPORT_FILES
SWEEP_OVERVIEW = "All programs"

_TITLE = r"\A<!DOCTYPE html>\n.{,500}<title>wkheap: "
_MARKS = {
    "sweep": {
        CSV: r"\Aschema,wkheap_version,app,",
        JSON: RESULT_MARK + r'.*\n  "points": ',
        PAGE: _TITLE + "Flat against compressed (Java )?heap",
    },
    "fair": {
        CSV: r"\Aschema,wkheap_version,workload,",
        JSON: RESULT_MARK + r'.*\n  "means": \[',
        PAGE: _TITLE + "The fair comparison",
    },
    "paper": {
        CSV: r"\Aworkload,kind,paper[,.][^\n]*,wkheap_version,",
        JSON: RESULT_MARK + r'.*\n  "wk_means": ',
        PAGE: _TITLE + "The compressed Java heap beside Kato",
    },
    "analyze": {
        CSV: r"\Aschema,wkheap_version,file,codec,",
        JSON: RESULT_MARK + r'.*\n  "codecs": ',
        PAGE: _TITLE + "How well a heap compresses",
    },
}
"""How each command's files start. They must go on matching what earlier releases wrote."""

_KEEP_RUNS = ("sweep", "fair")
"""The commands whose folders hold a campaign's runs."""

_MAX_FAIR_SECTIONS = 4

_PLOT_MARK = re.compile(r'\A<svg .{,1000}<g id="plot\d+-[\w-]+-\d+">', re.DOTALL)
_RECORD_MARK = re.compile(r'\{"version": \d+, "key": "[0-9a-f]{64}", ')
_FIGURE = re.compile(rb"<figure>(.*?)<figcaption>([^<]*)</figcaption>", re.DOTALL)
_DIGEST = re.compile(rb"<!-- SHA-256 of ([\w.]+): ([0-9a-f]{64}) -->\n")


def sealed(texts: Mapping[str, str]) -> dict[str, str]:
    """The same files, with the page last, as it vouches for the others.

    It gets a digest of itself and of the results. Of the plots it holds copies anyway.
    """
    seal = "".join(
        f"<!-- SHA-256 of {name}: {_digest(encoded(text))} -->\n"
        for name, text in texts.items()
        if name in REPORT_FILES
    )
    return {name: texts[name] + seal * (name == PAGE) for name in sorted(texts, key=PAGE.__eq__)}


def _digest(data: bytes) -> str:
    """Git changes the ends of lines unasked, so those do not count."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


@dataclass(frozen=True)
class Report:
    """The files that a command is to write."""

    folder: Path
    command: str
    plots: Collection[str] = ()
    """Before the run, all that it might draw."""

    @classmethod
    def of_sweep(cls, out: StrPath, titles: Sequence[str], *, searches: bool = False) -> "Report":
        by_key = [f"by-{each.name.replace('_', '-')}" for each in fields(Config)]
        gains = [f"{search}-{each}" for search in ("fair", "min-heap") for each in by_key]
        kinds = ["cycles", "breakdown", "over-time", "footprint", *by_key, *(gains if searches else ())]
        # The searches of several programs put an overview before them.
        sections = enumerate([SWEEP_OVERVIEW] * (searches and len(titles) > 1) + [*titles], 1)
        plots = {plot_name(number, title, kind) for number, title in sections for kind in kinds}
        return cls(Path(out), "sweep", plots)

    @classmethod
    def of_fair(cls, out: StrPath) -> "Report":
        kinds, numbers = ("sram", "energy", "pays", "gains"), range(1, _MAX_FAIR_SECTIONS + 1)
        plots = {plot_name(number, "Plots", kind) for number in numbers for kind in kinds}
        return cls(Path(out), "fair", plots)

    @classmethod
    def of_paper(cls, out: StrPath, titles: Collection[str]) -> "Report":
        overview = {plot_name(2, "All workloads", kind) for kind in ("breakdown", "footprint")}
        return cls(Path(out), "paper", overview | _in_any_order(3, titles, ("over-time", "cycles")))

    @classmethod
    def of_analysis(cls, out: StrPath, codecs: Collection[str]) -> "Report":
        overview = {plot_name(1, "Ratios", "page-size")}
        return cls(Path(out), "analyze", overview | _in_any_order(2, codecs, ("tags", "classes")))

    def needs(self, path: Path) -> bool:
        """Whether another output there would take the place of a part of the report, or of its runs."""
        real = Path(os.path.realpath(path))
        names = [*REPORT_FILES, PLOTS, *(name for name in self.plots if name == f"{PLOTS}/{real.name}")]
        if self.command in _KEEP_RUNS:
            if real.parent.parent == Path(os.path.realpath(self.folder / RUNS)):
                return True
            names.append(f"{RUNS}/{LOCK}")
        return any(Path(os.path.realpath(self.folder / name)).is_relative_to(real) for name in names)

    def check(self, inputs: Sequence[StrPath | None] = ()) -> list[Path]:
        """Refuse if anything is in the way, and make nothing. Returns the earlier report's plots."""
        folder = self.folder
        check_folder(folder)
        check_folder(folder / PLOTS)
        present = [name for name in (*REPORT_FILES, *sorted(self.plots)) if os.path.lexists(folder / name)]
        for name in present:
            check_distinct(folder / name, inputs)
            check_writable(folder / name)
        self._check_command([name for name in present if name in REPORT_FILES])

        page = (folder / PAGE).read_bytes().replace(b"\r\n", b"\n") if PAGE in present else b""
        digests: dict[str, str] = {name.decode(): digest.decode() for name, digest in _DIGEST.findall(page)}
        shown = {
            name.decode(): _digest(svg)
            for svg, name in _FIGURE.findall(page)
            if re.fullmatch(rf"{PLOTS}/[\w-]+\.svg".encode(), name)
        }
        digests |= shown

        def is_unchanged(name: str) -> bool:
            path = folder / name
            if not path.is_file():
                return False
            return _digest(_DIGEST.sub(b"", page) if name == PAGE else path.read_bytes()) == digests[name]

        for name in present:
            if name in digests:
                if not is_unchanged(name):
                    raise not_ours(folder / name, "it has been changed since wkheap wrote it")
            elif name not in REPORT_FILES and (page or not _PLOT_MARK.match(head_of(folder / name))):
                raise not_ours(folder / name)
        return [folder / name for name in shown if is_unchanged(name)]

    def write(
        self, document: dict[str, Any], rows: list[dict[str, Any]], drawn: dict[str, str]
    ) -> list[Path]:
        """Write results.json from `document`, results.csv from `rows`, and the page and plots in `drawn`."""
        texts = {CSV: csv_text(rows), JSON: json_text(document)} | drawn
        written = [self.folder / name for name in texts]
        earlier_plots = replace(self, plots=drawn.keys() - {PAGE}).check()
        write_together(
            {self.folder / name: [encoded(text)] for name, text in sealed(texts).items()},
            remove=set(earlier_plots).difference(written),  # They would pass for plots of these results.
        )
        return written

    def _check_command(self, names: Sequence[str]) -> None:
        owners: dict[Path, str | None] = {}
        for name in names:
            head = head_of(self.folder / name)
            matching = (each for each, marks in _MARKS.items() if re.match(marks[name], head, re.DOTALL))
            owners[self.folder / name] = next(matching, None)
        # A sweep that was stopped has no report yet, and could not be resumed beside another command's.
        records = () if names or self.command in _KEEP_RUNS else self.folder.glob(f"{RUNS}/*/{RECORD}")
        if record := next((each for each in records if _RECORD_MARK.match(head_of(each))), None):
            owners[record] = "sweep"
        for path, owner in owners.items():
            if owner is None:
                raise not_ours(path)
            if owner != self.command:
                text = "cannot write into {}: {} belongs to a report of {}: name another `out`"
                raise InputError(Message(text, self.folder, path, Message(f"`{owner}()`")))


def _in_any_order(first: int, titles: Collection[str], kinds: Sequence[str]) -> set[str]:
    numbers = range(first, first + len(titles))
    return {plot_name(number, title, kind) for number in numbers for title in titles for kind in kinds}
