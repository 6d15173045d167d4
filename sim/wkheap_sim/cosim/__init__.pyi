from .backend import open_rtl
from .simulators import SIMULATORS, choose_simulator, quickest_to_start

__all__ = ["SIMULATORS", "choose_simulator", "open_rtl", "quickest_to_start"]
