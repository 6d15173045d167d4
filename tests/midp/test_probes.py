"""What a MIDlet asks the phone for: optional APIs, and resources in another letter case."""

import shutil

import pytest
from PIL import Image

import wkheap_sim
from midlets import open_midlet, play

GAPS = {
    "property=microedition.m3g.version": "the system property microedition.m3g.version",
    "property=com.nokia.mid.imei": "the system property com.nokia.mid.imei",
    "property=supports.recording": "the feature that the system property supports.recording announces",
    "open=SMS://+15550100": "the URL scheme sms",
    "open=file:///root1/": "the URL scheme file",
    "request=mailto:ann": "the URL scheme mailto",
    "permission=javax.microedition.pim.read": "the API of the permission javax.microedition.pim.read",
    "alarm=Curious": "push alarms",
    "locator=capture://video": "the URL scheme capture",
    "locator=device://midi": "the locator device://midi",
    "type=Audio/MPEG;x": "the media type audio/mpeg",
    "protocols=video/3gpp": "the media type video/3gpp",
    "types=rtsp": "the URL scheme rtsp",
    "clip=#!AMR": "the media type audio/amr",
    "control=javax.microedition.media.control.TempoControl": "the player control TempoControl",
    "picture=BM6": "the media type image/bmp",
    "encoding=UTF-32": "the encoding UTF-32",
}
NO_GAPS = """property=microedition.platform property=supports.mixing property=MIDlet-Version property=Case
    open=htp://x request=tel:1 permission=javax.microedition.io.Connector.http type=audio/midi type=nonsense
    types=http clip=junk control=VolumeControl control=VideoControl picture=junk encoding=GBK encoding=none"""


def test_each_probe_is_a_gap(tmp_path):
    result = play(tmp_path, "Curious", case=" ".join(GAPS)).result
    assert (result.status, result.outcome.lacking) == ("ok", tuple(GAPS.values()))


def test_what_this_phone_has_or_none_had_is_no_gap(tmp_path):
    result = play(tmp_path, "Curious", case=" ".join(NO_GAPS.split())).result
    assert (result.status, result.outcome.lacking) == ("ok", ())


@pytest.mark.parametrize("packed", [False, True])
def test_a_resource_in_another_letter_case_is_found_if_it_is_unique(tmp_path, packed):
    folder, more = tmp_path / "resources", tmp_path / "more"
    for root, files in (
        (folder, {"Maps/één.dat": "1", "twin": "t", "TWIN": "T", "far": "f"}),
        (more, {"FAR": "F"}),
    ):
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
    Image.new("RGB", (3, 1)).save(folder / "Maps/Icon.PNG")
    if packed:
        folder = shutil.make_archive(folder, "zip", folder)
    answers = {"resource=/MAPS/ÉÉN.dat": "1", "image=/maps/./icon.png": "3", "resource=/MAPS": "refused"}
    answers |= {
        "resource=TWIN": "T",
        "resource=Twin": "refused",
        "resource=FAR": "F",
        "resource=Far": "refused",
    }
    played = play(tmp_path, "Curious", case=" ".join(answers), class_path=[folder, more])
    assert played.lines == list(answers.values())


def test_a_resumed_sweep_notices_a_new_spelling_in_a_folder(tmp_path):
    (folder := tmp_path / "resources").mkdir()
    app = open_midlet(tmp_path, "Curious", case="resource=/level", class_path=[folder])
    digests = []
    for name in ("other", "LEVEL", "Level"):
        (folder / name).write_text(name)
        swept = wkheap_sim.sweep(app, "48K", axes={"memory": "flat"}, out=tmp_path / "out", jobs=1)
        digests.append(swept.points[0].result.output_sha256)
    assert digests[0] == digests[2] != digests[1]
