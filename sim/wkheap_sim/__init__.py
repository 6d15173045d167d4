"""Run Java and C programs on a compressed heap, by model or RTL, and measure them.

`__init__.pyi` lists the public surface, and docs/reference/python.md describes it. Each name is imported
when it is first used, so that a command pays only for what it needs.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
