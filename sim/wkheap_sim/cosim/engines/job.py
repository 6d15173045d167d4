"""What the engines' benches are asked to do. It crosses into the simulator's process, so it is plain data."""

from dataclasses import dataclass
from pathlib import Path

from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig


@dataclass(frozen=True)
class Job:
    codec: CodecConfig
    alb: AlbConfig
    simulator: str
    waves: Path | None = None

    heap_pages: tuple[bytes, ...] = ()
    seed: int = 1
    effort: int = 1
    """The benches' random cases grow in proportion to it."""

    with_alb: bool = True
    """Run the ALB's benches too. They do not depend on the codec."""
