"""Outside tools: a test skips without one on a user's machine, and fails without it in CI."""

import os
from pathlib import Path

import pytest


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


soc = pytest.mark.usefixtures("soc_tools")


def jdk_home(release):
    """The folder of an installed JDK of this release, from `JAVA_HOME_<release>` or the usual places."""
    named = [Path(home) for home in [os.environ.get(f"JAVA_HOME_{release}")] if home]
    usual = [*Path("/usr/lib/jvm").glob("*"), *(Path(__file__).parents[1] / "build/jdks").glob("*/lib/jvm")]
    facts = (home / "release" for home in named + sorted(usual) if (home / "bin/javac").exists())
    homes = (
        each.parent for each in facts if each.exists() and f'JAVA_VERSION="{release}' in each.read_text()
    )
    return need(next(homes, None), f"JDK {release}")
