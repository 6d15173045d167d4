"""Build and run the MIDlets of midp/screens."""

import dataclasses
import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import wkheap_sim
from oracle import compile_java
from wkheap_vm import Config
from wkheap_vm.classfile.classpath import CLASS_LIBRARY

FLAT = Config(memory="flat", heap_bytes=48 * 1024)
COMPRESSED = dataclasses.replace(FLAT, memory="compressed")
MOVING = dataclasses.replace(FLAT, collect_every_allocation=True)


class Played(NamedTuple):
    result: wkheap_sim.RunResult
    lines: list[str]
    screenshot: Path

    @property
    def screen(self):
        with Image.open(self.screenshot) as image:
            return image.convert("RGB")


def classes():
    return compile_java(Path(__file__).parent / "midp/screens", class_path=[CLASS_LIBRARY])


def open_midlet(folder, name, steps="", case=None, **options):
    """`steps` is the inside of a scenario's list, or None for the explorer."""
    if steps is not None:
        options["scenario"] = folder / "scenario.toml"
        options["scenario"].write_text(f"steps = [{steps}]", encoding="utf-8")
    app = wkheap_sim.open_app(classes(), midlet=name, **options)
    program = dataclasses.replace(app.program, properties={"Case": case} if case else {})
    return dataclasses.replace(app, program=program)


def play(folder, name, steps="", case=None, config=FLAT, **options):
    stdout, screenshot = io.BytesIO(), folder / "screen.png"
    app = open_midlet(folder, name, steps, case, **options)
    result = wkheap_sim.run(app, config, stdout=stdout, screenshot=screenshot)
    return Played(result, stdout.getvalue().decode().splitlines(), screenshot)
