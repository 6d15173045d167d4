"""The audio device: it takes clips and tones, and says how long a clip lasts."""

from typing import NoReturn

from wkheap_vm.midp import audio
from wkheap_vm.midp.natives.probes import note_contents
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_DECODER = "javax/microedition/media/Decoder"


def _clips(machine: Machine) -> dict[int, bytearray]:
    """A part of the machine: the clips that are being read. Several threads may each be reading one."""
    return {}


def _refuse(machine: Machine, cause: str) -> NoReturn:
    refuse = machine.loader.load(_DECODER).methods["refuse", "(Ljava/lang/String;)V"]
    machine.call(refuse, machine.objects.new_string(cause))
    raise AssertionError("Decoder.refuse always throws")


@native(_DECODER, "begin()I")
def begin(machine: Machine) -> int:
    clips = machine.part(_clips)
    number = max(clips, default=0) + 1
    clips[number] = bytearray()
    return number


@native(_DECODER, "feed(I[BI)V")
def feed(machine: Machine, number: int, array: int, count: int) -> None:
    clip = machine.part(_clips)[number]
    if len(clip) + count > audio.MAX_CLIP_BYTES:
        _refuse(machine, f"the clip exceeds {audio.MAX_CLIP_BYTES >> 20} MiB")
    clip += machine.objects.array_bytes(array, 0, count)


@native(_DECODER, "sniff(I)Ljava/lang/String;")
def sniff(machine: Machine, number: int) -> int:
    clip = bytes(machine.part(_clips)[number])
    try:
        return machine.literal(audio.sniff(clip))
    except audio.ClipError as error:
        note_contents(machine, clip)
        _refuse(machine, str(error))


@native(_DECODER, "measure(ILjava/lang/String;)J")
def measure(machine: Machine, number: int, content_type: int) -> int:
    clip = bytes(machine.part(_clips)[number])
    try:
        duration_us = audio.duration_us(clip, machine.objects.text(content_type))
    except audio.ClipError as error:
        note_contents(machine, clip)
        _refuse(machine, str(error))
    machine.report.observe("clip", clip)
    return duration_us


@native(_DECODER, "end(I)V")
def end(machine: Machine, number: int) -> None:
    del machine.part(_clips)[number]


@native("javax/microedition/media/Manager", "sound(III)V")
def sound(machine: Machine, note: int, duration_ms: int, volume: int) -> None:
    machine.report.observe("tone", f"{note} {duration_ms} {volume}".encode())
