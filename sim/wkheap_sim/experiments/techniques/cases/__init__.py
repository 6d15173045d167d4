"""One module for each technique, found by being here. Its `TECHNIQUE` says what is to be measured.

A technique's programs are bundled workloads, built from sim/techniques/NAME by a line in tools/build_jars.py.
"""

import pkgutil

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__))
