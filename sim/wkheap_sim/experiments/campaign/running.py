"""A campaign: it takes the runs that its folder has, and has workers make the rest."""

import dataclasses
import json
import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

from wkheap_sim.experiments.campaign import local, records
from wkheap_sim.experiments.campaign.fingerprints import (
    code_digest,
    codec_digest,
    installed_jdk,
    sha256,
    tool_versions,
)
from wkheap_sim.experiments.campaign.inputs import CInputs, Inputs, SharedInput
from wkheap_sim.experiments.campaign.records import Record
from wkheap_sim.experiments.campaign.worker import OTHER_CODE, WANTS_ANSWER, WANTS_STDIN, Task
from wkheap_sim.experiments.compare.searching import Answer, Request, Runs, complete
from wkheap_sim.experiments.compare.sharing import config_to_run
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.backends import MODEL, SOC, Backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.clashes import reserving
from wkheap_sim.runs.result import RunResult
from wkheap_sim.support.files import RUNS, StrPath
from wkheap_sim.support.host import usable_cores
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.support.parallel.pool import Pool
from wkheap_vm.codecs.reading import file_digest
from wkheap_vm.errors import InputError, Message, SimulationError
from wkheap_vm.support.integers import plain_int

T = TypeVar("T")

MAX_JOBS = 1024

Versions = Mapping[str, str | None]


class Made(NamedTuple):
    """What became of a request."""

    result: RunResult | None
    record: Record
    """It has the `fault` and its `note`, if there is no result."""

    folder: str | None
    """That of the run, inside the campaign's."""

    versions: Versions

    def answer(self) -> Answer:
        if self.result:
            return self.result
        if self.record.is_bad_input:
            return InputError(self.record.note)
        return SimulationError(self.record.note + f" (see {self.folder})" * bool(self.folder))


@dataclass
class _Run:
    key: str
    inputs: Inputs | CInputs
    task: Task
    record: Record | None = None

    @property
    def folder(self) -> str:
        return records.folder_name(self.inputs.app, self.task.config, self.key)


class _Workers(NamedTuple):
    start: Callable[[Sequence[local.Job]], local.Events]
    cores: Callable[[], int]
    is_remote: bool


class Campaign:
    """`open_campaign` makes one."""

    def __init__(
        self,
        workers: _Workers,
        out: Path | None,
        backend: Backend,
        stdin: BinaryIO | None,
        progress: Progress | None,
    ) -> None:
        self._workers, self._out, self._backend, self._progress = workers, out, backend, progress
        self._stdin = SharedInput(stdin)
        self._code = code_digest()
        # Each is asked once, so that every round sees the same files, and a user's class as it was at first.
        self._tool_versions, self._codec_digest = cache(tool_versions), cache(codec_digest)
        self._read_file, self._file_digest = cache(Path.read_bytes), cache(file_digest)
        self._jdk = cache(installed_jdk)
        self._packed = cache(lambda codec: pickle.loads(pickle.dumps(codec)))
        self._inputs: dict[AnyApp, Inputs | CInputs] = {}
        self._runs: dict[str, _Run] = {}
        self._done = self._found = self._announced = 0

    def make(self, requests: Sequence[tuple[AnyApp, Request]]) -> list[Made]:
        """One round of runs. Whatever befalls a run is in its answer."""
        runs = [self._run_for(*each) for each in requests]
        self._announce(f"{self._found:,} of {len(self._runs):,}")
        self._finish(runs)
        return [self._made(run, *each) for run, each in zip(runs, requests, strict=True)]

    def search(self, searches: Sequence[tuple[AnyApp, Callable[[Runs], T]]]) -> list[T]:
        """Each search's answer. A run's error is raised inside the searches that need that run."""

        def make(batch: list[tuple[AnyApp, Request]]) -> list[Answer]:
            self._finish([self._run_for(*each) for each in batch])
            return [known[app][request] for app, request in batch]

        def on_all_runs(app: AnyApp, search: Callable[[Runs], T], runs: Runs) -> T:
            """Stored and shared runs take no round, which would be filled up with needless guesses."""
            return search(Runs(known[app], runs.spare_cores))

        known = {app: _Known(partial(self._answer, app)) for app, _ in searches}
        for app in known:
            self._inputs_of(app)  # A program that is refused is no one search's affair.
        resumed = [(app, partial(on_all_runs, app, search)) for app, search in searches]
        answers = complete(resumed, make, self._workers.cores())
        self._announce(f"{self._found:,} of the searches'")
        return answers

    def versions(self, backend: Backend) -> Versions:
        """Those of this host."""
        return {"code_sha256": self._code, **self._tool_versions(backend)}

    def check_not_all_refused(self) -> None:
        """Raises `InputError` if every run so far has refused its input."""
        ended = [run.record for run in self._runs.values() if run.record]
        if ended and all(record.is_bad_input for record in ended):
            raise InputError(ended[0].note)

    def _inputs_of(self, app: AnyApp) -> Inputs | CInputs:
        if (inputs := self._inputs.get(app)) is None:
            if isinstance(app, CApp):
                inputs = CInputs(app, self._stdin)
            else:
                apart = reserving(app, [self._out])
                inputs = Inputs(apart, self._stdin, self._read_file, sends_folders=self._workers.is_remote)
            self._inputs[app] = inputs
        return inputs

    def _run_for(self, app: AnyApp, request: Request) -> _Run:
        """With its record, if this campaign or an earlier one has made it."""
        inputs, config = self._inputs_of(app), config_to_run(request.config)
        backend = SOC if isinstance(app, CApp) else self._backend.on(config.memory)
        causes = [inputs.digest, config.as_dict(), request.sample_live, backend.simulator]
        config = dataclasses.replace(config, codec=self._packed(config.codec))
        causes += [self.versions(backend), self._codec_digest(config.codec, config.page_bytes)]
        key = sha256(json.dumps(causes).encode())
        if key not in self._runs:
            self._runs[key] = _Run(key, inputs, Task(config, backend, self._code, request.sample_live))
            self._resume(self._runs[key])
        return self._runs[key]

    def _resume(self, run: _Run) -> None:
        if self._out is None:
            return
        record = records.load(self._out / run.folder, run.key)
        # A fault may have been the host's: a full disk, a lack of memory, a simulator that was killed.
        if record and not record.fault and self._is_current(run, record):
            run.record = record
            self._done += 1
            self._found += 1
            self._report("looking for finished runs")
        else:
            records.check_place(self._out / run.folder)

    def _is_current(self, run: _Run, record: Record) -> bool:
        has_same_files = all(self._file_digest(path) == digest for path, digest in record.codec_files.items())
        return has_same_files and self._has_our_jdk(record) and not run.inputs.differences(record.reads)

    def _has_our_jdk(self, record: Record) -> bool:
        return record.jdk is None or record.jdk == self._jdk()

    def _announce(self, count: str) -> None:
        if self._out and self._found > self._announced:
            log.info(f"{count} runs are already in {self._out / RUNS}.")
            self._announced = self._found

    def _finish(self, runs: Sequence[_Run]) -> None:
        try:
            while pending := {run.key: run for run in runs if run.record is None}:
                self._work_until_input_is_lacking(list(pending.values()))
        except (KeyboardInterrupt, SystemExit):
            if self._out:
                log.info(f"{self._tally()} are done. Start it again to resume it.")
            raise

    def _work_until_input_is_lacking(self, runs: Sequence[_Run]) -> None:
        parcel = cache(lambda inputs: inputs.parcel())
        doing = ""
        with closing(self._workers.start([(parcel(run.inputs), run.task) for run in runs])) as events:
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
        if not self._has_our_jdk(record):
            raise InputError(
                f"a worker has {record.jdk}, where this host has {self._jdk()}, and the program needs one:"
                " install the same JDK on every host, and start the sweep again"
            )
        if record.fault == WANTS_STDIN:
            self._stdin.read()
            return False
        if isinstance(run.inputs, Inputs):  # Only Java has files.
            if record.fault == WANTS_ANSWER:
                run.inputs.send_answer(record.note)
                return False
            if lacking := run.inputs.differences(record.reads):
                run.inputs.supply(lacking)
                return False
        if self._out:
            result = record.result(run.inputs.app, run.task.config, run.task.backend)
            records.save(self._out / run.folder, run.key, record, result)
        run.record = record
        self._done += 1
        return True

    def _made(self, run: _Run, app: AnyApp, request: Request) -> Made:
        record = run.record
        assert record
        result = record.result(app, request.config, run.task.backend)
        versions = record.versions or self.versions(run.task.backend)
        return Made(result, record, run.folder if self._out else None, versions)

    def _answer(self, app: AnyApp, request: Request) -> Answer | None:
        run = self._run_for(app, request)
        return self._made(run, app, request).answer() if run.record else None

    def _tally(self) -> str:
        return f"{self._done:,} of {len(self._runs):,} runs"

    def _report(self, doing: str) -> None:
        if self._progress:
            self._progress(f"{self._tally()} done; {doing}" if doing else f"{self._tally()} done")


class _Known(Mapping[Request, Answer]):
    """One program's answers, which are looked for when a search first asks."""

    def __init__(self, find: Callable[[Request], Answer | None]) -> None:
        self._find = find
        self._answers: dict[Request, Answer] = {}

    def __getitem__(self, request: Request) -> Answer:
        if request not in self._answers and (answer := self._find(request)) is not None:
            self._answers[request] = answer
        return self._answers[request]

    def __iter__(self) -> Iterator[Request]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)


@contextmanager
def open_campaign(
    *,
    out: StrPath | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    backend: Backend = MODEL,
    stdin: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Iterator[Campaign]:
    """A campaign whose runs are kept in `out`/runs. It has that folder to itself until the block ends.

    The runs go to `jobs` processes, by default one for each usable core, or to Dask if `scheduler` is an
    address or a `distributed.Client`. `backend` is for Java on the compressed heap.
    """
    if jobs is not None and scheduler is not None:
        raise InputError(Message("`jobs` is for this host's cores: leave it out with `scheduler`"))
    jobs = plain_int(jobs)
    if jobs is not None and (type(jobs) is not int or not 1 <= jobs <= MAX_JOBS):
        raise InputError(Message("`jobs` is {!r}: use a whole number from 1 to {}", jobs, MAX_JOBS))
    folder = None if out is None else Path(out)
    with ExitStack() as stack:
        if scheduler is None:
            pool = stack.enter_context(Pool(jobs or usable_cores(), log.info))
            workers = _Workers(partial(local.run_locally, pool=pool), lambda: pool.workers, is_remote=False)
        else:
            from wkheap_sim.experiments.campaign import cluster  # It loads asyncio, which is slow to import.

            client = stack.enter_context(cluster.connected(scheduler))
            start = partial(cluster.run_on_cluster, client=client)
            workers = _Workers(start, partial(cluster.cores, client), is_remote=True)
        if folder:
            stack.enter_context(records.sole_use(folder))
        yield Campaign(workers, folder, backend, stdin, progress)
