"""Co-simulation, experiments, reports and the `wkheap` command."""
