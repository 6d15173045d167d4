"""Tell when a MIDlet has asked for something that phones had and this one lacks.

The API answers such a question with null or an exception, and the MIDlet then takes another path. What
no phone had either, such as a misspelt scheme, is no gap.
"""

from collections.abc import Collection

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


def of_property(key: str, suite_attributes: Collection[str]) -> str | None:
    if key.startswith("supports."):
        return f"the feature that the system property {key} announces"
    is_gap = key not in suite_attributes and not key.lower().startswith(_NO_PHONES_PROPERTIES)
    return f"the system property {key}" if is_gap else None


def of_url(url: str) -> str | None:
    scheme = url.partition(":")[0].lower()
    if scheme == "device":  # The tone device is there.
        return f"the locator {url}"
    return f"the URL scheme {scheme}" if scheme in _SCHEMES else None


def of_permission(name: str) -> str | None:
    return f"the API of the permission {name}" if name.startswith(("javax.", "com.")) else None


def of_control(name: str) -> str | None:
    """A name in another package is of JSR 234 or of a maker."""
    name = name.removeprefix(_CONTROL_PACKAGE)
    return f"the player control {name}" if name in _SOUND_CONTROLS or "." in name else None


def of_media_type(content_type: str) -> str | None:
    content_type = content_type.partition(";")[0].strip().lower()
    return f"the media type {content_type}" if content_type.startswith(_MEDIA_KINDS) else None


def of_contents(file: bytes) -> str | None:
    """For a sound or an image that could not be read."""
    types = (name for offset, starts, name in _SIGNATURES if file.startswith(starts, offset))
    return next((f"the media type {name}" for name in types), None)
