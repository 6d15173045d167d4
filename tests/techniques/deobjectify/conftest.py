import zipfile
from pathlib import Path

import pytest

import wkheap_sim
from oracle import compile_java, run_java
from wkheap_sim.workloads.jars import API_JAR
from wkheap_vm import open_program

HERE = Path(__file__).parent


class Workshop:
    """Compiles, packs and rewrites programs in one test's folder."""

    def __init__(self, folder):
        self.folder = folder

    def compile(self, sources, **options):
        """Returns a jar's entries."""
        classes = compile_java(sources, class_path=[API_JAR], **options)
        return {
            path.relative_to(classes).as_posix(): path.read_bytes()
            for path in sorted(classes.rglob("*.class"))
        }

    def pack(self, entries, name="in.jar"):
        with zipfile.ZipFile(self.folder / name, "w") as archive:
            for entry, data in entries.items():
                archive.writestr(zipfile.ZipInfo(entry, (2020, 2, 2, 2, 2, 2)), data)
        return self.folder / name

    def unpack(self, jar):
        with zipfile.ZipFile(jar) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def rewrite(self, entries):
        return wkheap_sim.deobjectify(self.pack(entries), self.folder / "out.jar")

    def program(self, main_class):
        return open_program(self.folder / "out.jar", main_class=main_class)

    def on_java(self, main_class, flags=()):
        done = run_java(self.program(main_class), flags=["-Xverify:all", *flags])
        assert done.exit_status == 0, done.stderr
        return done

    def by_reflection(self, main_class):
        """What the program prints without being rewritten."""
        reference = compile_java(HERE / "reference")
        done = run_java(open_program(self.folder / "in.jar", main_class=main_class, class_path=[reference]))
        assert done.exit_status == 0, done.stderr
        return done


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)
