"""The engines and the ALB in their harness."""

from collections.abc import Iterable

from wkheap_hdl.export.cores import Core, create_cores
from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_sim.cosim.building import Design
from wkheap_sim.cosim.drivers.operations import DRAIN_CYCLES, block_limit_bytes, limit_cycles
from wkheap_sim.support.templates import render
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig


def engines_design(codec: CodecConfig, alb: AlbConfig) -> Design:
    return Design(
        (codec, alb),
        codec.name,
        lambda: create_cores(codec, alb),
        lambda netlists: _harness(codec, list(netlists)),
        ("-CFLAGS", f"-DVL_VALUE_STRING_MAX_WORDS={block_limit_bytes(codec) // 4 + 64}"),
    )


def _harness(codec: CodecConfig, cores: Iterable[Core]) -> str:
    return render(
        __name__,
        "harness.v.jinja",
        cores=cores,
        ports=[
            {"name": f"{core.role}_{port.name}", "bits": len(port.signal), "is_input": port.is_input}
            for core in cores
            for port in core.ports
        ],
        page_words=codec.page_words,
        block_beats=block_limit_bytes(codec) // BEAT_BYTES,
        limit_cycles=limit_cycles(codec),
        drain_cycles=DRAIN_CYCLES,
    )
