"""Find the JDK that the user has installed."""

import os
import re
import shutil
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

RELEASES = range(17, 26)
WANTED = f"a JDK of {RELEASES[0]} to {RELEASES[-1]}"

_ASKING_SECONDS = 30


@dataclass(frozen=True)
class Jdk:
    home: Path
    release: int
    name: str
    """Its exact version and its maker, as results show it."""

    @property
    def modules(self) -> Path:
        return self.home / "lib/modules"


@dataclass(frozen=True)
class NoJdk:
    passed_over: tuple[str, ...] = ()
    """Why each place that was named will not do."""

    @property
    def advice(self) -> str:
        return "; ".join([f"install {WANTED}, and put it on the PATH or in JAVA_HOME", *self.passed_over])


def find_jdk() -> Jdk | NoJdk:
    """That of `JAVA_HOME` if it will do, or else that of the `java` on the PATH."""
    passed_over = []
    if home := os.environ.get("JAVA_HOME"):
        if isinstance(found := _look_at(Path(home)), Jdk):
            return found
        passed_over.append(f"JAVA_HOME {found}")
    if java := shutil.which("java"):
        if isinstance(found := _look_at(_home_of(Path(java).resolve())), Jdk):
            return found
        passed_over.append(f"the java on the PATH {found}")
    return NoJdk(tuple(passed_over))


def _home_of(java: Path) -> Path:
    home = java.parent.parent
    return home if (home / "release").is_file() else _ask_for_home(java) or home


@lru_cache
def _ask_for_home(java: Path) -> Path | None:
    """The `java` of macOS, and that of a version manager, is a program that starts the real one."""
    import subprocess

    command = [str(java), "-XshowSettings:properties", "-version"]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_ASKING_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.search(r"^ *java\.home = (.+)$", os.fsdecode(done.stderr), re.MULTILINE)
    return Path(found[1]) if found else None


def _look_at(home: Path) -> Jdk | str:
    """The JDK in a folder, or the end of a sentence on why there is none."""
    try:
        text = (home / "release").read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        text = ""
    facts = dict(re.findall(r'^(\w+)="(.*)"', text, re.MULTILINE))
    if not (number := re.match(r"(?:1\.)?(\d{1,3})", facts.get("JAVA_VERSION", ""))):
        return "leads to no JDK"
    if (release := int(number[1])) not in RELEASES:
        return f"is of Java {release}"
    version, maker = facts.get("JAVA_RUNTIME_VERSION", facts["JAVA_VERSION"]), facts.get("IMPLEMENTOR", "N/A")
    jdk = Jdk(home, release, version if maker == "N/A" else f"{version} ({maker})")
    return jdk if jdk.modules.is_file() else "has no lib/modules"
