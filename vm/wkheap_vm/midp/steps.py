"""The steps of a scenario, checked and in one form."""

import datetime
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from wkheap_vm.errors import InputError, naming
from wkheap_vm.support.rules import refuse, whole
from wkheap_vm.support.toml_files import read_table, shown

MAX_SECONDS = 1_000_000
MAX_STEPS = 1_000_000
MAX_NESTING = 8
TIMEOUT_MS = 30_000
HOLD_MS = 80
UNTARGETED = ("wait", "explore")
"""The steps that need nothing of the MIDlet, and so cannot fail."""

KEYS = {"UP": -1, "DOWN": -2, "LEFT": -3, "RIGHT": -4, "FIRE": -5, "SOFT1": -6, "SOFT2": -7, "CLEAR": -8}
KEYS |= {"GAME_A": ord("1"), "GAME_B": ord("3"), "GAME_C": ord("7"), "GAME_D": ord("9")}
"""The codes of `lcdui/Keys.java`. Any other key's code is its character's."""

_SYNONYMS = {"SELECT": KEYS["FIRE"], "STAR": ord("*"), "POUND": ord("#")}
_SYNONYMS |= {f"NUM{digit}": ord(digit) for digit in "0123456789"}
_MAX_INT = (1 << 31) - 1

Seconds = Annotated[
    float, Meta(ge=0, le=MAX_SECONDS, description=f"a number of seconds, up to {MAX_SECONDS:,}")
]
Milliseconds = Annotated[int, whole(0, 3_600_000)]
Steps = Annotated[list[dict[str, Any]], Meta(description='a list of tables, such as [{ key = "FIRE" }]')]

_Text = Annotated[str | int, Meta(description="text in quotes")]
_NameOrNumber = Annotated[
    str | Annotated[int, whole(1, _MAX_INT)], Meta(description="a name in quotes, or a whole number from 1")
]
_Pixel = Annotated[int, whole(0, 1000)]
_Point = Annotated[tuple[_Pixel, _Pixel], Meta(description="a point such as [10, 20], from 0 to 1000")]
_Path = Annotated[
    list[_Point],
    Meta(min_length=2, description="two points or more, such as [[10, 20], [50, 20]], from 0 to 1000"),
]


@dataclass(frozen=True, kw_only=True)
class Step:
    verb: str
    value: Any
    """A time is in milliseconds, a key is its code, and a tap or a drag is a tuple of points."""

    item: str | int | None = None
    repeat: int = 1
    hold_ms: int = HOLD_MS
    timeout_ms: int = TIMEOUT_MS
    name: str = ""
    """How a message refers to it."""


def in_order(steps: tuple[Step, ...]) -> Iterator[Step]:
    """With groups and repeats written out."""
    for step in steps:
        for _ in range(step.repeat):
            yield from in_order(step.value) if step.verb == "steps" else (step,)


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


def parse_steps(tables: list[dict[str, Any]], prefix: str = "") -> tuple[Step, ...]:
    if prefix.count(".") > MAX_NESTING:
        raise InputError(f"groups of steps nest more than {MAX_NESTING} deep")
    steps = tuple(_parse_step(table, f"{prefix}{number}") for number, table in enumerate(tables, 1))
    if _count(steps) > MAX_STEPS:
        raise InputError(f"more than {MAX_STEPS:,} steps, with the repeats")
    return steps


def _count(steps: tuple[Step, ...]) -> int:
    return sum(step.repeat * (max(_count(step.value), 1) if step.verb == "steps" else 1) for step in steps)


def _parse_step(written: Mapping[str, Any], number: str) -> Step:
    with naming(f"step {number}"):
        table = read_table(written, _RULES)
        verbs = [key for key in table if key in _VERBS or key == "steps"]
        if len(verbs) != 1:
            has = " and ".join(verbs) or "none"
            raise InputError(f"it needs exactly one of {', '.join(_VERBS)} and steps, and has {has}")
        (verb,) = verbs
        for key, (_, allowed) in _OPTIONS.items():
            if key in table and verb not in allowed:
                raise InputError(f"{key} does not go with {verb}")
        repeat = table.get("repeat", 1)
        if verb != "steps":
            _, convert = _VERBS[verb]
            return Step(
                verb=verb,
                value=convert(table[verb]),
                item=table.get("item"),
                repeat=repeat,
                hold_ms=table.get("hold_ms", HOLD_MS),
                timeout_ms=milliseconds(table.get("timeout", TIMEOUT_MS / 1000)),
                name=f"step {number} ({verb} = {shown(table[verb])})",
            )
    return Step(verb=verb, value=parse_steps(table[verb], f"{number}."), repeat=repeat)


def _key_code(name: str | int) -> int:
    text = str(name)
    if len(text) == 1 and 0 < ord(text) <= 0xFFFF:
        return ord(text)
    if code := (KEYS | _SYNONYMS).get(text.strip().upper().replace("-", "_").removeprefix("KEY_")):
        return code
    raise InputError(f"unknown key name {shown(name)}: use one character, or one of {', '.join(KEYS)}")


def _wall_ms(value: object) -> int:
    """What a clock on the wall shows, counted as if it were UTC."""
    epoch = datetime.datetime(1970, 1, 1)
    if isinstance(value, datetime.time):
        value = datetime.datetime.combine(epoch, value)
    elif type(value) is datetime.date:
        value = datetime.datetime.combine(value, datetime.time())
    if not isinstance(value, datetime.datetime):
        refuse("date", value, "write 2005-03-01T10:00:00 or a half of it, unquoted", shown)
    return (value.replace(tzinfo=None) - epoch) // datetime.timedelta(milliseconds=1)


def _true(value: bool) -> bool:
    return value or refuse("dismiss", value, "use true", shown)


_VERBS: dict[str, tuple[Any, Callable[[Any], object]]] = {
    "key": (_Text, _key_code),
    "command": (_Text, str),
    "select": (_NameOrNumber, lambda choice: choice),
    "text": (_Text, str),
    "gauge": (Annotated[int, whole(0, _MAX_INT)], int),
    "date": (Annotated[Any, Meta()], _wall_ms),  # msgspec takes no union of dates and times.
    "focus": (_NameOrNumber, lambda item: item),
    "tap": (_Point, lambda point: (tuple(point),)),
    "drag": (_Path, lambda points: tuple(map(tuple, points))),
    "dismiss": (Annotated[bool, Meta(description="true")], _true),
    "expect": (_Text, str),
    "wait": (Seconds, milliseconds),
    "explore": (Seconds, milliseconds),
    "pause": (Seconds, milliseconds),
}
"""Each verb's rule, and what makes `Step.value` of it."""

_OPTIONS: dict[str, tuple[Any, set[str]]] = {
    "item": (_NameOrNumber, {"command", "select", "text", "gauge", "date"}),
    "repeat": (Annotated[int, whole(1, MAX_STEPS)], {*_VERBS, "steps"}),
    "hold_ms": (Milliseconds, {"key"}),
    "timeout": (Seconds, set(_VERBS) - set(UNTARGETED)),
}
"""Each option's rule, and the verbs that it goes with."""

_RULES = {key: rule for key, (rule, _) in (_VERBS | _OPTIONS).items()} | {"steps": Steps}
