"""Export the hardware of a configuration."""

from pathlib import Path

from wkheap_sim.apps import StrPath
from wkheap_sim.files import make_folder
from wkheap_vm import Config


def export_verilog(out: StrPath, config: Config | None = None) -> list[Path]:
    """Write the compressor, the decompressor and the ALB into the folder `out`, and return the files."""
    config = config or Config()
    make_folder(Path(out))
    from wkheap_hdl import export  # Amaranth is slow to import.

    return export.export_verilog(Path(out), config.codec_config, config.alb_config)
