"""The format as its page defines it, and what is said of a file that breaks it."""

import gzip
import re
import shutil
import subprocess

import pytest

import manual
import wkheap_sim as wk
from needs import need

PAGE = "docs/reference/port-traces.md"
EXAMPLE, DISCARDING = (body for language, body in manual.blocks(PAGE) if language == "trace")
FIRST = "wkheap-port-trace 1\n"


def trace(lines):
    return FIRST + lines.replace("; ", "\n") + "\nend\n"


def test_the_pages_example_gives_the_figures_worked_by_hand(replay):
    result = replay(EXAMPLE)
    assert result["controller"] == {"reads": 10, "writes": 4, "refusals": 0, "repacks": 0}
    assert (result["trace"]["checked_reads"], result["trace"]["skipped_records"]) == (10, 1)
    assert (result["cycles"]["memory"], result["cycles"]["gaps"]) == (3 + 3 + 2 + 9 + 2, 100 - 19)
    assert result["cache"]["misses"] == 2 and "1 of the records lay outside" in result["notes"][0]


def test_the_pages_discard_is_what_makes_its_read_right(replay):
    assert replay(DISCARDING)["trace"]["checked_reads"] == 1
    with pytest.raises(wk.InputError, match="line 6: the word at 0x300 reads as 0x0000002a"):
        replay(DISCARDING.replace("20000003", "20000002"))


def test_the_pages_c_function_writes_records_that_replay(replay, tmp_path):
    (function,) = (body for language, body in manual.blocks(PAGE) if language == "c")
    main = """int main(void) { const unsigned char *text = (const unsigned char *)"0123456789abcdef";
        trace(stdout, 5, 1, 0x101, 16, text); trace(stdout, 50, 0, 0x104, 3, text + 3); }"""
    (tmp_path / "tool.c").write_text(f"#include <stdio.h>\n{function}{main}")
    subprocess.run([need(shutil.which("cc"), "cc"), "tool.c", "-o", "tool"], cwd=tmp_path, check=True)
    records = subprocess.check_output([tmp_path / "tool"], text=True)
    assert replay(trace(f"{records}60 R 101 1 {ord('0'):x}"))["trace"]["checked_reads"] == 2


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "# from a tool\n\n" + text.replace("\n", "  \n\n  ").rstrip(),
        lambda text: text.upper().replace(" ", "\t"),
        lambda text: re.sub(r"([RW]) (\w+) (\d+) (\w+)", r"\1 0x\2 0\3 0X\4", text).replace(
            "base 0x", "base "
        ),
        lambda text: text.replace("unaligned", "décalé").encode("latin-1"),
    ],
)
def test_the_way_it_is_saved_does_not_matter(replay, saved):
    assert replay(saved(EXAMPLE)) == replay(EXAMPLE)


def test_a_burst_is_the_same_in_one_record_and_in_several(replay):
    whole = replay(trace("0 W 0 12 30000000200000001; 9 R 0 8 200000001"))
    parts = replay(trace("0 W+ 0 4 1; 2 W+ 4 4 2; 3 W 8 4 3; 9 R+ 0 4 1; 11 R 4 4 2"))
    assert whole | {"trace": None} == parts | {"trace": None}


def test_gaps_are_kept_when_records_come_too_soon(replay):
    cycles = replay(trace("7 W 0 4 1; 7 R 0 4; 8 R 0 4; 20 R 0 4"))["cycles"]
    assert (cycles["gaps"], cycles["memory"]) == (7 + 10, 8)


def test_a_missing_write_is_added_once(replay):
    result = replay(trace("missing_writes; 0 R 0 8 500000007; 9 R 0 8 500000007; 20 R 1 1 9; 30 R 0 4 907"))
    assert (result["trace"]["added_writes"], result["controller"]["writes"]) == (3, 3)
    assert result["trace"]["checked_reads"] == 3 and "lacked the writes of 3" in result["notes"][0]


def test_only_a_dead_word_is_excused(replay):
    start = "page_bytes 256; 0 W 0 8 200000001; 5 SET 32 1; 5 SET CONTROL 4; "
    assert replay(trace(start + "9 R 4 4 0"))["trace"]["excused_reads"] == 1
    with pytest.raises(wk.InputError, match="line 6: the word at 0x0"):
        replay(trace(start + "9 R 0 4 0"))


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ("0 W 0 4 1; 1 X 0 4", "'x' is no operation"),
        ("5", "'' is no operation"),
        ("0 W 0 4", "too few fields"),
        ("0 R 0 4 0 f 0", "too many fields"),
        ("1.5 R 0 4", "the time '1.5' is no whole decimal number"),
        ("9 R 0 4; 8 R 0 4", "time goes back, from 9 to 8"),
        (f"{1 << 60} R 0 4", "the time .* must be from 0"),
        ("0 R 0g 4", "the address '0g' is no hexadecimal number"),
        ("0 R 0 0", "the size '0' must be from 1 to 1024"),
        ("0 W 0 1 ffffff80", "the value 'ffffff80' must fit in 8 bits"),
        ("0 W 0 4 -1", "the value '-1' must fit in 32 bits, unsigned"),
        ("0 W 0 2 1 7", "the mask of enables '7' must fit in 2 bits"),
        ("0 R 0 4 1", "the word at 0x0 reads as 0x00000000, and the trace says 0x00000001: .*missing_writes"),
        ("0 W+ 0 4 1; 2 W 8 4 1", "the record before .* must write from 0x4"),
        ("0 R+ 0 4; 2 GET 0", "the record before .* must read from 0x4"),
        ("base 1000; 0 R ffc 4", "the access at 0xffc lies below the base"),
        ("0 R 7ffd0000 4", "the access .* beyond the memory's .* of addresses"),
        ("size 1G; 0 R 10000000 4", "the access .* beyond the memory's .* of addresses"),
        ("size 256; 0 R fe 4", "the access at 0xfe crosses an end of the heap"),
        ("base 2", "base is 2, which is no multiple of 4"),
        ("base 0; base 4", "base is set twice"),
        ("bsae 0", "unknown setting 'bsae': did you mean 'base'"),
        ("0 R 0 4; base 0", "base must come before the first record"),
        ("0 GET ROOM_BYTE", "unknown register .* did you mean 'ROOM_BYTES'"),
        ("0 SET BUDGET_BYTES 8000", "the budget is the replay's to choose"),
        ("0 SET BUDGET_BYTES own-ffff", "the trace keeps .* leaves too little"),
        ("0 SET OPERAND own", "only BUDGET_BYTES, .* can be own"),
        ("0 SET COMMAND 20000000", "commands and masks need page_bytes"),
        ("page_bytes 512; 0 SET 32 1", "the trace's commands and masks are for pages of 512 bytes"),
        ("page_bytes 256; 0 SET COMMAND 20010000", "page 65536 lies beyond"),
        ("0 R 0 4; end; 1 R 0 4", "the trace goes on after its `end`"),
        ("10 R 0 4; end 1", "time goes back"),
        ("0" * 5000, "this is no line of a trace"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named(replay, lines, complaint):
    with pytest.raises(wk.InputError, match=f"app.trace: line {lines.count(';') + 2}: {complaint}"):
        replay(trace(lines))


@pytest.mark.parametrize(
    ("name", "data", "complaint"),
    [
        ("a.trace", "", "this is no port trace"),
        ("a.trace", "0 R 0 4\nend\n", "line 1: this is no port trace"),
        (
            "a.trace",
            "wkheap-port-trace 2\n",
            "line 1: the trace has version '2', and this wkheap reads version 1",
        ),
        ("a.trace", gzip.compress(EXAMPLE.encode(), mtime=0), "line 1: .* a name that ends in .gz"),
        ("a.gz", EXAMPLE, "cannot read on: Not a gzipped file"),
        (
            "a.trace",
            trace("size 256; 0 R 400 4"),
            "line 4: the trace has no access to the heap: check its base",
        ),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_trace_is_named(replay, name, data, complaint):
    with pytest.raises(wk.InputError, match=f"{name}: {complaint}"):
        replay(data, name)


def test_a_trace_that_is_cut_anywhere_is_refused(replay):
    for name, whole in (("a.trace", EXAMPLE.encode()), ("a.GZ", gzip.compress(EXAMPLE.encode()))):
        assert replay(whole, name)["trace"]["records"] == 6
        for length in range(whole.rindex(b"end") + 3 if name == "a.trace" else len(whole)):
            with pytest.raises(wk.InputError, match=name):
                replay(whole[:length], name)
