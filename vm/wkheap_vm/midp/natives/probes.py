"""Tell when a MIDlet has asked for something that phones had and this one lacks.

The API answers such a question with null or an exception, and the MIDlet then takes another path. What
no phone had either, such as a misspelt scheme, is no gap.
"""

from wkheap_vm.midp.phone import Phone
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_PROBES = "wkheap/Probes"
_NO_PHONES_PROPERTIES = ("midlet-", "java.", "user.", "os.")
"""Any other key is taken for some maker's own, since a MIDlet cannot set properties."""

_SCHEMES = frozenset(
    """socket serversocket ssl datagram multicast comm file resource sms mms cbs btspp btl2cap btgoep irdaobex
    tcpobex sip sips apdu jcrmi sensor ndef nfc capture rtsp rtp mailto wtai""".split()  # noqa: SIM905
)
_CONTROL_PACKAGE = "javax.microedition.media.control."
_SOUND_CONTROLS = frozenset(
    f"{name}Control" for name in ("MIDI", "MetaData", "Pitch", "Rate", "Record", "StopTime", "Tempo")
)
_MEDIA_KINDS = ("audio/", "video/", "image/", "application/")
_SIGNATURES = (
    (0, (b"ID3", b"\xff\xfb", b"\xff\xfa", b"\xff\xf3", b"\xff\xf2", b"\xff\xe3"), "audio/mpeg"),
    (0, (b"\xff\xf1", b"\xff\xf9"), "audio/aac"),
    (0, (b"#!AMR",), "audio/amr"),
    (0, (b"MMMD",), "application/vnd.smaf"),
    (0, (b"XMF_",), "audio/mobile-xmf"),
    (0, (b"BEGIN:IMELODY",), "audio/imelody"),
    (0, (b".snd",), "audio/basic"),
    (0, (b"BM",), "image/bmp"),
    (4, (b"ftyp",), "video/3gpp or video/mp4"),
)


@native(_PROBES, "property(Ljava/lang/String;)V")
def probe_property(machine: Machine, string: int) -> None:
    if not machine.platform.is_midlet:
        return
    key = machine.objects.text(string)
    if key.startswith("supports."):
        machine.gaps.note(f"the feature that the system property {key} announces")
    elif key not in machine.part(Phone).properties and not key.lower().startswith(_NO_PHONES_PROPERTIES):
        machine.gaps.note(f"the system property {key}")


@native(_PROBES, "control(Ljava/lang/String;)V")
def probe_control(machine: Machine, string: int) -> None:
    """A name in another package is of JSR 234 or of a maker."""
    name = machine.objects.text(string).removeprefix(_CONTROL_PACKAGE)
    if name in _SOUND_CONTROLS or "." in name:
        machine.gaps.note(f"the player control {name}")


@native(_PROBES, "mediaType(Ljava/lang/String;)V")
def probe_media_type(machine: Machine, string: int) -> None:
    content_type = machine.objects.text(string).partition(";")[0].strip().lower()
    if content_type.startswith(_MEDIA_KINDS):
        machine.gaps.note(f"the media type {content_type}")


@native(_PROBES, "url(Ljava/lang/String;)V")
def probe_url(machine: Machine, string: int) -> None:
    note_url(machine, machine.objects.text(string))


def note_url(machine: Machine, url: str) -> None:
    scheme = url.partition(":")[0].lower()
    if scheme == "device":  # The tone device is there.
        machine.gaps.note(f"the locator {url}")
    elif scheme in _SCHEMES:
        machine.gaps.note(f"the URL scheme {scheme}")


def note_contents(machine: Machine, file: bytes) -> None:
    """For a sound or an image that could not be read."""
    types = (name for offset, starts, name in _SIGNATURES if file.startswith(starts, offset))
    if content_type := next(types, None):
        machine.gaps.note(f"the media type {content_type}")
