"""Output files: refused before the long work if they cannot be written, and never left half written."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from wkheap_sim.support.signals import postponed_signals
from wkheap_vm.errors import InputError

StrPath = str | os.PathLike[str]


REPORT_FILES = ("results.csv", "results.json", "report.html")
PLOTS = "plots"
"""What the folder of a report holds."""
RUNS, LOCK, RECORD = "runs", ".lock", "record.json"
"""A sweep's also has RUNS/LOCK, and RUNS/NAME/RECORD for each run."""

_HEAD_BYTES = 1 << 20


def is_stream(path: Path) -> bool:
    """Whether this is a device or a pipe, which must be written to and never replaced."""
    return path.exists() and (path.parent in (Path("/dev"), Path("/dev/fd")) or not path.is_file())


def names_path(image: Path) -> Path:
    """Where the names of an image's classes lie."""
    return Path(f"{image}.classes.json")


def check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError(f"cannot write {path}: it is read-only")
        if not is_stream(path):
            tempfile.TemporaryFile(dir=os.path.dirname(os.path.realpath(path))).close()
    except FileNotFoundError:
        raise InputError(f"cannot write {path}: its folder does not exist") from None
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def check_distinct(output: Path, inputs: Iterable[str | os.PathLike[str] | None]) -> None:
    """A folder among the inputs stands for the class files in it."""
    if not output.is_file():
        return
    folders = Path(os.path.realpath(output)).parents if output.suffix == ".class" else ()
    for each in inputs:
        if each and os.path.exists(each) and any(path.samefile(each) for path in (output, *folders)):
            raise InputError(f"cannot write {output}: it is an input of this run")


def head_of(path: Path) -> str:
    """Enough of a file to tell who wrote it, with plain line ends. Empty for anything but a file."""
    if not path.is_file():
        return ""
    with _writing(path), path.open(encoding="latin-1") as file:
        return file.read(_HEAD_BYTES)


def not_ours(path: Path, cause: str = "wkheap did not write the file that is there") -> InputError:
    return InputError(f"cannot write {path}: {cause}: move it away, or name another output")


def check_folder(path: Path) -> None:
    """That it can be written into, once it has been made."""
    with _writing(f"into {path}"):
        nearest = next(each for each in (path, *path.parents) if each.exists() or each.is_symlink())
        if not nearest.is_dir():
            raise InputError(
                f"cannot write into {path}: {'it' if nearest == path else nearest} is a file, not a folder"
            )
        tempfile.TemporaryFile(dir=nearest).close()


def make_folder(path: Path) -> None:
    check_folder(path)
    with _writing(f"into {path}"):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def _writing(what: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {what}: {error.strerror}") from None


def encoded(text: str) -> bytes:
    # A file name that is not UTF-8 can reach a report; it must not cost the user the results.
    return text.encode("utf-8", "backslashreplace")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, encoded(text))


def write_bytes(path: Path, data: bytes) -> None:
    write_pieces(path, [data])


def write_pieces(path: Path, pieces: Iterable[bytes]) -> None:
    with _writing(path):
        if is_stream(path):
            with path.open("ab") as stream:
                stream.writelines(pieces)
        else:
            with replacing(path) as scratch, scratch.open("wb") as file:
                file.writelines(pieces)


@contextmanager
def streaming(path: Path) -> Iterator[Callable[[bytes], None]]:
    """A function that adds to an output during other work, whose own errors pass through as they are."""

    def write(data: bytes) -> None:
        with _writing(path):
            file.write(data)

    def close() -> None:
        with _writing(path):
            file.close()

    with ExitStack() as stack:
        with _writing(path):
            file = stack.enter_context(replacing(path)).open("ab")
        stack.callback(close)
        yield write
        with _writing(path):
            stack.close()


def write_together(files: Mapping[Path, Iterable[bytes]], *, remove: Iterable[Path] = ()) -> None:
    """Write all of these and remove the others, or after any error or signal leave everything as it was.

    The old files all go, from the last on, before a new one comes. So even `kill -9` cannot mix the two.
    """
    places = {path: Path(os.path.realpath(path)) for path in files}
    new = {path: _scratch_beside(place) for path, place in places.items()}
    old = {place: _scratch_beside(place) for place in (*reversed(places.values()), *remove)}
    with postponed_signals() as stop_if_signalled:
        with ExitStack() as undo:
            for path, pieces in files.items():
                with _writing(path):
                    for folder in reversed([each for each in new[path].parents if not each.exists()]):
                        folder.mkdir()
                        undo.callback(_remove_if_empty, folder)
                    with new[path].open("wb") as file:
                        undo.callback(new[path].unlink, missing_ok=True)
                        for piece in pieces:
                            file.write(piece)
                            stop_if_signalled()
            moves = [(place, place, aside) for place, aside in old.items() if os.path.lexists(place)]
            for path, source, target in (*moves, *((path, new[path], places[path]) for path in files)):
                with _writing(path):
                    source.replace(target)
                    undo.callback(target.rename, source)
                    stop_if_signalled()
            undo.pop_all()
        for aside in old.values():
            aside.unlink(missing_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _scratch_beside(path: Path) -> Path:
    return path.with_name(f".wkheap-{os.urandom(6).hex()}.tmp")


@contextmanager
def replacing(path: Path, *, despite: tuple[type[Exception], ...] = ()) -> Iterator[Path]:
    """A scratch file that becomes `path` if the block ends well, or with an error of those kinds."""
    if is_stream(path):
        yield path
        return
    path = Path(os.path.realpath(path))
    scratch = _scratch_beside(path)
    try:
        yield scratch
        scratch.replace(path)
    except despite:
        if scratch.exists():
            scratch.replace(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def json_text(document: object) -> str:
    return json.dumps(document, indent=2, allow_nan=False) + "\n"
