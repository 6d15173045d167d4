"""The `wkheap` command."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress

from wkheap_sim.cli.console import Console
from wkheap_sim.cli.flags import with_flags
from wkheap_sim.cli.parser import parse
from wkheap_sim.cli.statuses import Status
from wkheap_sim.support.host import host_shortage
from wkheap_vm.errors import InputError, Terminated, WkheapError

_BLAS_THREADS = "OPENBLAS_NUM_THREADS"
_STATUS_BY_SIGNAL: dict[int, Status] = {signal.SIGTERM: Status.TERMINATED, signal.SIGHUP: Status.HUNG_UP}


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out one command and return its exit status."""
    # Being terminated then unwinds as Ctrl-C does, which stops the simulator and removes scratch files.
    previous_handlers = {
        number: signal.signal(number, _terminate)
        for number in _STATUS_BY_SIGNAL
        if signal.getsignal(number) != signal.SIG_IGN  # As under nohup.
    }
    try:
        with _one_blas_thread(), Console() as console:
            return _dispatch(sys.argv[1:] if argv is None else argv, console)
    except BrokenPipeError:
        return Status.CLOSED_PIPE
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
        _drop_unwritable_output()


def _terminate(number: int, _: object) -> None:
    raise Terminated(_STATUS_BY_SIGNAL[number])


@contextmanager
def _one_blas_thread() -> Iterator[None]:
    """numpy would start one for each core as it loads, and on a cluster's node pass a `ulimit -v`."""
    if _BLAS_THREADS in os.environ:
        yield
        return
    os.environ[_BLAS_THREADS] = "1"
    try:
        yield
    finally:
        del os.environ[_BLAS_THREADS]


def _dispatch(argv: Sequence[str], console: Console) -> int:
    try:
        options = parse(argv)
        # Results go through the console, so what a user's codec prints cannot spoil them.
        with redirect_stdout(sys.stderr):
            return int(options.command(options, console))
    except KeyboardInterrupt:
        status, message = Status.INTERRUPTED, "interrupted"
    except InputError as error:
        for line in getattr(error, "diagnostics", "").splitlines():  # A compiler's own words come first.
            console.note(line.expandtabs(4))
        status, message = Status.BAD_INPUT, with_flags(error)
    except WkheapError as error:
        status, message = Status.SIMULATION_FAULT, f"the simulation went wrong: {with_flags(error)}"
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        status, message = Status.BAD_INPUT, f"{where}{error.strerror or error}"
    except Exception as error:
        if not (shortage := host_shortage(error)):
            raise
        status, message = Status.BAD_INPUT, shortage
    console.note(f"wkheap: {message}")
    return status


def _drop_unwritable_output() -> None:
    """Python flushes both streams on exit, and would report a closed pipe or a full disk once more."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
