"""Durations of clips, against Python's `wave`, the JDK's MIDI reader and hand-worked tone sequences."""

import base64
import contextlib
import io
import random
import struct
import wave

import pytest

from oracle import compile_java, run_java
from wkheap_vm import open_program
from wkheap_vm.midp.audio import MIDI, TONES, WAV, ClipError, duration_us, sniff

MIDI_LENGTHS = """
public class Lengths {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            byte[] bytes = java.util.Base64.getDecoder().decode(file);
            java.io.InputStream in = new java.io.ByteArrayInputStream(bytes);
            System.out.println(javax.sound.midi.MidiSystem.getSequence(in).getMicrosecondLength());
        }
    }
}
"""


def wav(channels=1, width=1, rate=8000, frames=2367):
    out = io.BytesIO()
    with wave.open(out, "wb") as writer:
        writer.setparams((channels, width, rate, 0, "NONE", ""))
        writer.writeframes(bytes(frames * channels * width))
    return out.getvalue()


def midi(seed, division=96):
    rng = random.Random(seed)
    tracks = b""
    for number in range(3):
        events = [b"\x90\x3c\x40", b"\x90\x3c\x40\x05\x3e\x00", b"\xc1\x05\x01\x06", b"\xf0\x02\x01\xf7"]
        if not number:
            events += [b"\xff\x51\x03" + rng.randrange(200_000, 900_000).to_bytes(3) for _ in range(2)]
        deltas = [b"\x00", b"\x30", b"\x83\x10"]
        track = b"".join(rng.choice(deltas) + rng.choice(events) for _ in range(20)) + b"\x00\xff\x2f\x00"
        tracks += b"MTrk" + len(track).to_bytes(4) + track
    return struct.pack(">4sIHHH", b"MThd", 6, 1, 3, division) + tracks


def tones(*values):
    return bytes(value & 0xFF for value in (-2, 1, *values))


@pytest.mark.parametrize("form", [(1, 1, 8000, 2367), (1, 2, 11025, 110591), (2, 3, 44100, 1), (1, 1, 1, 0)])
def test_wav(form):
    clip = wav(*form)
    with_odd_chunk = clip[:36] + b"LIST\x03\0\0\0abc\0" + clip[36:] + b"junk"
    with wave.open(io.BytesIO(clip)) as reader:
        expected = reader.getnframes() * 10**6 // reader.getframerate()
    assert duration_us(clip, sniff(clip)) == duration_us(with_odd_chunk, WAV) == expected


def test_a_wav_with_less_data_than_it_claims_plays_what_it_has():
    assert duration_us(wav()[: 44 + 800], WAV) == 100_000


def test_midi():
    clips = [midi(seed, division) for seed in range(4) for division in (96, 480, 0xE728)]
    encoded = [base64.b64encode(clip).decode() for clip in clips]
    java = run_java(
        open_program(compile_java({"Lengths.java": MIDI_LENGTHS}), main_class="Lengths", args=encoded)
    )
    # The JDK rounds down at each change of tempo.
    expected = pytest.approx([int(line) for line in java.stdout.split()], abs=20)
    assert [duration_us(clip, sniff(clip)) for clip in clips] == expected


@pytest.mark.parametrize(
    ("clip", "expected_ms"),
    [
        (tones(60, 16), 500),
        (tones(-3, 15, -4, 8, 60, 1, -1, 3), 2000),
        (tones(-9, 3, 60, 8, -8, 50), 750),
        (tones(-5, 0, 60, 8, -6, 0, -5, 1, -7, 0, -7, 0, -6, 1, -7, 1, 62, 8), 750),
    ],
)
def test_tones(clip, expected_ms):
    assert duration_us(clip, sniff(clip)) == 1000 * expected_ms


DOUBLING = [value for n in range(100) for value in (-5, n + 1, -7, n, -7, n, -6, n + 1)]


@pytest.mark.parametrize(
    ("clip", "content_type", "cause"),
    [
        (b"", WAV, "not a WAV"),
        (wav()[:40], WAV, "cut short"),
        (wav()[:12] + wav()[36:], WAV, "no format"),
        (wav()[:24] + bytes(4) + wav()[28:], WAV, "rate of 0"),
        (wav(), MIDI, "not a MIDI"),
        (midi(0)[:-5], MIDI, "cut short"),
        (midi(0, 0), MIDI, "division"),
        (tones(), TONES, "cut short"),
        (tones(-3, 4, 60, 8), TONES, "tempo"),
        (tones(60, 0), TONES, "duration"),
        (tones(-5, 0, -7, 0, -6, 0, 60, 1), TONES, "before it is defined"),
        (tones(-5, 0, 60, 1, -6, 1, 60, 1), TONES, "another number"),
        (tones(-5, 0, 60, 1, -6, 0, *DOUBLING, -7, 100), TONES, "over a year"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_malformed(clip, content_type, cause):
    with pytest.raises(ClipError, match=cause):
        duration_us(clip, content_type)


@pytest.mark.parametrize("clip", [wav(frames=4), midi(1), tones(-5, 0, 60, 8, -6, 0, -7, 0)], ids=sniff)
def test_damage_gives_a_duration_or_a_refusal(clip):
    rng = random.Random(0)
    durations = []
    for _ in range(500):
        damaged = bytearray(clip)
        damaged[rng.randrange(len(clip))] = rng.choice([0, 0xFF, rng.randrange(256)])
        with contextlib.suppress(ClipError):
            durations.append(duration_us(bytes(damaged), sniff(clip)))
    assert 0 < len(durations) < 500 and min(durations) >= 0
