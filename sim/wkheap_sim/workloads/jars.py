"""The jars in this folder. tools/build_jars.py builds them."""

from pathlib import Path


def jar_of(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.jar")


API_JAR = jar_of("deobjectify-api")


def vector_library() -> Path:
    """The jar with `wkheap.vectors.VectorMachine`, to compile against and to put on the class path."""
    return jar_of("vectors")
