"""Requests as the harness's batches of commands, and its replies as answers. It counts the cycles."""

from collections.abc import Sequence
from typing import Any

from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.cosim.drivers.operations import BATCH_COMMANDS, Request
from wkheap_sim.cosim.harness.session import Session
from wkheap_vm.errors import SimulationError

_COMMAND_BITS, _REPLY_BITS = 104, 72
_COMPRESS, _DECOMPRESS, _ALB = (unit << 1 for unit in range(3))
_MORE_FOLLOW = 1 << 5
_FLAG, _HUNG, _STRAY = 1, 2, 4


class BatchCall:
    """A `backend.Call` that wakes the simulator once for an engine's page and the ALB's work before it."""

    def __init__(self, session: Session, page_words: int) -> None:
        self._session = session
        self._whole_mask = (1 << page_words) - 1
        self._turn = 0

    def __call__(self, requests: Sequence[Request]) -> list[Any]:
        answers: list[Any] = []
        batch: list[Request] = []
        for request in requests:
            if request[0] == "read_counters":
                answers += [*self._serve(batch), self._session.ask(None)]
                batch = []
                continue
            batch.append(request)
            if request[0] != "ask_alb" or len(batch) == BATCH_COMMANDS:
                answers += self._serve(batch)
                batch = []
        return answers + self._serve(batch)

    def _serve(self, batch: Sequence[Request]) -> list[Any]:
        if not batch:
            return []
        commands, data, live_mask = 0, b"", 0
        for request in reversed(batch):
            more_follow = _MORE_FOLLOW if commands else 0
            if request[0] == "ask_alb":
                command = _ALB | request[1] << 3 | request[2] << 40 | request[3] << 72
            else:
                method, data, live_mask = request
                command = (_COMPRESS if method == "compress" else _DECOMPRESS) | len(data) << 8
            commands = commands << _COMMAND_BITS | command | more_follow
        self._turn ^= 1
        data += b"\xff" * (-len(data) % BEAT_BYTES)
        replies, output = self._session.ask((commands | self._turn, data, live_mask & self._whole_mask))

        answers: list[Any] = []
        for request in batch:
            answer, cycles = replies >> 40 & 0xFFFF_FFFF, replies >> 8 & 0xFFFF_FFFF
            if replies & _HUNG:
                raise SimulationError(f"the RTL gave no answer within {cycles} cycles")
            if replies & _STRAY:
                raise SimulationError("the RTL overran its buffer, or spoke out of turn")
            if request[0] == "ask_alb":
                answers.append((answer, bool(replies & _FLAG), cycles - 1))
            else:
                answers.append((None if replies & _FLAG else output[:answer], cycles))
            replies >>= _REPLY_BITS
        return answers
