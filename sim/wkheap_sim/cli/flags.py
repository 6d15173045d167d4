"""Say a `Message` in the command line's words."""

import re

from wkheap_vm.errors import Message, WkheapError

_MARK = re.compile(r"`([^`]+)`")
_IRREGULAR = {
    "heap_bytes": "--heap",
    "main_class": "--main",
    "stack_bytes": "--stack",
    "run_soc()": "`wkheap soc`",
    "maps": "--map",
    "dirs": "--dir",
    "partial=True": "--partial",
    "run(snapshot=FILE)": "`run --snapshot`",
    "WORKLOADS": "`wkheap workloads`",
    "write_deobjectify_api()": "`wkheap deobjectify --api FILE.jar`",
}


def with_flags(text: object) -> str:
    if isinstance(text, WkheapError) and len(text.args) == 1:
        return with_flags(text.args[0])
    if not isinstance(text, Message):
        return str(text)
    values = (with_flags(each) if isinstance(each, Message | WkheapError) else each for each in text.values)
    return _MARK.sub(lambda mark: _spelling(mark[1]), text.template).format(*values)


def _spelling(mark: str) -> str:
    if mark in _IRREGULAR:
        return _IRREGULAR[mark]
    if mark.endswith("()"):
        return f"`wkheap {mark[:-2]}`"
    name, _, value = re.sub(r"\w+\(|\)|'|=\.\.\.", "", mark).partition("=")
    flag = _IRREGULAR.get(name) or f"--{name.replace('_', '-')}"
    return f"{flag} {value}".rstrip()
