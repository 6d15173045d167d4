"""Translate Java methods to Python functions. `functions.make_function` is the way in.

`method` walks the code, and `computing`, `accessing` and `calling` write each instruction through
`writer`. `strings` replaces a few for the compact layout. They see the run only through `linking`.
What the generated code calls is in `runtime.access`, `detours` and `support`.
"""
