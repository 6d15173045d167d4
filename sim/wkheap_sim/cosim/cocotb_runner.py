"""Call cocotb's runner, as a program: `python -m wkheap_sim.cosim.cocotb_runner SIMULATOR build|test JSON`.

The runner blocks, takes its settings from the environment and exits on a failure, so it gets a process
of its own. It can return after a failed test, so the verdict is read from its results.
"""

import json
import os
import sys

from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner


def main(simulator: str, step: str, options_json: str) -> int:
    options = json.loads(options_json)
    os.environ |= options.pop("environment", {})
    runner = get_runner(simulator)
    if step == "build":
        runner.build(hdl_toplevel="bench", **options)
        return 0
    tests, failures = get_results(runner.test(hdl_toplevel="bench", hdl_toplevel_lang="verilog", **options))
    return int(failures > 0 or tests == 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
