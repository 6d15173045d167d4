"""Manifests, class paths and damaged archives, each held to what the real `java` makes of the same files."""

import hashlib
import os
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

import wkheap_sim
from needs import need
from oracle import assert_same_as_java, compile_java, run_vm
from programs.assembler import assemble
from wkheap_vm import Config, open_program
from wkheap_vm.errors import InputError

FLAT = Config(memory="flat")
MANIFEST = "META-INF/MANIFEST.MF"
SHOW = """public class %s {
    public static void main(String[] names) throws Exception {
        System.out.print("%s");
        for (String name : names) {
            java.io.InputStream in = %s.class.getResourceAsStream(name);
            System.out.print(in == null ? " -" : " ");
            for (int b; in != null && (b = in.read()) >= 0; ) System.out.print((char) b);
        }
    }
}"""


@pytest.fixture(scope="module")
def code():
    folder = compile_java({f"{name}.java": SHOW % (name, name, name) for name in ("Show", "Other")})
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def entry(name, data, local=None, **changes):
    """`changes` go into both of its headers, and `local` into the one before its contents only."""
    data = data.encode() if isinstance(data, str) else data
    fields = {"name": name.encode() if isinstance(name, str) else name, "version": 20, "flags": 0}
    fields |= {"method": 8, "crc": zlib.crc32(data), "size": len(data), "extra": b"", "mark": b"PK\3\4"}
    fields["packed"] = data if changes.get("method") == 0 else zlib.compress(data, wbits=-15)
    central = {"packed_size": len(fields["packed"])} | fields | changes
    return central, central | (local or {})


def jar(path, *entries, before=b"", after=b""):
    """Written by hand, since `zipfile` writes no damage."""

    def shared(of):
        sizes = of["crc"], of["packed_size"], of["size"], len(of["name"]), len(of["extra"])
        return struct.pack("<3H4x3I2H", of["version"], of["flags"], of["method"], *sizes)

    contents = directory = b""
    for central, local in entries:
        directory += b"PK\1\2\x14\0" + shared(central) + struct.pack("<10xI", len(contents))
        directory += central["name"] + central["extra"]
        contents += local["mark"] + shared(local) + local["name"] + local["extra"] + local["packed"]
    end = b"PK\5\6" + struct.pack("<4x2H2I2x", len(entries), len(entries), len(directory), len(contents))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(before + contents + directory + end + after)
    return Path(path)


def library(path, class_path="", **files):
    manifest = [entry(MANIFEST, f"Class-Path: {class_path}\n")] if class_path else []
    return jar(path, *manifest, *(entry(name, text) for name, text in files.items()))


def app(code, manifest, path="app.jar"):
    return jar(path, entry(MANIFEST, manifest), *(entry(name, data) for name, data in code.items()))


def on_both(path, *names, class_path=None):
    """What `java -jar` prints, or with a `class_path` `java -cp`. It must succeed, and wkheap must agree."""
    start = ["-jar", path]
    if class_path is not None:
        start = ["-cp", os.pathsep.join(map(str, [path, *class_path])), "Show"]
    java = [need(shutil.which("java"), "a JDK"), "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
    done = subprocess.run(
        [*java, *start, *names], capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"}
    )
    assert done.returncode == 0, done.stderr
    main_class = None if class_path is None else "Show"
    program = open_program(path, class_path=class_path or (), main_class=main_class, args=names)
    assert run_vm(program, FLAT).stdout == done.stdout
    return done.stdout


@pytest.mark.parametrize(
    "manifest",
    [
        b"Main-Class: Other\nMain-Class: Show\n",
        b"main-class: Other\rMAIN-CLASS: Other\rmain-class: Show\r",
        b"Main-Class: Show\r\n\r\nname: a/\r\nMain-Class: Other\r\n",
        b"Name: a/\nMain-Class: Other\nName: b/\nMain-Class: Show\n",
        b"Note: a\n Main-Class: Other\nMain-Class: \n Sh\n \n ow\n",
    ],
)
def test_the_main_class(code, manifest):
    assert on_both(app(code, manifest)) == "Show"


def test_of_two_manifests_the_later_counts(code):
    classes = (entry(name, data) for name, data in code.items())
    manifests = entry(MANIFEST, "Main-Class: Other\n"), entry(MANIFEST.lower(), "Main-Class: Show\n")
    assert on_both(jar("app.jar", *manifests, *classes)) == "Show"


def test_a_folded_class_path_and_one_in_a_section(code):
    for name in ("\xe9", "b", "c"):
        library(f"{name}.jar", **{name: "found"})
    manifest = b"Main-Class: Show\nClass-Path: \xc3\n \xa9.jar\n  \n b.jar\n\nName: a/\nClass-Path: c.jar\n"
    assert on_both(app(code, manifest), "\xe9", "b", "c") == "Show found found -"


def test_dependencies_are_searched_depth_first_and_may_form_a_cycle(code):
    library("lib/one.jar", "deep/two.jar ../app.jar one.jar", a="one")
    library("lib/deep/two.jar", "../one.jar", a="two", b="two")
    library("three.jar", b="three", c="three")
    library("given.jar", "lib/four.jar", c="given")
    library("lib/four.jar", d="four", e="four")
    library("last.jar", e="last")
    path = app(code, "Main-Class: Show\nClass-Path: lib/one.jar three.jar\n")
    assert on_both(path, *"abcd") == "Show one two three -"
    assert on_both(path, *"abcde", class_path=["given.jar", "last.jar"]) == "Show one two three four four"


def test_links_are_followed_for_the_jar_that_is_given_and_not_for_one_that_is_listed(code):
    app(code, "Main-Class: Show\nClass-Path: listed.jar loop/app.jar\n", "real/app.jar")
    library("store/listed.jar", "next.jar", a="listed")
    library("real/next.jar", b="beside-the-link")
    library("store/next.jar", b="beside-the-target")
    Path("link.jar").symlink_to("real/app.jar")
    Path("real/listed.jar").symlink_to("../store/listed.jar")
    Path("real/loop").symlink_to(".")
    assert on_both("link.jar", "a", "b") == "Show listed beside-the-link"


def test_the_words_of_a_class_path_are_urls(code, tmp_path):
    words = {
        "a": f"file:{tmp_path}/a.jar",
        "b": f"FILE://{tmp_path}/b.jar",
        "c": f"file://localhost{tmp_path}/c.jar",
        "d": "file:d.jar",
        "e": f"{tmp_path}/e.jar",
        "f": "absent/../f.jar",
        "g h+\xe9": "g%20h+%C3%A9.jar",
        "i": "mailto:i.jar",
        "j": "j.jar/",
        "k": "*",
    }
    for name in words:
        library(f"{name}.jar", **{name: "y"})
    for name in ("l/l", "m/m", "n"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("y")
    Path("text.jar").write_text("no archive")
    listed = " \n ".join([*words.values(), "text.jar", "."])
    path = app(code, f"Main-Class: Show\nClass-Path: {listed}\n")
    assert on_both(path, *words, "n").split()[1:] == [*"yyyyyyy---y"]
    path = app(code, "Main-Class: Show\nClass-Path: l/ m\n")
    assert on_both(path, "l", "m") == "Show y -"


def test_a_listed_jar_that_is_damaged_is_passed_over_and_a_given_one_is_refused(code):
    bad = library("directory.jar", a="bad")
    bad.write_bytes(bad.read_bytes().replace(b"PK\1\2", b"PK\1\7"))
    jar("manifest.jar", entry(MANIFEST, "A: b\n", packed=b"\xff" * 9), entry("a", "bad"))
    jar("name.jar", entry(b"\xff", "", flags=1 << 11), entry("a", "bad"))
    library("good.jar", a="good")
    damaged = ["directory.jar", "manifest.jar", "name.jar"]
    path = app(code, f"Main-Class: Show\nClass-Path: {' '.join(damaged)} good.jar\n")
    assert on_both(path, "a") == "Show good"
    for name in damaged:
        with pytest.raises(InputError, match=name):
            open_program(path, class_path=[name])


DAMAGE = {
    "checksum": {"crc": 1},
    "version": {"version": 0xFFFF},
    "flags": {"flags": 0xF76E},
    "padded extra field": {"extra": bytes(3)},
    "other name in an extra field": {"extra": b"up\6\0\1\0\0\0\0x"},
    "local header": {"local": {"name": b"?", "method": 99, "flags": 1, "size": 0, "extra": b"\xff" * 9}},
    "packed size": {"packed_size": 1 << 30},
    "stored": {"method": 0, "crc": 1},
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_that_java_overlooks(code, damage):
    entries = {"Show.class": code["Show.class"], "a": "text"}
    damaged = (entry(name, data, **DAMAGE[damage]) for name, data in entries.items())
    path = jar("app.jar", entry(MANIFEST, "Main-Class: Show\n"), *damaged)
    assert on_both(path, "a") == "Show text"
    assert wkheap_sim.check(path).classes_checked == 1


@pytest.fixture
def obfuscated(code):
    show = code["Show.class"]
    entries = [
        entry("Show.class/", show + b"junk", size=len(show), crc=0, version=99),
        entry("caf\xe9", "plain"),
        entry("na\xefve", "marked", flags=1 << 11),
        entry("twice", "first"),
        entry("twice", "second"),
        entry("twice\0", "decoy"),
        entry("short", "understated", size=2),
        entry("long", "overstated", size=1 << 30),
        entry("folder/", ""),
        entry("", "nameless"),
    ]
    return jar("app.jar", *entries, before=b"#!/bin/sh\nexit\n", after=bytes(40))


NAMES = "caf\xe9", "na\xefve", "twice", "short", "long", "folder", "TWICE"
SHOWN = "Show plain marked second understated overstated  -"


def test_odd_names_and_sizes_in_a_jar_with_more_around_it(obfuscated):
    assert on_both(obfuscated, *NAMES, class_path=[]) == SHOWN
    assert wkheap_sim.check(obfuscated).classes_checked == 1


def test_deobjectify_reads_the_same_entries(obfuscated):
    wkheap_sim.deobjectify(obfuscated, "out.jar")
    assert on_both("out.jar", *NAMES, class_path=[]) == SHOWN


def test_a_comment_that_looks_like_the_end_of_an_empty_archive(code):
    path, comment = jar("app.jar", entry("Show.class", code["Show.class"])), b"PK\5\6" + bytes(30)
    path.write_bytes(path.read_bytes()[:-2] + struct.pack("<H", len(comment)) + comment)
    assert on_both(path, class_path=[]) == "Show"


def test_a_name_in_a_phones_own_encoding_does_no_harm(code):
    path = jar(
        "app.jar", entry("\u56fe".encode("gbk") + b"\xff", ""), entry("Show.class", code["Show.class"])
    )
    assert run_vm(open_program(path, main_class="Show"), FLAT).stdout == "Show"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"flags": 1}, "Show.class: cannot be unpacked: it is encrypted"),
        ({"packed_size": 9}, "Show.class: cannot be unpacked: it is cut short"),
        ({"packed": b"\xff" * 999}, "Show.class: cannot be unpacked: .*invalid block type"),
        ({"local": {"mark": b"JUNK"}}, "Show.class: cannot be unpacked: it is not where"),
        ({"packed": zlib.compress(b"junk", wbits=-15)}, "Show.class, whose checksum is wrong: not a class"),
        ({"extra": b"\xfe\xca\xff\xff"}, "the jar's directory of entries is damaged: Corrupt extra field"),
        ({"name": b"\xff", "flags": 1 << 11}, "the name of an entry is marked as UTF-8"),
    ],
)
def test_other_damage_is_named(code, changes, cause):
    central, local = entry("Show.class", code["Show.class"], changes.get("local"))
    with pytest.raises(InputError, match=f"^app.jar: {cause}"):
        open_program(jar("app.jar", (central | changes, local | changes)), main_class="Show")


def test_an_understated_size_does_not_lift_the_limit():
    path = jar("app.jar", entry("Show.class", bytes(9 << 20), size=9))
    with pytest.raises(InputError, match="larger than the limit of 8 MiB"):
        open_program(path, main_class="Show")


def test_a_constant_on_an_instance_field_is_ignored():
    text = """.class 49 public Main ; .field public count I 7 ; .field public wrong J 7
        .method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
        .method public static main ([Ljava/lang/String;)V
        new Main ; dup ; invokespecial Main <init> ()V ; getfield Main count I ; .print I ; return"""
    mistyped = assemble(text)["Main"].replace(b"\1\0\1J", b"\1\0\1F")
    program = open_program(jar("app.jar", entry("Main.class", mistyped)), main_class="Main")
    assert assert_same_as_java(program, FLAT).stdout == "0\n"


def test_a_sweep_ships_a_dependencys_dependency_and_notices_a_change_in_it(code):
    path = app(code, "Main-Class: Show\nClass-Path: lib/one.jar\n")
    library("lib/one.jar", "two.jar")
    for text in ("old", "new"):
        library("lib/two.jar", a=text)
        opened = wkheap_sim.open_app(path, args=["a"])
        (point,) = wkheap_sim.sweep(opened, "16K", axes={"memory": "flat"}, out="out", jobs=1).points
        assert point.result.output_sha256 == hashlib.sha256(f"Show {text}".encode()).hexdigest()
