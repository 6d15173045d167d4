"""What is on the screen, as its user would put it. The library describes each screen that it lays out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

WIDTH = 240


# Both are numbered as in lcdui/Host.java.
class ScreenKind(IntEnum):
    NOTHING, CANVAS, FORM, LIST, TEXT_BOX, ALERT = range(6)


class ItemKind(IntEnum):
    STRING, IMAGE, TEXT, CHOICE, GAUGE, DATE, CUSTOM, SPACER = range(8)


class Command(NamedTuple):
    label: str
    long_label: str | None
    type: int


class Element(NamedTuple):
    text: str
    selected: bool


@dataclass
class Item:
    kind: ItemKind
    label: str | None
    text: str | None
    mode: int
    """A text field's constraints, a choice's type, a date field's mode, or whether a gauge is interactive."""

    limit: int
    """A text field's size, or a gauge's maximum."""

    value: int = 0
    elements: list[Element] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)

    @property
    def is_editable(self) -> bool:
        uneditable = 0x20000
        if self.kind is ItemKind.TEXT:
            return not self.mode & uneditable
        return self.kind in (ItemKind.CHOICE, ItemKind.DATE) or (
            self.kind is ItemKind.GAUGE and self.mode > 0
        )


@dataclass
class View:
    kind: ScreenKind = ScreenKind.NOTHING
    title: str | None = None
    ticker: str | None = None
    height: int = 0
    commands: list[Command] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)

    def texts(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.ticker))
        for item in self.items:
            yield from filter(None, (item.label, item.text, *(element.text for element in item.elements)))

    def __str__(self) -> str:
        if self.kind is ScreenKind.NOTHING:
            return "nothing"
        name = self.kind.name.title().replace("_", "")
        commands = self.commands + [command for item in self.items for command in item.commands]
        groups = {
            "commands": [command.label for command in commands],
            "items": [item.label or item.text or "" for item in self.items],
            "elements": [element.text for item in self.items for element in item.elements],
        }
        listed = [f"{what} {_some(names)}" for what, names in groups.items() if any(names)]
        head = f"the {name} {self.title!r}" if self.title else f"an untitled {name}"
        return f"{head} with {'; '.join(listed)}" if listed else head


def _some(names: list[str], most: int = 12, length: int = 60) -> str:
    shown = [repr(name if len(name) <= length else name[:length] + "...") for name in names if name]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most} more" if len(shown) > most else "")
