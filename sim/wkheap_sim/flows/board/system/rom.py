"""Find a program in a finished bitstream.

A simulation cannot show that it is there: a ROM file that synthesis misread leaves the ROM empty.
"""

import re
from pathlib import Path

import numpy as np

from wkheap_sim.flows.synthesis import yowasp
from wkheap_sim.support.cache import cached
from wkheap_vm.errors import WkheapError

_WIDTHS = (1, 2, 4, 9, 18, 36)
"""Those that a block RAM's port can have. Below 9, every ninth bit is unused."""


def check_rom(bitstream: Path, rom: bytes) -> None:
    """`bitstream` lies in the cache."""
    arguments = [f"../{bitstream.parent.name}/{bitstream.name}", "unpacked.config"]
    folder = cached("synthesis/ecpunpack", arguments, lambda new: yowasp.run("ecpunpack", arguments, new))
    if not holds_rom((folder / "unpacked.config").read_text(encoding="ascii"), rom):
        raise WkheapError(f"the block RAMs of {bitstream} do not hold the program")


def holds_rom(config: str, rom: bytes) -> bool:
    """Whether each bit of the ROM's words runs, in order, down a column of one block RAM after another.

    `config` is Project Trellis's text, in which a block RAM is 2,048 hexadecimal numbers of 9 bits.
    """
    blocks = [
        (np.array([int(number, 16) for number in text.split()])[:, None] >> np.arange(9) & 1).astype(np.uint8)
        for text in re.findall(r"(?m)^\.bram_init \d+\n([0-9a-f\s]+)", config)
    ]
    bits = np.unpackbits(np.frombuffer(rom, np.uint8), bitorder="little").reshape(-1, 32)
    varying = [column.tobytes() for column in bits.T if column.min() != column.max()]  # Others are wires.

    def holds_at(width: int) -> bool:
        shaped = [(block if width >= 9 else block[:, :8]).reshape(-1, width) for block in blocks]
        columns, depth = {column.tobytes() for block in shaped for column in block.T}, len(shaped[0])
        pieces = (column[start : start + depth] for column in varying for start in range(0, len(bits), depth))
        return all(any(column.startswith(piece) for column in columns) for piece in pieces)

    return bool(blocks) and any(map(holds_at, _WIDTHS))
