"""Run programs over a grid of configurations, on this host or a cluster, and never run a point twice."""

from wkheap_sim.experiments.sweep.results import Point, Sweep
from wkheap_sim.experiments.sweep.running import sweep

__all__ = ["Point", "Sweep", "sweep"]
