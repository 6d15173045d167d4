"""Run a module of cocotb benches on exported cores, which stand side by side in one top level."""

from pathlib import Path
from xml.etree import ElementTree

from needs import need
from wkheap_sim.cosim.process import child_process, cocotb_command
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.flows.verilog.fusesoc import side_by_side


def run_benches(simulator, folder, cores, module, environment, *, sources=(), defines=None):
    """Whether each bench passed, by its name. The cores' files must be in `folder`."""
    need(obstacle(simulator) is None, simulator)
    (folder / "bench.v").write_text(side_by_side("bench", cores))
    sources = ["bench.v", *(f"{core.module_name}.v" for core in cores), *map(str, sources)]
    arguments = []
    if simulator == "verilator":  # Only the top level's ports are reached, and the runs are short.
        (folder / "ports.vlt").write_text('`verilator_config\npublic_flat_rw -module "bench" -var "*"\n')
        arguments = ["--no-public-flat-rw", "ports.vlt", "--output-split", "0", "-CFLAGS", "-O0"]
    build = {"sources": sources, "build_dir": str(folder), "build_args": arguments, "defines": defines or {}}
    environment = environment | {"PYTHONWARNINGS": "ignore"}
    test = {"test_module": module, "build_dir": str(folder), "environment": environment}
    (folder / f"{module}.py").symlink_to(Path(__file__).with_name(f"{module}.py"))
    for step, options in (("build", build), ("test", test)):
        command = cocotb_command(simulator, step, options)
        with child_process(simulator, command, folder / f"{step}.log") as child:
            child.wait()
        print((folder / f"{step}.log").read_text()[-20_000:])
    results = ElementTree.parse(folder / "results.xml").iter("testcase")
    return {case.get("name"): case.find("failure") is None for case in results}
