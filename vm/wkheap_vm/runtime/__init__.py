"""Classes, objects, threads and stacks of a running program."""
