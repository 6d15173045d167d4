"""Run a program on the system, in Verilator."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.soc.design import built_system
from wkheap_sim.soc.figures import SocOutcome, Tallies, outcome_of
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.toolchain import obstacle
from wkheap_sim.support.files import replacing
from wkheap_sim.support.notices import log
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.codecs import engines_of
from wkheap_vm.controller.codes import MASKS
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.sizing import own_sizes
from wkheap_vm.errors import InputError, Message, SimulationError
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.runtime.arrivals import Arrivals

MOST_HEAP_BYTES = 128 << 20
"""Of addresses. The rest of the heap's region is where a stack overflows to."""

_PIECE_BYTES = 4096
_FOR_EVER = 2**63

OnAccess = Callable[[int, int, bool, bool, int, int, int, bool, bool], None]
"""Gets a transfer's first cycle and its length, whether it is a register's and whether a write, its word
address, byte enables and value, whether its burst goes on, and whether it was refused."""


def simulate(
    firmware: Firmware,
    config: Config,
    *,
    stdin: BinaryIO | None = None,
    stdout: BinaryIO | None = None,
    stderr: BinaryIO | None = None,
    waves: Path | None = None,
    wave_cycles: int = 0,
    on_access: OnAccess | None = None,
    progress: Callable[[int], None] | None = None,
) -> SocOutcome:
    """Until it exits, or for `config.max_cycles` unless that is 0. `progress` gets the cycles so far."""
    check_config(config)
    if reason := obstacle(compiles=False):
        raise InputError(reason)
    program = built_system(config, waves)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="wkheap-")))
        (folder / "rom.hex").write_text(firmware.rom_hex())
        if config.memory != "flat":
            sizes = own_sizes(ControllerConfig.of(config))
            lines = (f"{register:08x}{word:08x}\n" for register, word in sizes.items())
            (folder / "settings.hex").write_text("".join(lines))
        recording = "" if waves is None else stack.enter_context(replacing(waves)).absolute()
        command = [program, recording, str(wave_cycles or _FOR_EVER), *_plusargs(firmware, config)]
        with _running([*command, *(["+accesses"] if on_access else [])], folder) as child:
            tallies = _serve(child, _pieces(stdin), {b"o": stdout, b"e": stderr}, on_access, progress)
    if tallies.stray_address and stderr is not None:
        stderr.write(b"wkheap: bad address: 0x%08x is beyond the static data\n" % tallies.stray_address)
    if waves is not None and 0 < wave_cycles < tallies.cycles:
        ended = f"{waves} has the first {wave_cycles:,} of the system's {tallies.cycles:,} cycles."
        log.info(Message("{} `wave_cycles=0` records them all.", ended))
    return outcome_of(tallies, firmware, config)


def check_config(config: Config) -> None:
    """Raises `InputError` unless the system can have this heap."""
    if config.memory != "flat":
        engines_of(config.codec)
        if reason := ControllerConfig.of(config).obstacle_to_rtl:
            raise InputError(f"the memory's RTL needs {reason}")
    if _address_bytes(config) > MOST_HEAP_BYTES:
        sizes = f"{format_size(MOST_HEAP_BYTES)} of addresses, not {format_size(_address_bytes(config))}"
        raise InputError(f"the system's heap has at most {sizes}")


def _address_bytes(config: Config) -> int:
    return config.heap_bytes if config.memory == "flat" else config.virtual_bytes


def _plusargs(firmware: Firmware, config: Config) -> list[str]:
    powered_bytes, register_words = config.heap_bytes, MASKS
    if config.memory != "flat":
        own = ControllerConfig.of(config)
        powered_bytes, register_words = own.ram_bytes, 1 << own.register_address_bits
    values = {
        "pages": _address_bytes(config) // config.page_bytes,
        "page_words": config.page_bytes // WORD_BYTES,
        "register_words": register_words,
        "bank_words": config.bank_bytes // WORD_BYTES,
        "powered_words": powered_bytes // WORD_BYTES,
        "ram_words": firmware.ram_bytes // WORD_BYTES,
        "max_cycles": config.max_cycles,
    }
    return [f"+{name}={value}" for name, value in values.items()]


@contextmanager
def _running(command: Sequence[str | Path], folder: Path) -> Iterator["subprocess.Popen[bytes]"]:
    pipe = subprocess.PIPE
    # In a session of its own, Ctrl-C reaches only wkheap, which then ends it.
    with subprocess.Popen(
        command, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, start_new_session=True
    ) as child:
        try:
            yield child
            child.wait()
        finally:
            child.kill()


def _pieces(stdin: BinaryIO | None) -> Iterator[bytes]:
    """Nothing is read until the program asks."""
    if stdin is None:
        return
    arrivals = stdin if hasattr(stdin, "take") else Arrivals(stdin)
    is_last = False
    while not is_last:
        piece = arrivals.take(True)
        is_last = piece.is_last
        yield from (piece.data[at : at + _PIECE_BYTES] for at in range(0, len(piece.data), _PIECE_BYTES))


def _serve(
    child: "subprocess.Popen[bytes]",
    pieces: Iterator[bytes],
    streams: dict[bytes, BinaryIO | None],
    on_access: OnAccess | None,
    progress: Callable[[int], None] | None,
) -> Tallies:
    assert child.stdin is not None and child.stdout is not None
    complaint = b""
    for line in child.stdout:
        kind, *words = line.split() or [b""]
        if kind == b"a" and on_access:
            first, cycles, register, write, address, select, value, goes_on, refused = map(int, words)
            on_access(
                first, cycles, register > 0, write > 0, address, select, value, goes_on > 0, refused > 0
            )
        elif kind in streams:
            if (stream := streams[kind]) is not None:
                stream.write(bytes([int(words[0])]))
                stream.flush()
        elif kind == b"i":
            piece = next(pieces, b"")
            with suppress(BrokenPipeError):  # The simulator has died, as the next line shows.
                child.stdin.write(len(piece).to_bytes(2, "big") + piece)
                child.stdin.flush()
        elif kind == b"p":
            if progress:
                progress(int(words[0]))
        elif kind == b"=":
            return Tallies(*map(int, words))
        else:
            complaint = complaint or line
    cause = complaint.decode(errors="replace").strip() or f"exit status {child.wait()}"
    raise SimulationError(f"verilator failed: {cause}")
