"""Open an app and run it once, on the model or the RTL.

`apps` finds the program and `backends` the hardware. `runner` executes it and gives a `result`, which prints
as its `tables`. `running` adds the files of `wkheap run`: `trace` writes the `timeline`, and `clashes` keeps
outputs off inputs. `filming` is a run with a framebuffer, and `checking` finds what a program lacks.

A C program goes the same way, through `c_apps`, `soc_runner` and `soc_running`. `java_result` and
`soc_result` hold what differs between the two kinds of result.
"""
