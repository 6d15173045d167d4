"""Digests of what decides a result, apart from the program and the configuration."""

import hashlib
import math
import os
import platform
import re
import struct
import sys
import uuid
from contextlib import suppress
from importlib import metadata, util
from pathlib import Path

from wkheap_sim.runs.backends import SOC, Backend
from wkheap_sim.support.notices import log
from wkheap_vm.codecs import Own
from wkheap_vm.codecs.checked import Checked
from wkheap_vm.codecs.reading import Digests, noting_files
from wkheap_vm.errors import SimulationError
from wkheap_vm.jdk.installation import Jdk, find_jdk
from wkheap_vm.natives.registry import looked_up

_PACKAGES = ("wkheap_vm", "wkheap_hdl", "wkheap_sim")
_SOURCES = (".py", ".jar", ".jinja", ".v", ".cpp", ".h")
_AFTER_THE_RUN = re.compile(
    r"wkheap_sim/(cli/|reports/|silicon/|experiments/(fair/|compare/(fair|operating_point)\.py$)"
    r"|.*/(tables\.py|plots\.py|page\.py|page\.html\.jinja)$)"
)
"""Left out, since it only chooses, prices or shows runs. An edit there cannot change a stored one."""

_VERSIONS_BY_MODULE = {"PIL": ("pillow", "freetype", "libjpeg"), "tzdata": ("tzdata",)}
"""The VM imports these only for a program that needs them: to draw and decode, and for time zones."""

_INEXACT = {
    **dict.fromkeys(("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"), 1),
    **dict.fromkeys(("exp", "expm1", "log", "log10", "log1p", "cbrt"), 1),
    **dict.fromkeys(("atan2", "hypot", "pow"), 2),
}
"""The functions of `Math` whose last bit is up to the C library and the processor, and their arities."""

_CPU = "pythondata_cpu_vexriscv"
_PROBES = 4096


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def code_digest() -> str:
    """Of wkheap's sources and jars as they are on the disk now, wherever they are installed."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        spec = util.find_spec(package)
        assert spec and spec.origin
        root = os.path.dirname(spec.origin)
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = sorted(set(subfolders).difference(["__pycache__"]))
            for name in sorted(names):
                path = os.path.join(folder, name)
                inside = package + path[len(root) :]
                # Editors leave hidden files.
                if name.endswith(_SOURCES) and not name.startswith(".") and not _AFTER_THE_RUN.match(inside):
                    digest.update(os.fsencode(f"{inside}\0"))
                    digest.update(hashlib.sha256(Path(path).read_bytes()).digest())
    return digest.hexdigest()


def codec_digest(codec: str, page_bytes: int) -> str:
    """Of a user's codec. `code_digest` covers the bundled ones."""
    if not isinstance(codec, Own):
        return ""
    from wkheap_vm.codecs.shipping import Survey  # It loads cloudpickle.

    survey, model = Survey(codec.made), Checked(codec, page_bytes)
    files: Digests = {}
    with suppress(SimulationError), noting_files(files):  # If it fails, the run says so.
        survey.add(model.build())
        survey.add([model.stamp(), model.compress_cycles, model.decompress_cycles])
    survey.add(list(files.values()))
    if survey.doubt:
        log.info(f"No run of codec {codec} is reused, since a change to it could be missed: {survey.doubt}.")
        return uuid.uuid4().hex
    return survey.digest()


def tool_versions(backend: Backend) -> dict[str, str | None]:
    """It imports Pillow, so ask `libraries_used` first."""
    from PIL import features

    is_external = backend.simulator not in (None, "amaranth")
    return {
        "python": platform.python_version(),
        "pillow": metadata.version("pillow"),
        "freetype": features.version("freetype2"),
        "libjpeg": features.version("libjpeg_turbo") or features.version("jpg"),
        "tzdata": metadata.version("tzdata") if util.find_spec("tzdata") else None,
        "libm": _libm_digest(),
        "amaranth": metadata.version("amaranth") if backend.simulator else None,
        "cocotb": metadata.version("cocotb") if is_external and backend != SOC else None,
        "simulator": _simulator_version(str(backend.simulator)) if is_external else None,
        "vexriscv": metadata.version(_CPU) if backend == SOC and util.find_spec(_CPU) else None,
    }


def installed_jdk() -> str:
    return f"JDK {found.name}" if isinstance(found := find_jdk(), Jdk) else "no JDK"


def _libm_digest() -> str:
    """Of its answers, since even one version answers otherwise on a processor without FMA."""
    points = [number / _PROBES for number in range(1, _PROBES)]
    arguments = points, [10 * point for point in reversed(points)]
    answers = [y for name, arity in _INEXACT.items() for y in map(getattr(math, name), *arguments[:arity])]
    return sha256(struct.pack(f"<{len(answers)}d", *answers))[:16]


def _simulator_version(simulator: str) -> str:
    from wkheap_sim.cosim import simulators  # Amaranth and cocotb are slow to import.

    return simulators.version(simulator)


def libraries_used() -> tuple[str, ...]:
    """Those keys of `tool_versions` that may have shaped a run which this process has made."""
    used = [key for module, keys in _VERSIONS_BY_MODULE.items() if module in sys.modules for key in keys]
    calls_libm = any(f"java/lang/Math.{name}" in looked_up for name in _INEXACT)
    return (*used, "libm") if calls_libm else tuple(used)
