"""Numbers, text and bytes against the real `java`: each program prints seeded cases."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, assert_same_run, compile_java, run_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.files.folders import name_folders

SOURCES = Path(__file__).with_name("bytes")
JDKS = [17, 21, 25]


def program(name, *args, release=17):
    sources = {f"{each}.java": (SOURCES / f"{each}.java").read_text() for each in (name, "Cases")}
    classes = compile_java(sources, release=release, jdk=None if release == 17 else release)
    return open_program(classes, main_class=name, args=list(args))


def check(name, *args, jdk=17, release=17, **keys):
    config = Config(**{"memory": "flat", "heap_bytes": 1 << 20, **keys})
    run = assert_same_as_java(program(name, *args, release=release), config, jdk=jdk)
    assert run.outcome.lacking == ()
    return run


@pytest.mark.parametrize("jdk", JDKS)
def test_big_decimals_and_primes(jdk):
    run = check("Decimals", "25" if jdk == 17 else "10", jdk=jdk)
    assert run.outcome.bytecodes < 100_000_000, "JDK 25's BigDecimal has built its table of powers"


def test_charset_coders_need_no_jdk():
    assert check("Coders", "20", layout="kvm").outcome.jdk is None


@pytest.mark.parametrize(("jdk", "layout"), [(17, "compact"), (21, "kvm"), (25, "compact")])
def test_strings_patterns_and_addresses(jdk, layout):
    check("Texts", jdk=jdk, layout=layout)


@pytest.mark.parametrize("jdk", [21, 25])
def test_what_java_21_added(jdk):
    check("LaterTexts", jdk=jdk, release=21)


@pytest.mark.parametrize("jdk", JDKS)
def test_digests(jdk):
    check("Digests", jdk=jdk)


@pytest.mark.parametrize("jdk", JDKS)
def test_deflating_gives_the_bytes_of_zlib(jdk):
    check("Zips", *(["20", "40", "20", "2000"] if jdk == 17 else []), jdk=jdk)


@pytest.mark.parametrize("jdk", [17, 25])
def test_zip_and_jar_files(jdk, tmp_path, monkeypatch):
    archives = program("Archives")
    expected = run_java(archives, jdk=jdk, working_folder=tmp_path)
    monkeypatch.chdir(tmp_path)
    run = run_vm(archives.reaching(name_folders(["."])), Config(memory="flat", heap_bytes=1 << 20), jdk=jdk)
    assert_same_run(expected, run)
    assert (run.exit_status, run.outcome.lacking) == (0, ())


def test_natives_hold_their_references_while_objects_move():
    source = r"""class Moving { public static void main(String[] args) throws Exception {
        System.out.println(Character.getName(Character.codePointOf("euro sign")) + "(".matches("\\p{L1}"));
        System.out.println(java.net.URLEncoder.encode("\u00e9", "UTF-8") + new java.math.BigDecimal("1e40"));
        System.out.println(java.nio.charset.Charset.forName("KOI8-U").aliases());
    }}"""
    moving = open_program(compile_java({"Moving.java": source}, release=17), main_class="Moving")
    assert_same_as_java(moving, Config(memory="flat", collect_every_allocation=True))


def test_random_identifiers_are_the_same_in_every_run():
    first, second = (
        run_vm(program("Digests", "random"), Config(memory=each)) for each in ("flat", "compressed")
    )
    assert first.stdout == second.stdout
    assert len(set(first.stdout.split())) == 3


GAPS = {
    'java.util.regex.Pattern.compile("\\\\p{IsHan}")': "the character property IsHan in regular expressions",
    'java.security.KeyPairGenerator.getInstance("RSA")': "java.security.KeyPairGenerator",
    'javax.crypto.Cipher.getInstance("AES")': "javax.crypto.Cipher",
    "new java.util.zip.DeflaterOutputStream(new java.io.ByteArrayOutputStream(),"
    " new java.util.zip.Deflater(0)).write(new byte[40000])": "a long stream of level 0",
}


@pytest.mark.parametrize(("statement", "gap"), GAPS.items(), ids=GAPS.values())
def test_the_gap_is_named(statement, gap, request):
    body = f"try {{ {statement}; }} catch (Throwable e) {{}}"
    classes = compile_java({"Gap.java": f"class Gap {{ public static void main(String[] a) {{ {body} }} }}"})
    if "IsHan" in gap:
        request.getfixturevalue("no_jdk")
    run = run_vm(open_program(classes, main_class="Gap"), Config(memory="flat", heap_bytes=1 << 20))
    assert gap in run.outcome.lacking[0]
