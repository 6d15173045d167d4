"""Export the hardware of a configuration."""

from pathlib import Path

from wkheap_sim.apps import StrPath
from wkheap_sim.backends import log
from wkheap_sim.files import check_writable, make_folder, write_text
from wkheap_vm import Config


def export_verilog(out: StrPath, config: Config | None = None) -> list[Path]:
    """Write the compressor, the decompressor and the ALB into the folder `out`, and return the files."""
    config = config or Config()
    make_folder(Path(out))
    from wkheap_hdl.cores import exported_cores  # Amaranth is slow to import.
    from wkheap_hdl.export import to_verilog

    log.info("Exporting with Yosys. Its first run on a machine takes up to half a minute.")
    cores = exported_cores(config)
    texts = {Path(out, f"{core.module_name}.v"): to_verilog(core) for core in cores}
    for path in texts:
        check_writable(path)
    for path, text in texts.items():
        write_text(path, text)
    return list(texts)
