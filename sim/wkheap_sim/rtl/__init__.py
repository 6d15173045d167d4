"""Run the RTL: as the hardware of a Java run, or under its benches. docs/cosimulation.md is the guide."""

from wkheap_sim.rtl.backend import open_rtl
from wkheap_sim.rtl.pages import record_pages
from wkheap_sim.rtl.simulators import SIMULATORS, choose_simulator, quickest_to_start
from wkheap_sim.rtl.verdicts import run_benches

__all__ = ["SIMULATORS", "choose_simulator", "open_rtl", "quickest_to_start", "record_pages", "run_benches"]
