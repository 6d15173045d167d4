"""Install the later JDKs that the tests compile with, from conda-forge into build/jdks/."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from get_simulator import find_installer, install_command

FOLDER = Path(__file__).resolve().parent.parent / "build" / "jdks"
RELEASES = (21, 25)


def install(release: int) -> None:
    prefix, log = FOLDER / str(release), FOLDER / f"{release}.log"
    installed = prefix / "wkheap-installed"
    if installed.exists() or os.environ.get(f"JAVA_HOME_{release}"):
        return
    if not (installer := find_installer()):
        sys.exit(f"wkheap: install micromamba, or name a JDK {release} in JAVA_HOME_{release}")
    print(f"Installing JDK {release} from conda-forge into build/jdks/{release}/, once.", flush=True)
    shutil.rmtree(prefix, ignore_errors=True)
    FOLDER.mkdir(parents=True, exist_ok=True)
    command = install_command(installer, prefix, [f"openjdk={release}"])
    with log.open("w") as output:
        if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output).returncode:
            sys.exit(f"wkheap: {Path(installer).name} failed: see build/jdks/{log.name}")
    installed.touch()


if __name__ == "__main__":
    for each in RELEASES:
        install(each)
