"""`python yosys.py -ql LOG SCRIPT`: Yosys as SymbiYosys calls it, from pyosys's library.

YoWASP's Yosys lacks the `sim` command, which turns a counterexample into a waveform.
"""

import os
import sys
from importlib import import_module

if __name__ == "__main__":
    _, _, log, script = sys.argv
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666), sys.stdout.fileno())
    yosys = import_module("pyosys.libyosys")
    yosys.run_pass(f"script {script}", yosys.Design())
