"""The stand-ins for the paper's programs. Python's own parsers say what each should make of its input."""

import base64
import contextlib
import email.utils
import functools
import io
import mailbox
import re
import tomllib
import wave
from decimal import Decimal
from pathlib import Path

import pytest
from PIL import Image

import wkheap_sim
from programs import suite
from wkheap_sim import WORKLOADS, workloads
from wkheap_sim.experiments.paper.rows import PUBLISHED

SCENARIOS = Path(workloads.__file__).with_name("scenarios")
RESOURCES = Path(__file__).parents[2] / "sim" / "midlets"
STAND_INS = [name for name, workload in WORKLOADS.items() if workload.kind == "stand-in"]


@functools.cache
def run_of(name, memory):
    output = io.BytesIO()
    config = suite.checked(memory, heap_bytes=WORKLOADS[name].heap_bytes)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")  # They need no JDK.
        result = wkheap_sim.run(name, config, stdout=output, stderr=output)
    return result.to_dict(), output.getvalue().decode()


def log_of(name):
    return run_of(name, "flat")[1]


def scenario_of(name):
    return tomllib.loads((SCENARIOS / f"{name}.toml").read_text(encoding="utf-8"))


def java_hash(text):
    return f"{functools.reduce(lambda value, char: (31 * value + ord(char)) % 2**32, text, 0):x}"


def test_they_are_the_papers_five_at_its_heap_sizes():
    sizes = {WORKLOADS[name].stands_in_for: WORKLOADS[name].heap_bytes // 1024 for name in STAND_INS}
    assert sizes == {"EmailViewer": 256, "HTTP demo": 64, "Stock": 64, "Audiodemo": 64, "Manyballs": 32}
    assert sizes == {row.program: row.heap_bytes // 1024 for row in PUBLISHED.values()}


@pytest.mark.parametrize("name", STAND_INS)
def test_both_memories_finish_the_scenario_alike(name):
    (flat, flat_log), (compressed, compressed_log) = (run_of(name, memory) for memory in suite.MEMORIES)
    assert (flat["status"], compressed["status"]) == ("ok", "ok"), compressed_log
    assert "error" not in flat_log
    assert flat["notes"] == compressed["notes"] == []
    assert flat_log == compressed_log
    assert flat["output_sha256"] == compressed["output_sha256"]
    assert flat["bytecodes"] == compressed["bytecodes"]


def served_mail():
    """The messages, by date and subject as the log gives them."""
    messages = {}
    for path in (SCENARIOS / "served").glob("*.mbox"):
        with contextlib.closing(mailbox.mbox(path, create=False)) as box:
            for message in box:
                time = email.utils.parsedate_to_datetime(message["Date"])
                messages[f'{time.day} Dec {time.hour}:{time.minute:02} "{message["Subject"]}"'] = message
    return messages


def test_email_viewer_shows_what_pythons_mail_parser_finds():
    messages, log = served_mail(), log_of("email-viewer")
    shown = re.findall(r"read (.*), (\d+) characters, hash (\w+)\n(?:  with (.*))?", log)
    received = [entry for entry in shown if entry[0] in messages]
    assert len(received) == len(shown) - 1 >= 15  # One is the user's own reply.
    for key, length, digest, attachment in received:
        parts = {part.get_content_type(): part for part in messages[key].walk()}
        text = parts["text/plain"].get_payload(decode=True).decode("latin-1").strip()
        assert (int(length), digest) == (len(text), java_hash(text))
        if picture := parts.get("image/png"):
            image = Image.open(io.BytesIO(base64.b64decode(picture.get_payload())))
            assert attachment == f"{picture.get_filename()}, {image.width} x {image.height}"
    assert log.count("  with ") == 2


def test_email_viewer_searches_deletes_and_replies():
    messages, log = served_mail(), log_of("email-viewer")
    for key in re.findall(r'read (.* (".*")), .*\ndeleted \2', log):
        del messages[key[0]]
    for word in ("bridge", "Ferry"):
        count = sum(word.lower() in message.as_string().lower() for message in messages.values())
        assert f'found {count} with "{word}"' in log
    assert re.findall(r"(\d+) new messages", log) == ["28", "3"]
    assert re.findall(r"Sent to (.*)", log) == ["Manager", "Training", "Hospital Stores"]
    unread = set(messages) - set(re.findall(r'read (.*"),', log))
    assert log.endswith(f"27 in the inbox, {len(unread)} unread, 3 sent\n")


def test_http_demo_gets_every_reply_whole():
    log = log_of("http-demo")
    for reply in scenario_of("http-demo")["http"]:
        body = (SCENARIOS / reply["body_file"]).read_text() if "body_file" in reply else reply.get("body")
        if body:
            ending = f" {len(body)} characters, hash {java_hash(body)}\n"
            status = reply.get("status", 200)
            assert re.search(f"{re.escape(reply['url'])}: {status}, .*{ending}", log), reply["url"]
    assert log.count("holiday.html: 200, 1 redirects") == 2
    assert re.search(r"HEAD \S*new.rss: 200, .* 0 characters", log)
    assert "cinema.html: 404" in log
    assert "table.txt: The server cannot be reached" in log
    assert "jobs: That is not a URL" in log
    assert re.search(r"\n16 requests, \d+ characters, 7 bookmarks\n\Z", log)


def served_prices():
    """Each stock's price after each request. A request that fails leaves the one before."""
    prices = {}
    for reply in scenario_of("stock")["http"]:
        history = prices.setdefault(re.search(r"s=(\w+)", reply["url"])[1], [])
        found = re.search("<b>(.*)</b>", reply.get("body", ""))
        history += [Decimal(found[1])] if found else history[-1:]
    return {symbol: history for symbol, history in prices.items() if history}


def test_stock_follows_the_servers_prices():
    prices, log = served_prices(), log_of("stock")
    assert dict(re.findall(r"Added (\w+) at (.*)", log)) == {s: str(p[0]) for s, p in prices.items()}
    assert "Cannot add KILM: no such stock" in log
    assert "Kept the old quote of LOOM: HTTP 503" in log
    updates = re.findall(r"Updated (\d) stocks, sum (.*)", log)
    assert {count for count, _ in updates} == {"7", "5"}
    for request, (count, total) in enumerate(updates, 1):
        held = [symbol for symbol in prices if count == "7" or symbol not in ("BRIK", "FLAX")]
        assert Decimal(total) == sum(prices[symbol][request] for symbol in held)
    ticker = re.findall(r"(\w+) ([\d.]+) \(", log.splitlines()[-1])
    assert ticker == [(symbol, str(prices[symbol][len(updates)])) for symbol in sorted(held)]


def test_stock_raises_its_alert_once_and_works_out_gains():
    prices, log = served_prices(), log_of("stock")
    first = next(price for price in prices["ANVIL"] if price >= 42)
    assert re.findall(r"(\w+) has reached (.*)", log) == [("ANVIL", str(first))]
    gain, loss = map(Decimal, re.findall(r"Selling (?:150 KILN gains|2000 FLAX loses) (.*)", log))
    assert Decimal("52.125") + gain / 150 in prices["KILN"]
    assert Decimal("5.1") - loss / 2000 in prices["FLAX"]


def wave_seconds(path):
    with wave.open(str(path)) as file:
        return file.getnframes() / file.getframerate()


def test_audio_demo_plays_each_track_for_as_long_as_the_user_listens():
    # A track's type and length, and the seconds that the scenario leaves it playing.
    knock, strings = (wave_seconds(RESOURCES / "audio" / name) for name in ("knock.wav", "strings.wav"))
    expected = [
        ("audio/x-wav", knock, 4.8),
        ("audio/x-tone-seq", 16, 19.2),
        ("audio/x-wav", strings, 25.8),
        ("audio/x-wav", wave_seconds(SCENARIOS / "served" / "jingle.wav"), 12.3),
        ("audio/midi", 64, 47.4),
        ("audio/x-tone-seq", 4, 8.8),
        ("audio/x-wav", knock, 2.8),
        ("audio/x-wav", strings, 15.8),
    ]
    line = r": (\S+), (\d+) laps, left at (\d):(\S+) / (\d):(\S+), volume (\d+)"
    played = re.findall(line, log_of("audio-demo"))
    for (kind, laps, *clock, _), (its_kind, length, listened) in zip(played, expected, strict=True):
        position, duration = (60 * int(clock[at]) + float(clock[at + 1]) for at in (0, 2))
        assert (kind, duration) == (its_kind, pytest.approx(length, abs=0.1))
        assert int(laps) * length + position == pytest.approx(listened, abs=0.8)
    assert [int(track[-1]) for track in played] == [70, 40, 80, 80, 60, 60, 60, 60]


def test_many_balls_obeys_the_keys_and_keeps_its_balls_on_the_screen():
    stop, go, summary, places = log_of("many-balls").splitlines()
    assert (stop, go) == ("stop with 16 balls at 50 ms", "go with 16 balls at 50 ms")
    balls, steps, bounces, paints = map(int, re.findall(r"\d+", summary))
    places = [tuple(map(int, place.split(","))) for place in places.split()[1:]]
    assert balls == len(set(places)) == 6
    assert all(0 <= x <= 230 and 0 <= y <= 310 for x, y in places)
    # A ball meets a wall once in each 230 steps across, and once in each 277 down.
    assert bounces == pytest.approx(steps / 230 + steps / 277, rel=0.25)
    assert steps > paints > 500
