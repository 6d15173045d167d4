"""Sizes, names and configuration files, as people write them."""

import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wkheap_sim import Config, InputError
from wkheap_sim.cli.arguments import parse_assignments
from wkheap_sim.support.settings import read_settings
from wkheap_sim.support.sizes import format_size, parse_size, parse_sizes


@pytest.mark.parametrize(
    "text",
    ["64K", "64k", "64 kb", "64KB", "64KiB", " 64 KiB ", "65536", 65536, "65_536", "65536 bytes", "0x10000"],
)
def test_every_spelling_of_a_size_is_binary(text):
    assert parse_size(text) == 65536


def test_fractions_of_a_unit():
    assert [parse_size(text) for text in ("1.5M", ".5k", "1g")] == [1_572_864, 512, 1_073_741_824]


@pytest.mark.parametrize("text", ["", "K", "-4K", "64Q", "1,5M", "0.3K", "1e3", "64 K B", "9" * 5000, True])
def test_what_is_no_size_is_refused(text):
    with pytest.raises(InputError):
        parse_size(text)


@pytest.mark.parametrize("text", ["32K,64K", "32 KiB, 64 KiB", "32k 64k", "32 kb;65536", "32K,64K,"])
def test_lists_of_sizes(text):
    assert parse_sizes(text) == [32768, 65536]


@pytest.mark.parametrize("text", ["32,64K", "65,536", "1,5M"])
def test_a_number_that_lost_its_unit_is_refused(text):
    with pytest.raises(InputError, match="has no unit"):
        parse_sizes(text)


@given(st.integers(1, 1 << 20))
def test_a_size_on_the_search_grid_is_shown_exactly(steps):
    assert parse_size(format_size(256 * steps)) == 256 * steps


@given(st.text(max_size=12) | st.from_regex(r"[0-9.,_ kKmMiIbBx]{0,12}", fullmatch=True))
def test_any_text_is_a_list_of_sizes_or_a_refusal(text):
    try:
        assert all(size >= 0 for size in parse_sizes(text))
    except InputError as error:
        assert "\n" not in str(error)


def test_set_reaches_every_key():
    config = Config(cache_pages=5, verify_heap=True)
    pairs = dataclasses.asdict(config).items()
    texts = [f"{key.upper()}={'auto' if value is None else value}" for key, value in pairs]
    assert Config(**parse_assignments(texts)) == config


def test_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "machine.toml"
    lines = ["version = 1", "", 'Heap = "48 KiB"', "page-bytes = 256", 'codec = "WK"', "verify_heap = true"]
    path.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert read_settings(path) == {"heap_bytes": 49152, "page_bytes": 256, "codec": "wk", "verify_heap": True}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"cache_page = 4", "did you mean 'cache_pages'"),
        (b"version = 2", "version is 2"),
        (b"heap_bytes = 64K", "not valid TOML"),
        (b"cache_pages = true", "not a whole number"),
        (b"cache_pages = 2.5", "not a whole number"),
        (b"heap = 8192\nheap_bytes = 8192", "set twice"),
        (b"[machine]\ncodec = 'wk'", r"unknown table \[machine\]"),
        ("codec = 'wk'".encode("utf-16"), "UTF-8"),
        (b"a = " + b"[" * 100_000, "nest more than 32 deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "machine.toml"
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"machine.toml: .*{cause}"):
        read_settings(path)
