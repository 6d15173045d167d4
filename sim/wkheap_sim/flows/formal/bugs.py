"""Bugs to seed in a core, each of which a proof must catch.

They lean on the cores' ports and on `Stage` alone, so that they outlast changes inside the engines.
"""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from unittest.mock import patch

from amaranth import Const, Value

from wkheap_hdl.export.verilog import to_verilog
from wkheap_hdl.lib.pipeline import Stage
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_vm import Config
from wkheap_vm.errors import WkheapError


class StaleBugError(WkheapError):
    """A seeded bug no longer changes its core."""


@dataclass(frozen=True)
class Bug:
    description: str
    role: str
    breaks: str
    """The assertion that must fail."""
    misread: tuple[str, str] | None = None
    """An input port, and the expression that the core reads in its place."""
    step: Callable[[Stage], Value] | None = None
    """What stands for `Stage.step` after stage 0."""


@cache
def _export(config: Config, role: str, step: Callable[[Stage], Value] | None) -> str:
    right = vars(Stage)["step"].fget
    wrong = property(lambda stage: step(stage) if step and stage.number else right(stage))
    with patch.object(Stage, "step", wrong) if step else nullcontext():
        return to_verilog(find_core(config, role, "dut"))


def _misread(text: str, port: str, expression: str) -> str:
    head, ports_end, rest = text.partition("\n);\n")
    top, top_end, inner = rest.partition("\nendmodule\n")
    declared = re.search(rf"input +wire +(\S* *){port}\b", head)
    top, reads = re.subn(rf"(?<![.\\\w]){port}\b", "seeded_bug", top)
    if not (declared and reads):
        return text
    return f"{head}{ports_end}  wire {declared[1]}seeded_bug = {expression};\n{top}{top_end}{inner}"


def core_text(config: Config, role: str, bug: Bug | None = None) -> str:
    """What `wkheap verilog --name dut` writes, with the bug if it is one of this core's."""
    sound = _export(config, role, None)
    if bug is None or bug.role != role:
        return sound
    text = _export(config, role, bug.step)
    if bug.misread:
        text = _misread(text, *bug.misread)
    if text == sound:
        raise StaleBugError(f"the seeded bug '{bug.description}' no longer changes the {role}: mend bugs.py")
    return text


HASTY_BEAT = Bug(
    "a beat with its top bit set does not wait for tready",
    "compressor",
    "valid_holds",
    misread=("m_axis_tready", "m_axis_tready | m_axis_tdata[63]"),
)
HASTY_WORD = Bug(
    "a word with its top bit set does not wait for tready",
    "decompressor",
    "data_stable",
    misread=("m_axis_tready", "m_axis_tready | m_axis_tdata[31]"),
)
MISSED_END = Bug(
    "tlast is missed on a beat that keeps no byte",
    "decompressor",
    "page_on_time",
    misread=("s_axis_tlast", "s_axis_tlast & |s_axis_tkeep"),
)
UNDEAD_WORD = Bug(
    "one value in 2^32 is kept when it is dead",
    "compressor",
    "same_word",
    misread=("s_axis_tuser", "s_axis_tuser && s_axis_tdata != 32'hdeadbeef"),
)
FORGETFUL = Bug(
    "the decoder learns no word",
    "decompressor",
    "same_word",
    step=lambda stage: Const(0),
)
RESTLESS = Bug(
    "the decoder goes on learning in a stall",
    "decompressor",
    "same_word",
    step=lambda stage: stage.valid,
)
IMMORTAL_ENTRY = Bug(
    "an odd page is never invalidated",
    "alb",
    "never_invalidated",
    misread=("s_axis_tuser", "s_axis_tuser | (s_axis_tuser[1] & s_axis_tdata[0])"),
)
