"""Run the RTL: as the hardware of a Java run, or under its benches. docs/design/cosimulation.md is the guide.

The names in `__init__.pyi` are imported when first used, so a simulator's process does not load Amaranth.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
