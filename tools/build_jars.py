"""Build the jars that ship in the package, or check that they match their sources.

    python tools/build_jars.py [--check] [classlib] [bridge] [workloads] [midlets]

A jar holds a stamp: a digest of its sources, javac's version and a digest of its other entries.
Checking the digests needs no JDK. With one, the check also compiles afresh. It compares every byte if
that javac is the one that built the jar, and otherwise the classes and members that the sources declare.
A MIDlet suite also gets a descriptor beside it.
"""

import argparse
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from wkheap_sim.deobjectifier.jars import rewrite_entries
from wkheap_sim.support.files import write_bytes
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.jars import API_JAR
from wkheap_vm.classfile.model import ACC_SYNTHETIC
from wkheap_vm.classfile.reader import read_class

ROOT = Path(__file__).resolve().parent.parent
STAMP = "META-INF/wkheap-build.json"
STAMP_SCHEMA = 1
COMMON_OPTIONS = ("-encoding", "UTF-8", "-g:source,lines", "-proc:none", "-Xlint:-options")


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Jar:
    sources: Path
    output: Path
    options: tuple[str, ...]
    libraries: tuple[Path, ...] = ()
    descriptor: Path | None = None
    finish: Callable[[dict[str, bytes]], dict[str, bytes]] = dict
    """What is done to javac's output."""
    before_jdk: Path | None = None
    """A jar whose classes take the place of the JDK's, as they do in a run."""


# javac runs in an empty folder, so "." as the boot class path keeps the JDK's own classes out.
OUR_LIBRARY_ONLY = ("-source", "8", "-target", "8", "-bootclasspath", ".", "-extdirs", ".")
CLASSLIB = ROOT / "vm/wkheap_vm/classlib.jar"
DEBIAN_PACKAGES = {
    need.path: need.debian_package for each in WORKLOADS.values() for need in each.needs if need.class_file
}
"""Of the jars that the workloads drive."""


def technique_jar(name: str, options: tuple[str, ...] = ("--release", "8")) -> Jar:
    output = ROOT / f"sim/wkheap_sim/workloads/{name}.jar"
    return Jar(ROOT / "sim/techniques" / name, output, options, (CLASSLIB,))


JARS = {
    "classlib": Jar(
        ROOT / "vm/classlib",
        CLASSLIB,
        OUR_LIBRARY_ONLY,
    ),
    "bridge": Jar(
        ROOT / "vm/bridge",
        CLASSLIB.with_name("bridge.jar"),
        ("-source", "8", "-target", "8", "-XDignore.symbol.file"),
        before_jdk=CLASSLIB,
    ),
    "workloads": Jar(
        ROOT / "sim/workloads",
        ROOT / "sim/wkheap_sim/workloads/workloads.jar",
        ("--release", "8"),
        (*DEBIAN_PACKAGES, CLASSLIB),
    ),
    "vectors": technique_jar("vectors"),
    "midlets": Jar(
        ROOT / "sim/midlets",
        ROOT / "sim/wkheap_sim/workloads/midlets.jar",
        OUR_LIBRARY_ONLY,
        (CLASSLIB,),
        ROOT / "sim/wkheap_sim/workloads/midlets.jad",
    ),
    "deobjectify-api": Jar(ROOT / "sim/techniques/deobjectify/api", API_JAR, ("--release", "8")),
    "deobjectify": Jar(
        ROOT / "sim/techniques/deobjectify/workloads",
        API_JAR.with_name("deobjectify.jar"),
        ("--release", "8"),
        (API_JAR,),
        finish=lambda entries: rewrite_entries(entries, "deobjectify.jar")[0],
    ),
    "flex": technique_jar("flex", OUR_LIBRARY_ONLY),
}


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder by relative name, without editors' and desktops' hidden files."""
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") for part in name.parts)
    }


def digest(files: Mapping[str, bytes], options: Sequence[str] = ()) -> str:
    listing = [[name, hashlib.sha256(files[name]).hexdigest()] for name in sorted(files)]
    return hashlib.sha256(json.dumps([list(options), listing]).encode()).hexdigest()


def javac_version() -> str | None:
    if shutil.which("javac") is None:
        return None
    done = subprocess.run(["javac", "-version"], capture_output=True, text=True)
    lines = (done.stdout + done.stderr).splitlines()
    return next((line for line in lines if line.startswith("javac ")), None)


def compile_entries(jar: Jar, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The jar's classes and resources. Compiles a copy, so that the stamp describes what javac saw."""
    for library in jar.libraries:
        if not library.is_file():
            package = DEBIAN_PACKAGES.get(library)
            advice = f"install Debian's {package}" if package else f"build {library.stem} first"
            raise BuildError(f"{library} is missing: {advice}")
    with tempfile.TemporaryDirectory() as temporary:
        source_dir, class_dir, empty_dir = (Path(temporary, name) for name in ("src", "classes", "empty"))
        class_dir.mkdir()
        empty_dir.mkdir()
        units = [source_dir / name for name in sorted(sources) if name.endswith(".java")]
        if not units:
            raise BuildError(f"{jar.sources} holds no Java source")
        for unit in units:
            unit.parent.mkdir(parents=True, exist_ok=True)
            unit.write_bytes(sources[unit.relative_to(source_dir).as_posix()])
        class_path = os.pathsep.join(map(str, jar.libraries)) or "."
        command = ["javac", "-J-XX:TieredStopAtLevel=1", *COMMON_OPTIONS, *jar.options]
        command += [f"-Xbootclasspath/p:{jar.before_jdk}"] if jar.before_jdk else []
        command += ["-classpath", class_path, "-d", str(class_dir), *map(str, units)]
        done = subprocess.run(command, cwd=empty_dir, capture_output=True, text=True)
        if done.returncode:
            report = (done.stdout + done.stderr).replace(str(source_dir), str(jar.sources))
            raise BuildError(f"javac failed\n{report}")
        resources = {name: data for name, data in sources.items() if not name.endswith(".java")}
        return jar.finish(resources | read_tree(class_dir))


def pack(entries: Mapping[str, bytes]) -> bytes:
    """A zip that depends on nothing but its entries. They are stored, since zlib builds differ."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(entries):
            info = zipfile.ZipInfo(name)
            info.create_system = 3
            info.external_attr = 0o644 << 16
            archive.writestr(info, entries[name])
    return buffer.getvalue()


def describe(jar: Jar) -> bytes:
    """The JAD of a built suite: its manifest's attributes, and where and how large the jar is."""
    manifest = (jar.sources / "META-INF/MANIFEST.MF").read_text(encoding="utf-8").splitlines()
    lines = [line for line in manifest if line and not line.startswith("Manifest-Version:")]
    lines += [f"MIDlet-Jar-URL: {jar.output.name}", f"MIDlet-Jar-Size: {jar.output.stat().st_size}"]
    return "".join(f"{line}\n" for line in lines).encode()


def build(jar: Jar) -> None:
    compiler = javac_version()
    if compiler is None:
        raise BuildError("javac is not on the PATH: building a jar needs a JDK")
    sources = read_tree(jar.sources)
    entries = compile_entries(jar, sources)
    stamp = {
        "schema": STAMP_SCHEMA,
        "compiler": compiler,
        "sources": digest(sources, COMMON_OPTIONS + jar.options),
        "entries": digest(entries),
    }
    entries[STAMP] = json.dumps(stamp, indent=2).encode()
    write_bytes(jar.output, pack(entries))
    if jar.descriptor:
        write_bytes(jar.descriptor, describe(jar))


def declared(entries: Mapping[str, bytes]) -> set[tuple[str, str, str]]:
    """Every member that is written in the sources, and so is the same from any javac."""
    files = (read_class(data, name) for name, data in entries.items() if name.endswith(".class"))
    return {
        (file.name, member.name, member.descriptor)
        for file in files
        for members in (file.fields, file.methods)
        for member in members
        if not (file.flags | member.flags) & ACC_SYNTHETIC
    }


def check(jar: Jar) -> bool:
    """Raise BuildError if the jar is out of date. Returns whether it was compiled afresh to find out."""
    try:
        with zipfile.ZipFile(jar.output) as archive:
            entries = {name: archive.read(name) for name in archive.namelist()}
        stamp = json.loads(entries.pop(STAMP))
    except (OSError, zipfile.BadZipFile, KeyError, ValueError) as error:
        raise BuildError(f"{jar.output} is missing, damaged or has no build stamp") from error
    sources = read_tree(jar.sources)
    if stamp.get("sources") != digest(sources, COMMON_OPTIONS + jar.options):
        raise BuildError(f"{jar.output} was built from other sources: run tools/build_jars.py")
    if stamp.get("entries") != digest(entries):
        raise BuildError(f"{jar.output} was changed after it was built: run tools/build_jars.py")
    if jar.descriptor and not (jar.descriptor.is_file() and jar.descriptor.read_bytes() == describe(jar)):
        raise BuildError(f"{jar.descriptor} does not describe its jar: run tools/build_jars.py")
    compiler = javac_version()
    if compiler is None or not all(path.is_file() for path in jar.libraries):
        return False
    fresh = compile_entries(jar, sources)
    if fresh != entries and (compiler == stamp.get("compiler") or declared(fresh) != declared(entries)):
        raise BuildError(f"{jar.output} differs from a fresh build: run tools/build_jars.py")
    return True


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Build the jars that ship in the package.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(JARS)} (default: all)")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a jar is out of date")
    options = parser.parse_args(argv)
    for name in options.names:
        if name not in JARS:
            parser.error(f"no jar is called {name!r}: choose from {', '.join(JARS)}")
    try:
        for name in options.names or JARS:
            if options.check:
                basis = "a fresh build" if check(JARS[name]) else "digests"
                print(f"{name}: matches its sources, by {basis}")
            else:
                build(JARS[name])
                print(f"{name}: wrote {JARS[name].output.relative_to(ROOT)}")
    except BuildError as error:
        print(f"build_jars: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
