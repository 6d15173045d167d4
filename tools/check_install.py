"""Build the wheel through the sdist, install it away from the checkout, and use it with no JDK.

    python tools/check_install.py [--git]

The sdist and the wheel stay in dist/. With --git, what is installed is the last commit, by its git URL.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import venv
from collections.abc import Collection
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from wkheap_sim.soc.toolchain import obstacle

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
PACKAGES = ("hdl/wkheap_hdl", "sim/wkheap_sim", "vm/wkheap_vm")
JDK = {"java", "javac", "jar"}
SIMULATORS = {"verilator", "iverilog"}
SHIPPED_SUFFIXES = {
    *(".py", ".pyi", ".typed", ".jinja", ".sv", ".v", ".jar", ".jad", ".toml"),
    *(".html", ".mbox", ".rss", ".wav"),  # What the bundled MIDlets are served.
    *(".c", ".cpp", ".h", ".js", ".ld"),  # The RISC-V system's.
}
"""A file of any other kind in the wheel is taken for one that was left lying about."""
SHORT_RUN = ("line-fit", "--heap", "8K", "--", "collecting", "16")
"""It misses, compresses and collects, in a few thousand accesses."""
QUICK_BUILD = {"WKHEAP_VERILATOR_OPTIONS": "--output-split 0 -CFLAGS -O0"}
"""So short a run does not repay an optimised build, which `make sim` tries."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"install check: {complaint}")


def build_wheel() -> Path:
    for earlier in (*DIST.glob("wkheap-*.whl"), *DIST.glob("wkheap-*.tar.gz")):
        earlier.unlink()
    subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", DIST, ROOT], check=True)
    (wheel,) = DIST.glob("wkheap-*.whl")
    return wheel


def content_faults(names: Collection[str]) -> list[str]:
    """What a wheel with these files lacks, and what it should not hold."""
    sources = {
        path.relative_to((ROOT / package).parent).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.suffix in SHIPPED_SUFFIXES
    }
    built = {name for name in names if ".dist-info/" in name or name.endswith(".so")}
    return [
        *(f"{name} is missing" for name in sorted(sources.difference(names))),
        *(f"{name} is stray" for name in sorted(set(names) - sources - built)),
    ]


class Newcomer:
    """A fresh environment, and an empty folder to work in."""

    def __init__(self, home: Path, requirement: str) -> None:
        self.home = home
        venv.create(home / "venv", with_pip=True)
        self.install(requirement)

    def install(self, requirement: str) -> None:
        command = [str(self.home / "venv/bin/pip"), "install", "--quiet", requirement]
        subprocess.run(command, cwd=self.home, check=True)

    def _path_without(self, hidden: Collection[str]) -> str:
        """A folder with a link to every other program, since the JDK shares /usr/bin with the compiler."""
        links = Path(tempfile.mkdtemp(dir=self.home))
        for folder in [Path(sys.executable).parent, *map(Path, os.get_exec_path())]:
            for program in folder.glob("*"):
                if program.name not in hidden and not (links / program.name).is_symlink():
                    (links / program.name).symlink_to(program.absolute())
        return os.pathsep.join([str(self.home / "venv/bin"), str(links)])

    def wkheap(self, *words: str, hidden: Collection[str] = ()) -> str:
        print("wkheap", *words, *(f"(no {name})" for name in sorted(hidden)), flush=True)
        environment = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "JAVA_HOME")}
        environment |= {"PATH": self._path_without({*JDK, *hidden}), "WKHEAP_CACHE": str(self.home / "cache")}
        environment |= QUICK_BUILD
        command = [str(self.home / "venv/bin/wkheap"), *words]
        done = subprocess.run(command, cwd=self.home, env=environment, capture_output=True, text=True)
        require(done.returncode == 0, f"exit status {done.returncode}\n{done.stderr}")
        return done.stdout

    def run(self, *words: str, hidden: Collection[str] = ()) -> dict[str, Any]:
        self.wkheap("run", "--json", "run.json", *words, hidden=hidden)
        result: dict[str, Any] = json.loads((self.home / "run.json").read_text())
        return result


def check_rtl(user: Newcomer, hidden: Collection[str] = ()) -> None:
    on_model = user.run(*SHORT_RUN)
    on_rtl = user.run("--backend", "rtl", *SHORT_RUN, hidden=hidden)
    print(f"  {on_rtl['engine']['pages_compressed']:,} pages compressed on {on_rtl['simulator']}")
    require(on_rtl["backend"] == "rtl" and on_rtl["engine"]["pages_compressed"], "the RTL did nothing")
    require(on_rtl | {"backend": "model", "simulator": None} == on_model, "the RTL and the model differ")


def check_soc(user: Newcomer) -> None:
    if reason := obstacle():
        require(os.environ.get("CI") != "true", reason)
        print(f"The RISC-V system is left out: {reason}.")
        return
    user.install("wkheap[soc]")  # wkheap itself is there, so this adds only the extra.
    require(user.wkheap("soc", "sensor-log", "--memory", "flat", "--heap", "64K"), "C printed nothing")
    user.wkheap("bitstream", "sensor-log", "--sources-only", "--out", "system")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit by its git URL")
    if parser.parse_args().git:
        requirement = f"git+{ROOT.as_uri()}"
    else:
        wheel = build_wheel()
        with ZipFile(wheel) as archive:
            faults = content_faults(archive.namelist())
        require(not faults, f"in {wheel.name}, {'; '.join(faults)}")
        requirement = str(wheel)

    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        user = Newcomer(Path(scratch), requirement)
        tools = {tool["name"]: tool for tool in json.loads(user.wkheap("doctor", "--json", "-"))["tools"]}
        require(not tools["javac"]["found"], "a JDK is in reach")
        is_compiled = tools["compiled model"]["found"]
        require(is_compiled or os.environ.get("CI") != "true", "the compiled model is not in use")
        require(user.run("http-demo")["status"] == "ok", "a MIDlet did not finish")
        check_rtl(user)
        check_rtl(user, hidden={"verilator"})
        check_rtl(user, hidden=SIMULATORS)
        exported = user.wkheap("verilog", "--out", "cores", hidden=SIMULATORS).split()
        cores = [Path(scratch, name) for name in exported if name.endswith(".v")]
        require(cores and all("endmodule" in core.read_text() for core in cores), "no Verilog was written")
        user.wkheap("sweep", "inventory", "--heap", "16K,32K", "--out", "results")
        require("<svg" in Path(scratch, "results/report.html").read_text(), "the report has no plot")
        check_soc(user)
    print(f"install check: {requirement} works")


if __name__ == "__main__":
    main()
