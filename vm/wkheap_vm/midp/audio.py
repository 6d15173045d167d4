"""Find the type and the duration of an audio clip: WAV, standard MIDI file or MIDP tone sequence."""

import struct
from collections.abc import Iterator
from enum import IntEnum

WAV = "audio/x-wav"
MIDI = "audio/midi"
TONES = "audio/x-tone-seq"

MAX_CLIP_BYTES = 16 << 20
MAX_DURATION_US = 365 * 24 * 3600 * 10**6

_US_PER_SECOND = 10**6


class ClipError(Exception):
    """A clip is malformed, or of a kind that the phone does not play."""


def sniff(clip: bytes) -> str:
    for magic, content_type in ((b"RIFF", WAV), (b"MThd", MIDI), (b"\xfe\x01", TONES)):
        if clip.startswith(magic):
            return content_type
    raise ClipError("neither WAV, MIDI nor a tone sequence")


def duration_us(clip: bytes, content_type: str) -> int:
    duration = {WAV: _wav_us, MIDI: _midi_us, TONES: _tones_us}[content_type](clip)
    if duration > MAX_DURATION_US:
        raise ClipError("the clip lasts over a year")
    return duration


class _Reader:
    def __init__(self, data: bytes, what: str) -> None:
        self._data = data
        self._what = what
        self.position = 0

    def __bool__(self) -> bool:
        return self.position < len(self._data)

    def skip(self, count: int) -> None:
        self.position += count
        if self.position > len(self._data):
            raise ClipError(f"{self._what} is cut short")

    def take(self, count: int) -> bytes:
        self.skip(count)
        return self._data[self.position - count : self.position]

    def byte(self) -> int:
        return self.take(1)[0]

    def accept(self, value: int) -> bool:
        """Skip the next byte if it is `value`."""
        found = bool(self) and self._data[self.position] == value
        self.position += found
        return found


# PCM, floating point, A-law, mu-law and "extensible" have one frame to a block. Others state a byte rate.
_UNCOMPRESSED = (1, 3, 6, 7, 0xFFFE)
_WAV_FORMAT = struct.Struct("<HHIIH")


def _wav_us(clip: bytes) -> int:
    if clip[:4] != b"RIFF" or clip[8:12] != b"WAVE":
        raise ClipError("not a WAV file")
    reader = _Reader(clip, "the WAV file")
    reader.skip(12)
    form = b""
    while True:
        name, size = struct.unpack("<4sI", reader.take(8))
        if name == b"data":
            break
        chunk = reader.take(size + size % 2)
        form = chunk if name == b"fmt " else form
    if len(form) < _WAV_FORMAT.size:
        raise ClipError("the WAV file has no format before its data")
    encoding, channels, frame_rate, byte_rate, block_bytes = _WAV_FORMAT.unpack_from(form)
    if not (channels and frame_rate and block_bytes and (byte_rate or encoding in _UNCOMPRESSED)):
        raise ClipError("the WAV file's format has a size or rate of 0")
    # Recorders that stream leave the size too large. Players play what is there.
    data_bytes = min(size, len(clip) - reader.position)
    if encoding in _UNCOMPRESSED:
        return int(data_bytes // block_bytes * _US_PER_SECOND // frame_rate)
    return int(data_bytes * _US_PER_SECOND // byte_rate)


_DEFAULT_QUARTER_US = 500_000
_META, _SET_TEMPO, _END_OF_TRACK = 0xFF, 0x51, 0x2F
_SYSTEM_EXCLUSIVE = (0xF0, 0xF7)
_SEQUENTIAL_FORMAT = 2

_Track = tuple[int, list[tuple[int, int]]]
"""A length in ticks, and the changes of tempo: at which tick, and to how many microseconds a quarter note."""


def _midi_us(clip: bytes) -> int:
    chunks = _midi_chunks(_Reader(clip, "the MIDI file"))
    header = next(chunks)[1] if clip.startswith(b"MThd") else b""
    if len(header) < 6:
        raise ClipError("not a MIDI file")
    file_format, track_count, division = struct.unpack_from(">HHH", header)
    if file_format > _SEQUENTIAL_FORMAT or not track_count:
        raise ClipError("the MIDI file has an unknown format or no track")
    bodies = (body for name, body in chunks if name == b"MTrk")
    tracks = [_midi_track(_Reader(next(bodies), "a MIDI track")) for _ in range(track_count)]
    if file_format != _SEQUENTIAL_FORMAT:
        tempos = sorted((tempo for _, some in tracks for tempo in some), key=lambda tempo: tempo[0])
        tracks = [(max(ticks for ticks, _ in tracks), tempos)]
    return sum(_track_us(track, division) for track in tracks)


def _midi_chunks(reader: _Reader) -> Iterator[tuple[bytes, bytes]]:
    """It never ends: asking for a chunk that is not there is an error."""
    while True:
        name, size = struct.unpack(">4sI", reader.take(8))
        yield name, reader.take(size)


def _midi_number(reader: _Reader) -> int:
    number = 0
    for _ in range(4):
        byte = reader.byte()
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number
    raise ClipError("a MIDI number has more than 4 bytes")


def _midi_track(reader: _Reader) -> _Track:
    ticks = running_status = 0
    tempos = []
    while reader:
        ticks += _midi_number(reader)
        first = reader.byte()
        if first == _META:
            kind = reader.byte()
            data = reader.take(_midi_number(reader))
            if kind == _END_OF_TRACK:
                break
            if kind == _SET_TEMPO and len(data) == 3:
                tempos.append((ticks, int.from_bytes(data)))
        elif first in _SYSTEM_EXCLUSIVE:
            reader.skip(_midi_number(reader))
        else:
            running_status = first if first >= 0x80 else running_status
            if not 0x80 <= running_status < 0xF0:
                raise ClipError("a MIDI event has a bad status")
            data_bytes = 1 if 0xC0 <= running_status < 0xE0 else 2
            reader.skip(data_bytes - (first < 0x80))
    return ticks, tempos


def _track_us(track: _Track, division: int) -> int:
    ticks, tempos = track
    is_timecode = division >= 0x8000
    if not (division & 0xFF if is_timecode else division):
        raise ClipError("the MIDI file has a division of 0")
    if is_timecode:
        frames = 0x100 - (division >> 8)
        frames_in_100_s = 2997 if frames == 29 else 100 * frames
        return ticks * 100 * _US_PER_SECOND // (frames_in_100_s * (division & 0xFF))
    total = since = 0
    quarter_us = _DEFAULT_QUARTER_US
    for tick, next_quarter_us in tempos:
        total += (tick - since) * quarter_us
        since, quarter_us = tick, next_quarter_us
    return (total + (ticks - since) * quarter_us) // division


class _Tone(IntEnum):
    """The constants of `ToneControl`, as unsigned bytes."""

    SILENCE = 0xFF
    VERSION = 0xFE
    TEMPO = 0xFD
    RESOLUTION = 0xFC
    BLOCK_START = 0xFB
    BLOCK_END = 0xFA
    PLAY_BLOCK = 0xF9
    SET_VOLUME = 0xF8
    REPEAT = 0xF7


# Blocks that play blocks multiply. Past this many units any tempo exceeds MAX_DURATION_US.
_MAX_UNITS = 1 << 40


def _tones_us(clip: bytes) -> int:
    reader = _Reader(clip, "the tone sequence")
    if not (reader.accept(_Tone.VERSION) and reader.accept(1)):
        raise ClipError("not a tone sequence of version 1")
    beats_a_minute = 4 * (_operand(reader, "tempo", 5) if reader.accept(_Tone.TEMPO) else 30)
    units_a_note = _operand(reader, "resolution", 1) if reader.accept(_Tone.RESOLUTION) else 64
    blocks: dict[int, int] = {}
    while reader.accept(_Tone.BLOCK_START):
        number = _operand(reader, "block number", 0)
        units = _event_units(reader, blocks)
        while not reader.accept(_Tone.BLOCK_END):
            units += _event_units(reader, blocks)
        if reader.byte() != number:
            raise ClipError(f"block {number} ends under another number")
        blocks[number] = min(units, _MAX_UNITS)
    units = _event_units(reader, blocks)
    while reader:
        units += _event_units(reader, blocks)
    return units * 4 * 60 * _US_PER_SECOND // (units_a_note * beats_a_minute)


def _operand(reader: _Reader, what: str, least: int, most: int = 127) -> int:
    value = reader.byte()
    if not least <= value <= most:
        raise ClipError(f"a {what} must be {least} to {most}")
    return value


def _event_units(reader: _Reader, blocks: dict[int, int]) -> int:
    if reader.accept(_Tone.PLAY_BLOCK):
        number = reader.byte()
        if number not in blocks:
            raise ClipError(f"block {number} is played before it is defined")
        return blocks[number]
    if reader.accept(_Tone.SET_VOLUME):
        _operand(reader, "volume", 0, 100)
        return 0
    times = _operand(reader, "repeat count", 2) if reader.accept(_Tone.REPEAT) else 1
    if not reader.accept(_Tone.SILENCE):
        _operand(reader, "note", 0)
    return times * _operand(reader, "duration", 1)
