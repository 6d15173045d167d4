"""The busy codes as plain integers. A member of an enum is slow to fetch and compare."""

from typing import Final

from wkheap_vm.controller.codes import Command, Register, Status

CONTROL: Final[int] = Register.CONTROL.value
RESERVED_BYTES: Final[int] = Register.RESERVED_BYTES.value
ROOM_BYTES: Final[int] = Register.ROOM_BYTES.value
FRAMES: Final[int] = Register.FRAMES.value
DIRTY_PAGES: Final[int] = Register.DIRTY_PAGES.value
OPERAND: Final[int] = Register.OPERAND.value
COMMAND: Final[int] = Register.COMMAND.value

DROP: Final[int] = Command.DROP.value
DISCARD: Final[int] = Command.DISCARD.value
EXTEND: Final[int] = Command.EXTEND.value
CLEAN: Final[int] = Command.CLEAN.value
SWEEP: Final[int] = Command.SWEEP.value
MEASURE: Final[int] = Command.MEASURE.value
LOAD: Final[int] = Command.LOAD.value
PACK: Final[int] = Command.PACK.value

OK: Final[int] = Status.OK.value
ABSENT: Final[int] = Status.ABSENT.value
FULL: Final[int] = Status.FULL.value
OUT_OF_RANGE: Final[int] = Status.OUT_OF_RANGE.value
CORRUPT: Final[int] = Status.CORRUPT.value
