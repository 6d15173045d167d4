"""Carry a sweep out: take what its folder has, and have workers run the rest."""

import dataclasses
import json
import os
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

from wkheap_sim.experiments.ownership import Report
from wkheap_sim.experiments.sweep import local, records
from wkheap_sim.experiments.sweep.fingerprints import code_digest, codec_digest, sha256, tool_versions
from wkheap_sim.experiments.sweep.grid import complete_axes, config_to_run, lay_out
from wkheap_sim.experiments.sweep.inputs import Inputs, SharedInput
from wkheap_sim.experiments.sweep.records import Record
from wkheap_sim.experiments.sweep.result import Sweep
from wkheap_sim.experiments.sweep.rows import Point, related
from wkheap_sim.experiments.sweep.worker import OTHER_CODE, WANTS_STDIN, Task
from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.backends import choose_backend
from wkheap_sim.runs.clashes import inputs_of
from wkheap_sim.runs.runner import note_idle_rtl
from wkheap_sim.support.codec_names import Source
from wkheap_sim.support.files import RUNS, StrPath
from wkheap_sim.support.host import usable_cores
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.support.settings import parse_axes, read_axes
from wkheap_vm import Config
from wkheap_vm.codecs.reading import file_digest
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.integers import plain_int

MAX_JOBS = 1024

_Start = Callable[[Sequence[local.Job]], local.Events]


def sweep(
    apps: Sequence[App | StrPath] | App | StrPath,
    heaps: Iterable[int | str] | int | str | None = None,
    config: Config | None = None,
    *,
    axes: Mapping[str, Any] | StrPath | None = None,
    out: StrPath | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    backend: str | None = None,
    simulator: str | None = None,
    stdin: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Run each program on every combination of `axes` and `heaps`, on both memories.

    `axes` maps configuration keys to their values, or names a TOML file that does. `config` gives the other
    keys, but for `memory`. With no heap size from any of the three, each program has its own.

    With `out`, that folder keeps each run as it ends, and gets the files of `write_report`. A run that it
    already holds is not made again. The runs go to `jobs` processes, by default one for each usable core,
    or to Dask if `scheduler` is an address or a `distributed.Client`.

    Whatever befalls a point is its status. `InputError` is for what would befall them all.
    """
    if isinstance(apps, str | os.PathLike | App):
        apps = [apps]
    opened = list(dict.fromkeys(map(as_app, apps)))
    if not opened:
        raise InputError("a sweep needs at least one program")
    if jobs is not None and scheduler is not None:
        raise InputError(Message("`jobs` is for this host's cores: leave it out with `scheduler`"))
    jobs = plain_int(jobs)
    if jobs is not None and (type(jobs) is not int or not 1 <= jobs <= MAX_JOBS):
        raise InputError(Message("`jobs` is {!r}: use a whole number from 1 to {}", jobs, MAX_JOBS))
    asked = read_axes(axes) if isinstance(axes, str | os.PathLike) else parse_axes(axes or {}, Source.PYTHON)
    grid = complete_axes(asked | ({} if heaps is None else parse_axes({"heap_bytes": heaps})), config)
    chosen = choose_backend(backend, simulator)
    points = lay_out(opened, grid, chosen)

    folder = None if out is None else Path(out)
    if folder:
        inputs = [*inputs_of(opened), axes if isinstance(axes, str | os.PathLike) else None]
        Report.of_sweep(folder, [app.title for app in opened]).check(inputs)
    with ExitStack() as stack:
        start = partial(local.run_locally, workers=jobs or usable_cores())
        if scheduler is not None:
            from wkheap_sim.experiments.sweep import cluster  # It loads asyncio, which is slow to import.

            start = partial(cluster.run_on_cluster, client=stack.enter_context(cluster.connected(scheduler)))
        if folder:
            stack.enter_context(records.sole_use(folder))
        campaign = _Campaign(points, folder, stdin, progress, is_remote=scheduler is not None)
        campaign.resume()
        campaign.finish(start)
        result = Sweep(grid, chosen, related(points))
        note_idle_rtl(point.result for point in result.points if point.result)
        if folder:
            from wkheap_sim.experiments.sweep import page  # Matplotlib is slow to import.

            page.write(result, folder)
    return result


@dataclass
class _Run:
    key: str
    inputs: Inputs
    task: Task
    places: list[int] = field(default_factory=list)
    """Of the points that it serves."""

    @property
    def folder(self) -> str:
        return records.folder_name(self.inputs.app, self.task.config, self.key)


class _Campaign:
    """Fills in `points` as their runs end."""

    def __init__(
        self,
        points: list[Point],
        out: Path | None,
        stdin: BinaryIO | None,
        progress: Progress | None,
        *,
        is_remote: bool,
    ) -> None:
        self._points, self._out, self._progress = points, out, progress
        self._stdin = SharedInput(stdin)
        self._pending: dict[str, _Run] = {}
        self._refusals: list[str] = []
        code, versions, read_file = code_digest(), cache(tool_versions), cache(Path.read_bytes)
        # A user's class is packed only once, as it is when its digest is taken.
        packed, digest_of = cache(lambda codec: pickle.loads(pickle.dumps(codec))), cache(codec_digest)
        inputs: dict[int, Inputs] = {}
        for place, point in enumerate(points):
            points[place] = dataclasses.replace(
                point, versions={"code_sha256": code, **versions(point.backend)}
            )
            if point.config is None:
                continue
            if id(point.app) not in inputs:
                inputs[id(point.app)] = Inputs(point.app, self._stdin, read_file, sends_folders=is_remote)
            own, config = inputs[id(point.app)], config_to_run(point.config)
            causes = [own.digest, config.as_dict(), point.backend.simulator, points[place].versions]
            config = dataclasses.replace(config, codec=packed(config.codec))
            key = sha256(json.dumps([*causes, digest_of(config.codec, config.page_bytes)]).encode())
            self._pending.setdefault(key, _Run(key, own, Task(config, point.backend, code))).places.append(
                place
            )
        self._total = len(self._pending)

    def resume(self) -> None:
        if self._out is None:
            return
        digest_now = cache(file_digest)

        def is_current(run: _Run, record: Record) -> bool:
            has_same_files = all(digest_now(path) == digest for path, digest in record.codec_files.items())
            return has_same_files and not run.inputs.differences(record.reads)

        for run in list(self._pending.values()):
            record = records.load(self._out / run.folder, run.key)
            # A fault may have been the host's: a full disk, a lack of memory, a simulator that was killed.
            if record and not record.fault and is_current(run, record):
                self._fill_in(run, record)
                self._report("looking for finished runs")
            else:
                records.check_place(self._out / run.folder)
        if found := self._total - len(self._pending):
            log.info(f"{found:,} of {self._total:,} runs are already in {self._out / RUNS}.")

    def finish(self, start: _Start) -> None:
        try:
            while self._pending:
                self._work_until_input_is_lacking(start)
        except (KeyboardInterrupt, SystemExit):
            if self._out:
                done = self._total - len(self._pending)
                log.info(
                    f"{done:,} of {self._total:,} runs are done. Start the same sweep again to resume it."
                )
            raise
        if len(self._refusals) == self._total:
            raise InputError(self._refusals[0])

    def _work_until_input_is_lacking(self, start: _Start) -> None:
        runs = list(self._pending.values())
        parcel = cache(Inputs.parcel)
        doing = ""
        with closing(start([(parcel(run.inputs), run.task) for run in runs])) as events:
            for event in events:
                if isinstance(event, str):
                    doing = event or doing
                elif not self._accept(runs[event[0]], event[1]):
                    return
                self._report(doing)

    def _accept(self, run: _Run, record: Record) -> bool:
        """False if the run lacked an input, which the next parcel will hold."""
        if record.fault == OTHER_CODE:
            raise InputError("wkheap's own code changed during the sweep: start the sweep again")
        if record.fault == WANTS_STDIN:
            self._stdin.read()
            return False
        if lacking := run.inputs.differences(record.reads):
            run.inputs.supply(lacking)
            return False
        if self._out:
            result = record.result(run.inputs.app, run.task.config, run.task.backend)
            records.save(self._out / run.folder, run.key, record, result)
        if record.is_bad_input:
            self._refusals.append(record.note)
        self._fill_in(run, record)
        return True

    def _fill_in(self, run: _Run, record: Record) -> None:
        for place in run.places:
            point = self._points[place]
            assert point.config
            result = record.result(point.app, point.config, point.backend)
            said = [result.ending if result.status == "failed" else "", result.mishaps] if result else []
            self._points[place] = dataclasses.replace(
                point,
                result=result,
                fault=record.fault,
                note=record.note or " ".join(f"The program {each}." for each in said if each),
                folder=run.folder if self._out else None,
                versions=point.versions if record.versions in ({}, point.versions) else record.versions,
            )
        del self._pending[run.key]

    def _report(self, doing: str) -> None:
        if self._progress:
            done = f"{self._total - len(self._pending):,} of {self._total:,} runs done"
            self._progress(f"{done}; {doing}" if doing else done)
