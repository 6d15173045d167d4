"""Run programs over a grid of configurations, on this host or a cluster, and never run a point twice.

`grid` lays the points out. `local` and `cluster` take each run, with its `inputs`, to a `worker`, through
`entry` on a cluster. `records` keeps the answers, and `fingerprints` tells when they are stale.
`page` chooses the plots: those along an axis from `plots`, and the others from `compare.plots`.
"""
