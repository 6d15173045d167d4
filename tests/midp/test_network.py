"""Reading `[[http]]` tables, and choosing among them."""

import pytest

from wkheap_vm.errors import InputError
from wkheap_vm.midp.network import Network
from wkheap_vm.midp.replies import MAX_BODY_BYTES
from wkheap_vm.midp.scenario import read_scenario

URL = 'url = "http://h.test/"\n'


def parse(folder, *tables):
    (folder / "s.toml").write_text("".join(f"[[http]]\n{table}\n" for table in tables))
    return read_scenario(folder / "s.toml").http


@pytest.mark.parametrize(
    ("pattern", "url", "matches"),
    [
        ("*", "https://h.test/a", True),
        ("http://h.test", "HTTP://H.TEST:80/#top", True),
        ("http://h.test/a", "http://h.test/A", False),
        ("http://h.test/a?b", "http://h.test/axb", False),
        ("http://h.test/[a]", "http://h.test/[a]", True),
        ("http://*", "http://h.test/a/b?c", True),
        ("http://*", "https://h.test/", False),
        ("http://*.test/", "http://h.test", True),
        ("http://*.test/*.wav", "http://h.test/a/b.wav", True),
        ("http://h.test/ab*ba", "http://h.test/aba", False),
        ("*/Mail/*", "http://h.test/Mail/1", True),
        ("http://*Mail*", "http://h.test/Mail/1", True),
    ],
)
def test_patterns(tmp_path, pattern, url, matches):
    network = Network(parse(tmp_path, f'url = "{pattern}"'))
    assert network.replies[network.request("GET", url)].status == (200 if matches else 404)


def test_replies_come_in_turn_and_the_last_repeats(tmp_path):
    network = Network(parse(tmp_path, URL + 'Method = "post"', URL, 'url = "*"', URL))
    methods = ["GET", "POST", "HEAD", "GET", "POST"]
    assert [network.request(method, "http://h.test/") for method in methods] == [1, 0, 3, 3, 0]


def test_a_body_file_is_sent_as_it_is(tmp_path):
    (tmp_path / "mail").mkdir()
    (tmp_path / "mail" / "1").write_bytes(b"\xff\r\n")
    (reply,) = parse(tmp_path, URL + r"body_file = 'mail\1'")
    assert (reply.body, reply.headers) == (b"\xff\r\n", (("Content-Length", "3"),))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("status = 200", "no url"),
        ("url = 5", "url is 5: use text"),
        ('url = "h.test/a"', "must start with http"),
        (URL + 'URL = "*"', "twice"),
        (URL + "latency = 5", "unknown key 'latency': did you mean 'latency_ms'"),
        (URL + 'method = "PUT"', "GET, POST or HEAD"),
        (URL + 'status = "200"', "whole number from 100"),
        (URL + "latency_ms = true", "whole number from 0"),
        (URL + 'fail = "x"\nbody = "y"', "not both"),
        (URL + 'body_file = "x"\nbody = "y"', "not both"),
        (URL + 'body_file = "missing"', "no such file"),
        (URL + 'body_file = "."', "not a plain file"),
        (URL + 'body_file = "../outside"', "scenario's folder"),
        (URL + 'body_file = "link"', "scenario's folder"),
        (URL + r'body_file = "a\u0000"', "file name"),
        (URL + 'body_file = "large"', "exceeds 16 MiB"),
        (URL + 'headers = ["A: b"]', "use a table"),
        (URL + 'headers = { "A:" = "b" }', "header's name"),
        (URL + r'headers = { A = "b\nc" }', "one line"),
        (URL + "chunked = true\nheaders = { content-length = 1 }", "no Content-Length"),
    ],
)
def test_a_bad_table_is_named(tmp_path, table, cause):
    folder = tmp_path / "scenario"
    folder.mkdir()
    (tmp_path / "outside").touch()
    (folder / "link").symlink_to(tmp_path / "outside")
    with (folder / "large").open("wb") as large:
        large.truncate(MAX_BODY_BYTES + 1)
    with pytest.raises(InputError, match=rf"^.*s\.toml: \[\[http\]\] table 2: .*{cause}.*\Z"):
        parse(folder, URL, table)


def test_single_brackets_are_explained(tmp_path):
    (tmp_path / "s.toml").write_text("[http]\n" + URL)
    with pytest.raises(InputError, match=r"under \[\[http\]\]"):
        read_scenario(tmp_path / "s.toml")
