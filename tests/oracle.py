"""The real `java` as the judge of what a program prints.

    classes = compile_java({"Hello.java": text})
    assert_same_as_java(open_program(classes, main_class="Hello"), Config(memory="flat"))

Compiled classes and the output of `java` are kept under build/oracle, by a hash of everything that
decides them.
"""

import atexit
import difflib
import fcntl
import functools
import hashlib
import io
import itertools
import os
import select
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import wkheap_vm
from needs import jdk_home, need

HERE = Path(__file__).resolve().parent
CACHE = HERE.parent / "build" / "oracle"
TIMEOUT_SECONDS = 300
DIFF_LINES = 60
_PATH = os.environ.get("PATH")
"""As it was before any test hid the JDK from wkheap."""

# Short runs start sooner, and leave more of a small machine free, without the optimising compiler.
_QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
_SAME_EVERYWHERE = [
    "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-XX:-ShowCodeDetailsInExceptionMessages",
    "-XX:-OmitStackTraceInFastThrow",
]


@dataclass(frozen=True)
class Run:
    stdout: str
    stderr: str
    exit_status: int
    outcome: object = None
    """Our VM's `Outcome`. None for the real `java`."""


def debian_jar(name):
    """/usr/share/java/NAME.jar, from the Debian package libNAME-java."""
    path = Path("/usr/share/java") / f"{name}.jar"
    need(path.exists(), f"lib{name}-java")
    return path


def compile_java(sources, *, release=8, class_path=(), flags=(), jdk=None):
    """Return a folder of classes, which is shared and must not be changed.

    `sources` is a .java file, a folder of them, or a dict from file name to text. `flags` are for javac.
    `jdk` is the release of the JDK to use, here and below, if it is not to be that on the PATH.
    """
    javac = _tool("javac", jdk)
    files = _source_files(sources)

    def build(folder):
        for name, text in files.items():
            path = folder / "src" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        classes = folder / "classes"
        options = ["-encoding", "UTF-8", "-nowarn", "-proc:none", *flags]
        options += ["--release", release] if release else []
        options += ["-d", classes, "-cp", _joined(class_path) or classes]
        _run_javac(javac, [*options, *(folder / "src" / name for name in files)], folder / "javac.log")

    key = (_identity(javac), release, sorted(files.items()), [_digest(entry) for entry in class_path])
    return _cached("javac", (*key, *flags), build) / "classes"


def run_java(program, *, stdin=b"", flags=(), jdk=None, working_folder=None):
    """Run a `Program` on the real `java`. `flags` are further options for it, such as `-Xmx16m`.

    A run in a `working_folder` is there to change it, so none is taken from the cache.
    """
    java = _tool("java", jdk)
    options = [*_QUICK_START, *_SAME_EVERYWHERE, *flags]
    call = [program.main_class.replace("/", "."), *program.args]

    def build(folder):
        done = subprocess.run(
            [java, *options, "-cp", _joined(program.class_path), *call],
            input=stdin,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            cwd=working_folder,
            env=_environment(),
        )
        assert done.returncode >= 0, f"java was killed by signal {-done.returncode}"
        (folder / "stdout").write_bytes(done.stdout)
        (folder / "stderr").write_bytes(done.stderr)
        (folder / "status").write_text(str(done.returncode))

    if not working_folder:
        key = (_identity(java), options, call, stdin, [_digest(entry) for entry in program.class_path])
        return _stored_run(_cached("java", key, build))
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch))
        return _stored_run(Path(scratch))


def _stored_run(folder):
    stdout, stderr, status = (_text((folder / name).read_bytes()) for name in ("stdout", "stderr", "status"))
    return Run(stdout, stderr, int(status))


def run_vm(program, config, *, stdin=b"", jdk=None, **options):
    """Run a `Program` on our VM. `options`, such as `hardware`, go to `execute`."""
    stdout, stderr = io.BytesIO(), io.BytesIO()
    with mock.patch.dict(os.environ, {"JAVA_HOME": str(jdk_home(jdk))} if jdk else {}):
        outcome = wkheap_vm.execute(
            program, config, stdin=io.BytesIO(stdin), stdout=stdout, stderr=stderr, **options
        )
    return Run(_text(stdout.getvalue()), _text(stderr.getvalue()), outcome.exit_status, outcome)


def assert_same_as_java(program, config, *, stdin=b"", flags=(), exit_status=0, jdk=None, **options):
    """Hold our VM's output and exit status to those of `java`, and return our `Run`.

    `java` itself must end with `exit_status`: a program that both fail to start proves nothing.
    """
    expected = run_java(program, stdin=stdin, flags=flags, jdk=jdk)
    assert expected.exit_status == exit_status, f"java exited with {expected.exit_status}:\n{expected.stderr}"
    actual = run_vm(program, config, stdin=stdin, jdk=jdk, **options)
    assert_same_run(expected, actual)
    return actual


def assert_same_run(expected, actual, names=("java", "wkheap")):
    if (expected.stdout, expected.exit_status) == (actual.stdout, actual.exit_status):
        return
    diff = difflib.unified_diff(_shown(expected.stdout), _shown(actual.stdout), *names, n=2, lineterm="")
    report = [f"exit status: {names[0]} {expected.exit_status}, {names[1]} {actual.exit_status}"]
    report += itertools.islice(diff, DIFF_LINES)
    if actual.stderr:
        report += [f"standard error of {names[1]}:", *actual.stderr.splitlines()[-DIFF_LINES:]]
    raise AssertionError("\n".join(report))


def _tool(name, jdk):
    return str(jdk_home(jdk) / "bin" / name) if jdk else need(shutil.which(name, path=_PATH), "a JDK")


@functools.cache
def _compiler(javac):
    """One JVM does all of this process's compiling, since javac takes longer to start than to work."""
    command = [Path(javac).resolve().with_name("java"), *_QUICK_START, HERE / "Compiler.java"]
    child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=_environment())
    atexit.register(child.communicate)
    return child


def _run_javac(javac, arguments, log):
    child = _compiler(javac)
    child.stdin.write("\0".join(map(str, [log, *arguments])).encode() + b"\n")
    child.stdin.flush()
    if not (
        select.select([child.stdout], [], [], TIMEOUT_SECONDS)[0] and (status := child.stdout.readline())
    ):
        child.kill()
        _compiler.cache_clear()
        raise AssertionError("javac gave no answer")
    assert int(status) == 0, f"javac failed:\n{log.read_text(encoding='utf-8')}"


def _environment():
    return {**os.environ, "LC_ALL": "C.UTF-8"}


def _shown(text):
    return [line.encode("unicode_escape").decode() for line in text.split("\n")]


def _text(data):
    # Invalid bytes stay distinct from each other, so equal texts are equal bytes.
    return data.decode("utf-8", "surrogateescape")


def _joined(class_path):
    return os.pathsep.join(str(Path(entry).resolve()) for entry in class_path)


def _source_files(sources):
    if isinstance(sources, dict):
        return sources
    if sources.is_file():
        return {sources.name: sources.read_text(encoding="utf-8")}
    paths = sorted(sources.rglob("*.java"))
    return {path.relative_to(sources).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@functools.cache
def _identity(tool):
    path = Path(tool).resolve()
    return str(path), path.stat().st_mtime_ns


def _digest(entry):
    entry = Path(entry)
    if entry.is_relative_to(CACHE):
        return entry.relative_to(CACHE).as_posix()  # Its name is a hash already.
    if entry.is_file():
        return hashlib.sha256(entry.read_bytes()).hexdigest()
    return [(path.name, _digest(path)) for path in sorted(entry.iterdir())]


def _cached(kind, key, build):
    """The folder that `build` fills, made at most once however many processes ask for it."""
    folder = CACHE / f"{kind}-{hashlib.sha256(repr(key).encode()).hexdigest()[:20]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.exists():
                partial = folder.with_suffix(".partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                partial.rename(folder)
    return folder
