"""Our own parsers, each as sound samples and a function that takes any bytes.

A target may end in `InputError`. Any other exception is a fault. tools/fuzz.py drives these under
atheris, and test_parsers.py with seeded damage. Each is a generator function, which is given a
scratch folder, yields its samples and its function, and then cleans up.
"""

import contextlib
import gzip
import io
import itertools
import struct
import zipfile
import zlib
from pathlib import Path

import greenlet

import wkheap_sim
import wkheap_vm
from hprof_writer import Array, Class, Instance, Writer
from oracle import compile_java
from programs import suite
from programs.assembler import assemble
from raw_code import raw_methods
from remote import peers
from wkheap_sim import heaps
from wkheap_sim.support import settings
from wkheap_vm import codecs
from wkheap_vm.classfile import attributes
from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath
from wkheap_vm.classfile.model import CallSite, InvalidCode
from wkheap_vm.classfile.pool import Malformed
from wkheap_vm.classfile.reader import read_class
from wkheap_vm.errors import InputError
from wkheap_vm.midp import audio
from wkheap_vm.midp.scenario import read_scenario
from wkheap_vm.runtime.bootstraps import link_call_site
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.loader import Loader
from wkheap_vm.verifier import verify

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
TARGETS = {}


def target(function):
    TARGETS[function.__name__.rstrip("_")] = contextlib.contextmanager(function)
    return function


def on_file(path, read):
    def attempt(data):
        path.write_bytes(data)
        read(path)

    return attempt


def sample_classes():
    return compile_java(HERE / "Sample.java", release=17)


@target
def class_(folder):
    """Read a class, verify its methods, and those that the VM writes for its call sites."""
    samples = [path.read_bytes() for path in sorted(sample_classes().glob("Sample*.class"))]
    samples += assemble(suite.ASSEMBLY["Subroutines"].read_text()).values()

    def attempt(data):
        file = read_class(data, "sample")
        for method in filter(lambda each: each.body, file.methods):
            with contextlib.suppress(InvalidCode, LinkError):
                for step in verify(loader.hierarchy, file, method).instructions:
                    if isinstance(step.operand, CallSite):
                        for made in link_call_site(loader, host, step.operand).owner.file.methods:
                            made.body()

    with ClassPath([CLASS_LIBRARY, sample_classes()]) as class_path:
        loader = Loader(class_path)
        host = loader.load("Sample")
        yield samples, attempt


@target
def attributes_(folder):
    """Parse what only reflection reads, with every parser at every place."""
    classes = compile_java(HERE / "Marked.java", release=17, flags=["-parameters"])
    parsers = [each for each in vars(attributes).values() if hasattr(each, "__wrapped__")]

    def attempt(data):
        file = read_class(data, "sample")
        for part, parse in itertools.product((file, *file.fields, *file.methods), parsers):
            with contextlib.suppress(Malformed):
                parse(part.attributes)

    assert attributes.annotations in parsers
    yield [path.read_bytes() for path in sorted(classes.glob("*.class"))], attempt


@target
def program(folder):
    """Run a class, checking the heap at each collection. Its code is what the input replaces."""
    sound = (sample_classes() / "Sample.class").read_bytes()
    codes = [code for code, _ in raw_methods(sound)]
    config = wkheap_vm.Config(memory="flat", verify_heap=True, max_cycles=300_000, max_stack_frames=40)

    def attempt(data):
        mutant, stream = sound, io.BytesIO(data)
        for code in codes:
            mutant = mutant.replace(code, stream.read(len(code)).ljust(len(code), b"\0"), 1)
        (path := folder / "Sample.class").write_bytes(mutant)
        wkheap_vm.execute(wkheap_vm.open_program(path, class_path=[sample_classes()]), config)

    yield [b"".join(codes)], attempt


def small_jar(method):
    manifest = "Main-Class: A\r\nMulti-Release: true\r\nClass-Path: b.jar lib/\r\n\r\nName: A\r\n"
    main = assemble(".class 49 public A ; .method public static main ([Ljava/lang/String;)V ; return")["A"]
    entries = {"META-INF/MANIFEST.MF": manifest, "A.class": main, "META-INF/versions/9/A.class": main}
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in entries.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


@target
def jar(folder):
    samples = [small_jar(zipfile.ZIP_STORED), small_jar(zipfile.ZIP_DEFLATED)]
    yield samples, on_file(folder / "app.jar", wkheap_vm.open_program)


@target
def jad(folder):
    """A manifest goes through the same parser."""
    classes = assemble(".class 49 public a/B ; .super javax/microedition/midlet/MIDlet")
    with zipfile.ZipFile(folder / "app.jar", "w") as archive:
        archive.writestr("a/B.class", classes["a/B"])
    text = (
        "MIDlet-1: B, /b.png, a.B\nMIDlet-Jar-URL: http://x/app.jar?y\nClass-Path: c%20d\n .jar\nKey: \xe9\n"
    )
    yield [text.encode(), text.encode("utf-16")], on_file(folder / "app.jad", wkheap_vm.open_program)


@target
def scenario(folder):
    (folder / "body.txt").write_text("body")
    yield [(HERE / "scenario.toml").read_bytes()], on_file(folder / "scenario.toml", read_scenario)


@target
def config(folder):
    """The same file may be a sweep's, with lists for values."""

    def read(path):
        with contextlib.suppress(InputError):
            settings.read_axes(path)
        wkheap_sim.Config(**settings.read_settings(path))

    samples = [
        b'version = 1\nheap = "48K"\npage_bytes = 0x100\ncache_pages = "auto"\nmax_cycles = 1e9\n',
        b'codec = "wk"\nmemory = "flat"\nverify_heap = true\nalb_ways = 4\nbank = "1.5 kb"\n',
        b'heap = ["32K", 65536]\ncodec = ["wk", "wkdm"]\nalb_entries = "4,8"\n',
    ]
    yield samples, on_file(folder / "config.toml", read)


@target
def dump(folder):
    """Dumps and images, which are told apart by their content."""
    base = Class(32, "Base", None, "IB")
    node, nodes, shorts = Class(8, "Node", base, "LJ"), Class(16, "[LNode;"), Class(24, "[S")
    objects = [
        Instance(0x100, node, (0x400, -1, 2, 3)),
        Array(0x200, "S", (1, -2)),
        Array(0x400, nodes, (0x100, 0)),
    ]
    samples = [Writer(size).file([base, node, nodes, shorts, *objects]) for size in (4, 8)]
    (folder / "sound").write_bytes(samples[0])
    samples += [gzip.compress(samples[0], mtime=0), heaps.open_heap(folder / "sound").words.tobytes()]
    yield (
        samples,
        on_file(folder / "heap", lambda path: heaps.open_heap(path, partial=path.stat().st_size % 2 == 1)),
    )


@target
def block(folder):
    """The first byte picks the codec. What decodes must be a page, and must survive a round trip."""
    coders = [codecs.get(name, 256) for name in codecs.NAMES]

    def page_for(coder):
        words = [(0, 0x2000_0040 + 4 * n, n, 0x610062, -n * 0x1234567 >> 4)[n % 5] for n in range(64)]
        return struct.pack("<64i", *words).ljust(coder.page_bytes, b"\0")

    def attempt(data):
        coder = coders[sum(data[:1]) % len(coders)]
        page = coder.decompress(data[1:])
        assert len(page) == coder.page_bytes
        assert coder.decompress(coder.compress(page)) == page

    yield [bytes([number]) + each.compress(page_for(each)) for number, each in enumerate(coders)], attempt


@target
def pack(folder):
    """One program takes pack after pack, and verifies its heap after each."""
    caller = greenlet.getcurrent()

    class Air(io.RawIOBase):
        waiting = io.BytesIO()

        def read(self, limit):
            nonlocal thread
            if not (data := self.waiting.read(limit)):
                thread = greenlet.getcurrent()
                self.waiting = io.BytesIO(caller.switch())
                data = self.waiting.read(limit)
            return data

    def attempt(data):
        header = data[:36] + struct.pack("<I", zlib.crc32(data[:36]))  # Or little would get past it.
        data = (header + data[40:])[:4000]
        thread.switch(struct.pack(">H", len(data)) + data)
        assert not machine.dead, errors.getvalue()

    classes = compile_java(HERE / "Listener.java", class_path=[CLASS_LIBRARY])
    listener = wkheap_vm.open_program(classes, main_class="Listener", class_path=[peers.classes()])
    # Pages that are stored as they are let damage through to the checker of objects.
    sound = peers.ring(4)
    words = peers.Pack.parse(sound).words
    image = struct.pack(f"<{len(words)}i", *words) + bytes(-4 * len(words) % 512)
    pages = (struct.pack("<H", 512) + image[start : start + 512] for start in range(0, len(image), 512))
    raw = sound[: 40 + struct.unpack_from("<H", sound, 34)[0]] + b"".join(pages)

    errors, thread = io.BytesIO(), None
    machine = greenlet.greenlet(
        lambda: wkheap_vm.execute(listener, peers.config(), stdin=Air(), stderr=errors)
    )
    machine.switch()
    try:
        yield [sound, raw], attempt
    finally:
        if not machine.dead:
            thread.switch(b"")


@target
def clip(folder):
    def attempt(data):
        for content_type in (audio.WAV, audio.MIDI, audio.TONES):
            with contextlib.suppress(audio.ClipError):
                assert 0 <= audio.duration_us(data, content_type) <= audio.MAX_DURATION_US

    paths = (ROOT / "sim/midlets/audio" / name for name in ("band.mid", "knock.wav", "ring.jts"))
    yield [path.read_bytes()[:4000] for path in paths], attempt
