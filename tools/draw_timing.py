"""Redraw the timing diagrams in docs/cores/, each from a simulation of the core that is exported."""

import argparse
import struct
from collections.abc import Callable, Sequence
from pathlib import Path

from timing_chart import Values, draw, record

from wkheap_hdl.alb import AlbOp
from wkheap_hdl.streams import BEAT_BYTES
from wkheap_sim.files import write_text
from wkheap_sim.synthesis.survey import find_core
from wkheap_sim.verilog.fusesoc import transfers
from wkheap_vm import Config, codecs

CONFIG = Config(codec="wk", page_bytes=64)
WORDS = (
    0x4A10,
    0x8C24,
    0,
    0x51,
    0x8C30,
    0x7E00,
    0x4A10,
    0x8C24,
    0,
    0x52,
    0x9D44,
    0,
    0xF3B8,
    0x4A10,
    0x8C24,
    0x53,
)


def stream(name: str, *fields: str) -> list[str]:
    return [f"{name}_{field}" for field in ("tvalid", "tready", "tdata", *fields)]


def compressor() -> str:
    """One page, with two dead words."""
    core = find_core(CONFIG, "compressor")
    words = [
        {"tdata": word, "tuser": n in (4, 5), "tlast": n == len(WORDS) - 1} for n, word in enumerate(WORDS)
    ]
    cycles = codecs.get(CONFIG.codec, CONFIG.page_bytes).compress_cycles + 1
    trace = record(core, cycles, {"s_axis": words}, lambda _: {"m_axis_tready": 1})
    return draw(core, trace, [*stream("s_axis", "tuser", "tlast"), "", *stream("m_axis", "tkeep", "tlast")])


def decompressor() -> str:
    """One block, with a mask for two words, and a sink that stalls for two cycles."""
    core = find_core(CONFIG, "decompressor")
    codec = codecs.get(CONFIG.codec, CONFIG.page_bytes)
    block = codec.compress(struct.pack(f"<{len(WORDS)}I", *WORDS))
    beats = [
        {"tlast": last, "tkeep": keep, "tdata": data} for last, keep, data in transfers(block, BEAT_BYTES)
    ]
    trace = record(
        core,
        codec.decompress_cycles + 3,
        {"s_axis": beats, "s_axis_mask": [{"tdata": 0x30}, {"tdata": 0}]},
        lambda past: {"mask_enable": 1, "m_axis_tready": len(past) not in (14, 15)},
    )
    names = [*stream("s_axis", "tkeep", "tlast"), "", *stream("s_axis_mask"), ""]
    return draw(core, trace, [*names, *stream("m_axis", "tuser", "tlast")])


def alb() -> str:
    """Page 7 misses, hits, is filled, hits, is invalidated and misses. The table answers in a cycle."""
    core = find_core(CONFIG, "alb")
    ops = (AlbOp.LOOKUP, AlbOp.LOOKUP, AlbOp.FILL, AlbOp.LOOKUP, AlbOp.INVALIDATE, AlbOp.LOOKUP)
    requests = [{"tuser": op.value, "tdata": (0xB2 << 32 if op == AlbOp.FILL else 0) | 7} for op in ops]

    def table(past: Sequence[Values]) -> Values:
        asked = bool(past and past[-1]["wb_stb"] and not past[-1]["wb_ack"])
        return {"m_axis_tready": 1, "wb_ack": asked, "wb_dat_r": 0xA1}

    trace = record(core, 12, {"s_axis": requests}, table)
    names = [*stream("s_axis", "tuser"), "", "wb_stb", "wb_adr", "wb_ack", "wb_dat_r", ""]
    return draw(core, trace, [*names, *stream("m_axis", "tuser"), "", "hits", "misses"])


DIAGRAMS: dict[str, Callable[[], str]] = {
    "compressor": compressor,
    "decompressor": decompressor,
    "alb": alb,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parent.parent / "docs" / "cores")
    folder = parser.parse_args().out
    for title, diagram in DIAGRAMS.items():
        write_text(folder / f"{title}.svg", diagram())
        print(folder / f"{title}.svg")
