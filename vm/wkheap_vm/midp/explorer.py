"""A user who has no scenario, and tries whatever the screen offers. The seed decides every move."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

from wkheap_vm.midp.events import Event, Events
from wkheap_vm.midp.inputs import Inputs
from wkheap_vm.midp.steps import HOLD_MS, KEYS
from wkheap_vm.midp.view import WIDTH, Command, Item, ItemKind, ScreenKind, View
from wkheap_vm.runtime.machine import Machine

PACE_MS = 100, 400

_BACK, _CANCEL, _STOP, _EXIT = 2, 3, 6, 7
_IMPLICIT = 3
_LEAVES = re.compile(r"\W*(exit|quit)\b", re.IGNORECASE)
_RETURNS = re.compile(r"\W*(back|cancel|menu|return)\b", re.IGNORECASE)
_ARROWS = tuple(KEYS[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "FIRE"))
_KEYPAD = tuple(map(ord, "0123456789*#"))
_WORDS = ("amber", "birch", "cedar", "delta", "ember", "fjord", "grove", "heron", "inlet", "juniper")
_YEAR_2005_MS = 1_104_537_600_000
_YEAR_MS = 365 * 86_400_000


class _Move(NamedTuple):
    name: Hashable
    weight: float
    make: Callable[[], Event]
    wears: bool = True
    """Whether it becomes less likely each time that it is made on this screen."""


class Explorer:
    """It never chooses Exit, so a run lasts as long as it was asked to."""

    def __init__(self, machine: Machine, seed: int) -> None:
        self._events = machine.part(Events)
        self._inputs = Inputs(machine)
        self._random = Random(str(seed))  # An integer would lose its sign.
        self._made: Counter[Hashable] = Counter()
        self._notes = machine.report.notes
        self._has_moved = False
        self._last_key = 0
        self._follow_up: Callable[[], None] | None = None

    def play(self, duration_ms: int) -> None:
        """Be the user's thread for so long."""
        events = self._events
        end_ms = events.now_ms + duration_ms
        while events.now_ms < end_ms:
            events.sleep(min(self._between(*PACE_MS), end_ms - events.now_ms))
            if events.now_ms < end_ms:
                events.offer(self._choose, end_ms - events.now_ms)
            follow_up, self._follow_up = self._follow_up, None
            if follow_up:
                follow_up()

    def note_early_end(self) -> None:
        ended = f"The MIDlet ended itself after {self._events.now_ms / 1000:.1f} s"
        self._notes.append(
            f"{ended} under the explorer: try another seed, or a scenario's steps."
            if self._has_moved
            else f"{ended}, before the explorer's first move."
        )

    def _between(self, least: int, most: int) -> int:
        # Python promises the same sequence in every version for `random()` alone.
        return least + int(self._random.random() * (most - least + 1))

    def _choose(self, view: View) -> Event | None:
        if view.kind is ScreenKind.NOTHING:
            return None
        self._has_moved = True
        screen = view.kind, view.title, tuple(view.commands)
        moves = [*self._key_moves(view), *self._command_moves(None, view.commands)]
        for index, item in enumerate(view.items):
            moves += [*self._command_moves(index, item.commands), *self._item_moves(index, item)]
        weights = [move.weight / (1 + self._made[screen, move.name] * move.wears) for move in moves]
        bounds = list(accumulate(weights))
        move = moves[bisect_left(bounds, self._random.random() * bounds[-1])]
        self._made[screen, move.name] += 1
        return move.make()

    def _key_moves(self, view: View) -> Iterator[_Move]:
        is_drawn = view.kind is ScreenKind.CANVAS or any(item.kind is ItemKind.CUSTOM for item in view.items)
        if not is_drawn:
            yield _Move("scroll", 0.5, partial(self._key, (KEYS["DOWN"], KEYS["DOWN"], KEYS["UP"])))
            return
        yield _Move("arrows", 12, partial(self._key, _ARROWS), wears=False)
        yield _Move("keypad", 4, partial(self._key, _KEYPAD), wears=False)
        yield _Move("pointer", 1, partial(self._stroke, view.height), wears=False)
        if not view.commands:  # The right soft key is where a game keeps its Exit.
            yield _Move("soft key", 1, partial(self._key, (KEYS["SOFT1"],)), wears=False)

    def _command_moves(self, item: int | None, commands: list[Command]) -> Iterator[_Move]:
        for index, command in enumerate(commands):
            returns = bool(_RETURNS.match(command.label))
            if _LEAVES.match(command.label) or (command.type == _EXIT and not returns):
                continue
            weight = 1 if returns or command.type in (_BACK, _CANCEL, _STOP) else 3
            yield _Move(("command", item, index), weight, partial(self._inputs.command, item, index))

    def _item_moves(self, index: int, item: Item) -> Iterator[_Move]:
        inputs = self._inputs
        if not item.is_editable:
            return
        if item.kind is ItemKind.TEXT:
            # A form is filled in before it is sent.
            weight, wears = (1, True) if item.text else (20, False)
            yield _Move(index, weight, lambda: inputs.type(index, self._text_for(item)), wears)
        elif item.kind is ItemKind.GAUGE:
            yield _Move(index, 2, lambda: inputs.slide(index, self._between(0, item.limit)))
        elif item.kind is ItemKind.DATE:
            yield _Move(index, 2, lambda: inputs.set_date(index, _YEAR_2005_MS + self._between(0, _YEAR_MS)))
        share = min(3, (24 if item.mode == _IMPLICIT else 4) / max(len(item.elements), 1))
        for number, element in enumerate(item.elements):
            if not _LEAVES.match(element.text):
                yield _Move((index, number), share, partial(inputs.choose, index, number))

    def _key(self, codes: tuple[int, ...]) -> Event:
        # Runs of one key take a game further than a walk that keeps turning back.
        if self._last_key not in codes or self._random.random() < 0.5:
            self._last_key = codes[self._between(0, len(codes) - 1)]
        code = self._last_key
        hold_ms = 700 if self._random.random() < 0.1 else HOLD_MS
        self._follow_up = partial(self._inputs.hold_and_release, code, hold_ms)
        return self._inputs.press(code)

    def _stroke(self, height: int) -> Event:
        count = self._between(1, 3)
        points = [(self._between(0, WIDTH - 1), self._between(0, height - 1)) for _ in range(count)]
        self._follow_up = partial(self._inputs.drag_and_release, points)
        return self._inputs.touch(points[0])

    def _text_for(self, item: Item) -> str:
        word, number = _WORDS[self._between(0, len(_WORDS) - 1)], self._between(1, 99)
        # In the order of TextField's constraints.
        texts = word, f"{word}@example.com", f"{number}", f"55501{number:02}", f"http://example.com/{word}"
        return (*texts, f"{number}.5")[item.mode & 0xFFFF][: item.limit]
