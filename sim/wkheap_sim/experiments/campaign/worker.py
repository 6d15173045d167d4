"""One run, as a worker process makes it."""

import dataclasses
import io
import json
import tempfile
import traceback
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, BinaryIO

from wkheap_sim.experiments.campaign.fingerprints import code_digest, libraries_used, sha256, tool_versions
from wkheap_sim.experiments.campaign.inputs import DIRS, STDIN, CParcel, InputWanted, Parcel, Reads
from wkheap_sim.experiments.campaign.records import Record
from wkheap_sim.experiments.campaign.shipment import look_up
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.runner import run_once
from wkheap_sim.runs.soc_runner import simulate_once
from wkheap_sim.support.host import host_shortage
from wkheap_sim.support.parallel.worker import report_progress
from wkheap_vm import Config
from wkheap_vm.codecs import Own
from wkheap_vm.codecs.reading import read_by_codecs
from wkheap_vm.errors import InputError, WkheapError
from wkheap_vm.files.source import Question, Source

OTHER_CODE = "other code"
WANTS_STDIN = "wants stdin"
WANTS_ANSWER = "wants answer"
"""Faults of a `Record` that are for the campaign to deal with, and never reach its caller."""


@dataclass(frozen=True)
class Task:
    config: Config
    backend: Backend
    code_digest: str
    sample_live: bool = False


class _AnswerWanted(BaseException):
    """The parcel does not answer a question about the program's folders. No handler may stop this."""


def _ask(parcel: Parcel, reads: Reads, question: Question) -> bytes | None:
    if parcel.answers is None:
        data = Source(parcel.app.program.folders).answer(question)
    else:
        try:
            data = look_up(parcel.answers, question)
        except KeyError:
            raise _AnswerWanted(str(question)) from None
    reads.setdefault(f"{DIRS}/{question}", None if data is None else sha256(data))
    return data


class _Stdin(io.RawIOBase):
    def __init__(self, data: bytes | None, reads: Reads) -> None:
        self._data, self._reads = data, reads
        self._stream = io.BytesIO(data or b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._data is None:
            raise InputWanted
        if STDIN not in self._reads:
            self._reads[STDIN] = sha256(self._data)
        return self._stream.readinto(buffer)


def make_run(parcel: Parcel | CParcel, task: Task) -> str:
    """Returns a `Record` as JSON."""
    answer = _answer(parcel, task) if task.code_digest == _loaded_code() else None
    # Modules and the class library are loaded late, so an edit may have reached this very run.
    if answer is None or task.code_digest != code_digest():
        return Record(fault=OTHER_CODE).to_json()
    return answer


_loaded_code = cache(code_digest)
_tool_versions = cache(tool_versions)


def _run_java(
    parcel: Parcel, task: Task, stdin: BinaryIO, reads: Reads, originals: dict[str, str]
) -> RunResult:
    """It fills in `reads` and `originals`, even if it fails."""
    with tempfile.TemporaryDirectory() as scratch:
        app, copied = parcel.unpack(Path(scratch))
        originals |= copied

        def on_look_up(folder: Path, name: str, data: bytes | None) -> None:
            entry = f"{app.program.class_path.index(folder)}/{name}"
            reads.setdefault(entry, None if data is None else sha256(data))

        return run_once(
            app,
            task.config,
            task.backend,
            report_progress,
            stdin=stdin,
            on_look_up=on_look_up,
            ask_folders=partial(_ask, parcel, reads),
            sample_live=task.sample_live,
        )


def _answer(parcel: Parcel | CParcel, task: Task) -> str:
    reads: Reads = {}
    originals: dict[str, str] = {}
    stdin = io.BufferedReader(_Stdin(parcel.stdin, reads))
    try:
        if isinstance(parcel, CParcel):
            record = Record.of(simulate_once(parcel.app, task.config, report_progress, stdin=stdin))
        else:
            record = Record.of(_run_java(parcel, task, stdin, reads, originals))
    except InputWanted:
        record = Record(fault=WANTS_STDIN)
    except _AnswerWanted as wanted:
        record = Record(fault=WANTS_ANSWER, note=str(wanted))
    except WkheapError as error:
        record = Record(fault="error", note=str(error), is_bad_input=isinstance(error, InputError))
    except Exception as error:
        note = host_shortage(error) or f"{type(error).__name__}: {error}".removesuffix(": ")
        record = Record(fault="error", note=note, error_tail=traceback.format_exc(limit=-20))
    used = libraries_used()
    versions = {"code_sha256": task.code_digest, **_tool_versions(task.backend)}
    files = read_by_codecs if isinstance(task.config.codec, Own) else {}
    record = dataclasses.replace(
        record, reads=reads, codec_files=files, versions=versions, libraries_used=used
    )
    text = record.to_json()
    for copy, original in originals.items():  # Messages must name the user's files.
        text = text.replace(json.dumps(copy)[1:-1], json.dumps(original)[1:-1])
    return text
