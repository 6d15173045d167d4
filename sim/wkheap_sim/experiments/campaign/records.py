"""A run's record: what a worker answers, and what the run's folder keeps of it."""

import base64
import dataclasses
import json
import re
import types
import typing
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from wkheap_sim.experiments.campaign.fingerprints import installed_jdk, sha256
from wkheap_sim.experiments.campaign.inputs import Reads
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.java_result import JavaResult
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.soc_result import SocResult
from wkheap_sim.runs.timeline import Timeline
from wkheap_sim.support.files import (
    LOCK,
    RECORD,
    RUNS,
    check_folder,
    encoded,
    json_text,
    make_folder,
    not_ours,
    write_together,
)
from wkheap_sim.support.generated import is_own
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.codecs.reading import Digests
from wkheap_vm.memory.interface import Usage
from wkheap_vm.outcome import Outcome

VERSION = 1
MAX_RECORD_BYTES = 64 << 20

_RESULT, _ERRORS = "result.json", "stderr.txt"
_NAME_LETTERS = 32
_KEY_DIGITS = 16


@dataclass(frozen=True, kw_only=True)
class Record:
    fault: str = ""
    """`error` or `crashed`, if the run gave no result."""

    note: str = ""
    is_bad_input: bool = False
    error_tail: str = ""
    """The end of the program's standard error, or with a fault that of the worker's."""

    reads: Reads = field(default_factory=dict)
    codec_files: Digests = field(default_factory=dict)
    versions: dict[str, str | None] = field(default_factory=dict)
    libraries_used: tuple[str, ...] = ()
    """The keys of `versions` that the result may depend on."""

    jdk: str | None = None
    """The worker's `installed_jdk`, if the run depends on it."""

    output_sha256: str = ""
    outcome: Outcome | None = None
    timeline: bytes = b""
    stack_used_bytes: int = 0
    """A C program's."""

    @classmethod
    def of(cls, run: RunResult) -> "Record":
        timeline = run.timeline
        return cls(
            jdk=installed_jdk() if run.outcome.depends_on_jdk else None,
            error_tail=run.error_tail,
            output_sha256=run.output_sha256,
            outcome=run.outcome,
            stack_used_bytes=run.stack_used_bytes if isinstance(run, SocResult) else 0,
            timeline=zlib.compress(json.dumps([timeline.samples, timeline.collections]).encode()),
        )

    def result(self, app: AnyApp, config: Config, backend: Backend) -> RunResult | None:
        if self.outcome is None:
            return None
        kind: Callable[..., RunResult] = JavaResult
        if isinstance(app, CApp):
            kind = partial(SocResult, stack_used_bytes=self.stack_used_bytes)
        return kind(
            app=app,
            config=config,
            backend=backend,
            outcome=self.outcome,
            timeline=_PackedTimeline(self.timeline),
            output_sha256=self.output_sha256,
            error_tail=self.error_tail,
        )

    def to_json(self) -> str:
        return json.dumps(dataclasses.asdict(self), default=lambda data: base64.b64encode(data).decode())

    @classmethod
    def from_json(cls, text: str) -> "Record":
        return typing.cast(Record, _restored(cls, json.loads(text)))


class _PackedTimeline(Timeline):
    """Unpacked only when it is plotted. Thousands of plain ones would take gigabytes."""

    def __init__(self, packed: bytes) -> None:
        self._packed = packed

    def __getattr__(self, name: str) -> Any:
        if name not in ("samples", "collections"):
            raise AttributeError(name)
        samples, collections = json.loads(zlib.decompress(self._packed))
        return [Usage(*each) for each in samples] if name == "samples" else list(map(tuple, collections))


_HINTS: dict[type, dict[str, Any]] = {}


def _restored(kind: Any, value: Any) -> Any:
    """A value of the annotated type, from what JSON made of it."""
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if value is None:
        return None
    if origin in (types.UnionType, typing.Union):
        return _restored(inner[0], value)
    if origin is tuple:
        return tuple(_restored(inner[0], each) for each in value)
    if origin in (dict, Mapping):
        return {key: _restored(inner[1], each) for key, each in value.items()}
    if kind is bytes:
        return base64.b64decode(value)
    if dataclasses.is_dataclass(kind) and isinstance(kind, type):
        hints = _HINTS.get(kind) or _HINTS.setdefault(kind, typing.get_type_hints(kind))
        return kind(**{name: _restored(hints[name], each) for name, each in value.items()})
    return kind(*value) if hasattr(kind, "_fields") else value


def folder_name(app: AnyApp, config: Config, key: str) -> str:
    """Inside the sweep's folder. Only the key's digits tell runs apart; the rest is for people."""
    if isinstance(app, CApp):
        name = app.files[0].stem if app.files else app.name
    else:
        name = app.program.main_class.rpartition(".")[2]
    stem = re.sub(r"[^a-z0-9]+", "-", name.lower())[:_NAME_LETTERS]
    return f"{RUNS}/{stem.strip('-') or 'main'}-{config.memory}-{config.heap_bytes}-{key[:_KEY_DIGITS]}"


def check_place(folder: Path) -> None:
    """A folder with a record is a run's, however damaged. Without one, its result must show that."""
    check_folder(folder)
    if not ((folder / RECORD).is_file() or is_own(folder / _RESULT)):
        for name in (_RESULT, _ERRORS, RECORD):
            if (folder / name).exists():
                raise not_ours(folder / name)


def save(folder: Path, key: str, record: Record, result: RunResult | None) -> None:
    """The record goes last: a run counts as finished once that is whole."""
    check_place(folder)
    for leftover in folder.glob(".wkheap-*.tmp"):
        leftover.unlink()
    body = record.to_json()
    head = json.dumps({"version": VERSION, "key": key, "sha256": sha256(body.encode())})
    texts = {
        folder / _RESULT: result and json_text(result.to_dict()),
        folder / _ERRORS: record.error_tail,
        folder / RECORD: f'{head[:-1]}, "run": {body}}}\n',
    }
    write_together(
        {path: [encoded(text)] for path, text in texts.items() if text},
        remove=[path for path, text in texts.items() if not text],
    )


def load(folder: Path, key: str) -> Record | None:
    """`None` if it is missing, damaged, or of another version or key. The run is then made again."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if (folder / RECORD).stat().st_size <= MAX_RECORD_BYTES and (folder / RECORD).is_file():
            document = json.loads((folder / RECORD).read_bytes())
            body = json.dumps(document["run"])
            if (document["version"], document["key"], document["sha256"]) == (
                VERSION,
                key,
                sha256(body.encode()),
            ):
                return Record.from_json(body)
    return None


@contextmanager
def sole_use(out: Path) -> Iterator[None]:
    """Wait for any other sweep into this folder. The system drops the lock of one that was killed."""
    from filelock import FileLock, Timeout  # It loads asyncio, which is slow to import.

    make_folder(out / RUNS)
    path = out / RUNS / LOCK
    if path.exists() and (path.is_dir() or path.stat().st_size):  # To lock it would empty it.
        raise not_ours(path)
    lock = FileLock(path)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info(f"Another sweep is writing into {out}: waiting for it to end.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
