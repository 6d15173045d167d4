"""The `wkheap` command."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from wkheap_sim.cli.console import Console
from wkheap_sim.cli.parser import parse
from wkheap_sim.support.shortage import host_shortage
from wkheap_vm.errors import InputError, WkheapError

BAD_INPUT = 2
SIMULATION_FAULT = 70
INTERRUPTED = 130
CLOSED_PIPE = 141

_BLAS_THREADS = "OPENBLAS_NUM_THREADS"


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out one command and return its exit status."""
    # Being terminated then unwinds as Ctrl-C does, which stops the simulator and removes scratch files.
    previous_handlers = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in (signal.SIGTERM, signal.SIGHUP)
        if signal.getsignal(number) != signal.SIG_IGN  # As under nohup.
    }
    try:
        with _one_blas_thread(), Console() as console:
            return _dispatch(sys.argv[1:] if argv is None else argv, console)
    except BrokenPipeError:
        return CLOSED_PIPE
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
        _drop_unwritable_output()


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
        return int(options.command(options, console))
    except KeyboardInterrupt:
        status, message = INTERRUPTED, "interrupted"
    except InputError as error:
        status, message = BAD_INPUT, str(error)
    except WkheapError as error:
        status, message = SIMULATION_FAULT, f"the simulation went wrong: {error}"
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        status, message = BAD_INPUT, f"{where}{error.strerror or error}"
    except Exception as error:
        if not (shortage := host_shortage(error)):
            raise
        status, message = BAD_INPUT, shortage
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
