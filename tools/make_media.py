"""Make the sounds and icons of the bundled MIDlets.

    python tools/make_media.py

The files are committed, since the last bit of a sine and a PNG's compression may differ between hosts.
"""

import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parent.parent
RESOURCES = ROOT / "sim/midlets"
SERVED = ROOT / "sim/wkheap_sim/workloads/scenarios/served"

# Four bars, as MIDI notes and their lengths in quavers, with a chord's root for each bar.
TUNE = (
    *((67, 2), (72, 1), (74, 1), (76, 3), (72, 1)),
    *((77, 2), (76, 1), (74, 1), (69, 4)),
    *((71, 1), (74, 1), (79, 2), (77, 1), (74, 1), (71, 2)),
    *((76, 1), (74, 1), (72, 6)),
)
ROOTS = (48, 53, 55, 48)


def timed(notes: Sequence[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """Each note's start, pitch and length."""
    return [(sum(length for _, length in notes[:index]), *note) for index, note in enumerate(notes)]


def plucked(notes: Sequence[tuple[int, int, int]], quaver_seconds: float, rate: int) -> list[float]:
    """Notes on a Karplus-Strong string."""
    noise = random.Random(1)
    quaver = round(quaver_seconds * rate)
    samples = [0.0] * (quaver * max(start + length for start, _, length in notes))
    for start, pitch, length in notes:
        period = round(rate / (440 * 2 ** ((pitch - 69) / 12)))
        string = [noise.uniform(-1, 1) for _ in range(period)]
        for index in range(length * quaver):
            at = index % period
            samples[start * quaver + index] += string[at]
            string[at] = 0.498 * (string[at] + string[(at + 1) % period])
    return samples


def knock(rate: int) -> list[float]:
    """Two raps on a door, in 0.3 s."""
    noise = random.Random(2)
    times = (index / rate % 0.15 for index in range(round(0.3 * rate)))
    return [math.exp(-25 * t) * (math.sin(math.tau * 180 * t) + noise.uniform(-0.4, 0.4)) for t in times]


def write_wave(path: Path, samples: Sequence[float], rate: int, sample_bytes: int) -> None:
    gain = 0.9 / max(map(abs, samples))
    if sample_bytes == 1:
        frames = bytes(128 + round(127 * gain * sample) for sample in samples)
    else:
        frames = struct.pack(f"<{len(samples)}h", *(round(32767 * gain * sample) for sample in samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, sample_bytes, rate, 0, "NONE", ""))
        file.writeframes(frames)


def midi(choruses: int) -> bytes:
    """The tune over broken chords and a drum, at MIDI's default of 120 beats a minute."""
    ticks = 48  # In a quaver. Some note starts on each one, so every delta fits a byte.
    touch = random.Random(3)
    events = []
    for chorus in range(choruses):
        notes = [(0, start, pitch + 12 * (chorus % 2), length) for start, pitch, length in timed(TUNE)]
        notes += [(1, at, ROOTS[at // 8] + (0, 7, 12, 16)[at % 4], 1) for at in range(32)]
        notes += [(9, at, (36, 42, 38, 42)[at % 4], 1) for at in range(32)]
        for channel, start, pitch, length in notes:
            start += 32 * chorus
            events.append((start * ticks, 0x90 | channel, pitch, touch.randint(70, 110)))
            events.append(((start + length) * ticks, 0x80 | channel, pitch, 0))
    track = bytearray()
    now = 0
    for time, *message in sorted(events):
        track += bytes([time - now, *message])
        now = time
    track += b"\x00\xff\x2f\x00"
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 2 * ticks, b"MTrk", len(track)) + track


def tone_sequence() -> bytes:
    """The tune twice, as one block of MIDP's tone format, at 120 beats a minute."""
    version, tempo, block_start, block_end, play_block = 0xFE, 0xFD, 0xFB, 0xFA, 0xF9
    notes = [value for pitch, length in TUNE for value in (pitch, 8 * length)]
    return bytes([version, 1, tempo, 30, block_start, 0, *notes, block_end, 0, play_block, 0, play_block, 0])


def speaker() -> Image.Image:
    image = Image.new("RGB", (72, 48), "#203050")
    draw = ImageDraw.Draw(image)
    draw.polygon([(8, 17), (20, 17), (34, 4), (34, 43), (20, 30), (8, 30)], fill="#d8dce8")
    for radius in (12, 20, 28):
        draw.arc((34 - radius, 24 - radius, 34 + radius, 24 + radius), -45, 45, fill="#f0b030", width=3)
    return image


def envelope(colour: str) -> Image.Image:
    image = Image.new("RGB", (14, 10), colour)
    ImageDraw.Draw(image).line([(0, 0), (13, 0), (13, 9), (0, 9), (0, 0), (6, 5), (7, 5), (13, 0)], "black")
    return image


def main() -> None:
    audio, icons = RESOURCES / "audio", RESOURCES / "icons"
    for folder in (audio, icons, SERVED):
        folder.mkdir(parents=True, exist_ok=True)
    bass = [(4 * half, ROOTS[half // 2], 4) for half in range(8)]
    write_wave(audio / "strings.wav", plucked(timed(TUNE) + bass, 0.3125, 11025), 11025, 2)
    write_wave(audio / "knock.wav", knock(8000), 8000, 1)
    write_wave(SERVED / "jingle.wav", plucked(timed(TUNE[:9]), 0.25, 8000), 8000, 1)
    (audio / "band.mid").write_bytes(midi(choruses=8))
    (audio / "ring.jts").write_bytes(tone_sequence())
    speaker().save(icons / "speaker.png")
    envelope("white").save(icons / "read.png")
    envelope("#f0d060").save(icons / "unread.png")


if __name__ == "__main__":
    main()
