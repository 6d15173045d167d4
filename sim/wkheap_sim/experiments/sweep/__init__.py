"""Run programs over a grid of configurations, on this host or a cluster, and never run a point twice."""
