"""What a simulation is asked to do. It crosses into the simulator's process, so it is plain data."""

from dataclasses import dataclass
from pathlib import Path

from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig


@dataclass(frozen=True)
class Job:
    codec: CodecConfig
    alb: AlbConfig
    simulator: str
    waves: Path | None = None

    every_clock: bool = False
    """Serve a run with Python at every clock, as a plain bench does. It is there to be measured against."""

    heap_pages: tuple[bytes, ...] = ()
    seed: int = 1
    effort: int = 1
    """The benches' random cases grow in proportion to it."""

    with_alb: bool = True
    """Run the ALB's benches too. They do not depend on the codec."""

    @property
    def wants_fst(self) -> bool:
        return self.waves is not None and self.waves.suffix.lower() == ".fst"
