"""Compiling C, and reading ELF files."""

import logging
import random
import subprocess
import sys
from pathlib import Path

import pytest

import needs
from wkheap_sim.soc import toolchain
from wkheap_sim.soc.firmware import read_elf
from wkheap_sim.soc.toolchain import GCC, TARGET_FLAGS, CompileError, compile_program
from wkheap_vm.errors import InputError

pytestmark = needs.soc

PLAIN = 'const char *volatile text = "plain";\nint main(void) {\n  return 0;\n}\n'


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def compiled(text, name="a.c", **options):
    Path(name).write_bytes(text.encode())
    return compile_program([Path(name)], **options)


@pytest.mark.parametrize("name", ["A.C", "-o.c", "@a b; $x.c"])
def test_a_source_as_users_save_and_name_it_gives_the_same_rom(name):
    assert compiled("\ufeff" + PLAIN.replace("\n", "\r\n\r\n"), name) == compiled(PLAIN)


@pytest.mark.parametrize(
    "body", ['\n#include "part.txt"\nreturn p == &p;', r'__asm__(".incbin \"part.txt\"");']
)
def test_a_change_to_an_included_file_is_seen(body):
    for word in "first", "other":
        Path("part.txt").write_text(f'const void *volatile p = "{word}";'.ljust(40))
        assert word.encode() in compiled(f"int main(void) {{ {body} }}").rom


@pytest.mark.parametrize("cflags", ["-ansi", "-std=c99 -Wall -Wextra -pedantic -Werror", "-flto"])
def test_the_runtime_builds_whatever_a_program_is_held_to(cflags):
    text = '#include <stdio.h>\nint main(void) { return puts("greeting"); }\n'
    assert b"greeting" in compiled(text, cflags=cflags.split()).rom


def test_warnings_are_shown_also_for_a_kept_object(caplog):
    for _ in range(2):
        caplog.clear()
        with caplog.at_level(logging.INFO, toolchain.log.name):
            compiled("#warning mind this\n" + PLAIN.replace("return 0", "int *p = 5; return !p"))
        assert "pointer from integer" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("int main(void) {\n  return x; }", "a.c:2:10: error: 'x' undeclared"),
        ("#include <pthread2.h>", "pthread2.h: No such file"),
        ("int absent(void); int main(void) { return absent(); }", "undefined reference to `absent'"),
        ("", "undefined reference to `main'"),
    ],
)
def test_an_error_is_one_line_with_the_file_and_the_cause(text, cause):
    with pytest.raises(CompileError, match=r"^cannot compile a\.c: [^\n]*$") as raised:
        compiled(text)
    assert cause in str(raised.value) and cause in raised.value.diagnostics


def test_the_programs_macros_and_headers_do_not_reach_the_runtime():
    Path("errno.h").write_text("#error the program's own\n")
    flags = ["-Dstart=4", "-D", "LISTS=3", "-I", ".", "-DSYSTEM_CLOCK_MHZ=25"]
    assert compiled(PLAIN, cflags=flags) == compiled(PLAIN)
    timed = "long clock(void); int main(void) { return clock(); }"
    assert compiled(timed, cflags=["-D", "SYSTEM_CLOCK_MHZ=50"]) != compiled(timed)


def test_sizes_are_the_programs():
    small = compiled("volatile char a[16]; int main(void) { return a[0]; }", stack_bytes=1000)
    large = compiled("volatile char a[5016]; int main(void) { return a[0]; }")
    assert (small.stack_bytes, large.stack_bytes) == (1008, 16384)
    assert large.static_bytes - small.static_bytes == 5000
    with pytest.raises(InputError, match=r"a\.c: its stack and static data take 5,0.* may take 4 MiB"):
        compiled("volatile char a[5000000]; int main(void) { return a[0]; }")


def test_a_program_may_bring_its_own_malloc():
    own = "void *malloc(unsigned n) { return 0; } void free(void *p) {} int main(void) {}"
    assert len(compiled(own).rom) < len(compiled("int main(void) {}").rom)


def test_a_missing_compiler_is_named_with_its_packages(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="apt install gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf"):
        compiled(PLAIN)


def test_an_elf_file_gives_the_same_program_even_stripped():
    firmware = compiled(PLAIN)
    Path("a.elf").write_bytes(firmware.elf)
    subprocess.run([GCC.replace("gcc", "strip"), "a.elf"], check=True)
    assert read_elf(Path("a.elf")) == firmware


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["-c"], "an object file"),
        (["-march=rv32imac"], "no C, F or D extension"),
        (["-march=rv64imac", "-mabi=lp64"], "for 64-bit RISC-V"),
        ([], "not linked for the system's memory"),
        (["-Wl,--defsym=__ram=0x30000000"], "lacks the system's start-up code"),
    ],
)
def test_an_elf_file_for_another_system_is_refused(flags, cause):
    Path("a.c").write_text(PLAIN)
    subprocess.run([GCC, *TARGET_FLAGS, *flags, "a.c", "-o", "a.elf"], check=True)
    with pytest.raises(InputError, match=rf"^a\.elf: .*{cause}"):
        read_elf(Path("a.elf"))


def test_the_hosts_program_and_a_later_systems_are_refused():
    with pytest.raises(InputError, match="not 32-bit RISC-V"):
        read_elf(Path(sys.executable))
    Path("a.elf").write_bytes(compiled(PLAIN).elf.replace(b"\1\0SW", b"\2\0SW"))
    with pytest.raises(InputError, match="version 2 of the system"):
        read_elf(Path("a.elf"))


def test_a_damaged_elf_file_is_read_or_refused():
    elf, chance, refused = compiled(PLAIN).elf, random.Random(3), 0
    for _ in range(300):
        damaged = bytearray(elf[: chance.choice([len(elf), len(elf), chance.randrange(1, 5000)])])
        for _ in range(3):
            damaged[chance.randrange(min(len(damaged), 220))] = chance.randrange(256)
        Path("a.elf").write_bytes(damaged)
        try:
            read_elf(Path("a.elf"))
        except InputError as error:
            assert str(error).startswith("a.elf: ")
            refused += 1
    assert refused > 100
