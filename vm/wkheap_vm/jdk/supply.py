"""Supply a run with the classes beyond the core: the bridge's and then the JDK's, each when it is needed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.classfile.model import ClassFile, JdkMemberRef, Origin
from wkheap_vm.classfile.reader import read_class
from wkheap_vm.jdk import originals, patches
from wkheap_vm.jdk.image import image_of
from wkheap_vm.jdk.installation import Jdk, NoJdk, find_jdk
from wkheap_vm.jdk.packages import is_the_jdks, refused_service

BRIDGE = CLASS_LIBRARY.with_name("bridge.jar")

_OWN_PACKAGE = "wkheap/bridge/"
_REMEMBERED_CLASSES = 4096


class BeyondCore(Exception):
    """Linking would take something from a supply that is closed."""


@lru_cache(1)
def _bridge_entries() -> dict[str, bytes]:
    with Jar(BRIDGE) as jar:
        return {name: jar.read(name) or b"" for name in jar.entries}


@lru_cache(_REMEMBERED_CLASSES)
def _bridge_class(name: str) -> ClassFile | None:
    data = _bridge_entries().get(f"{name}.class")
    return replace(read_class(data, f"{BRIDGE}: {name}"), origin=Origin.BRIDGE) if data else None


@cache
def _computed_fields(package: str) -> dict[str, list[str]]:
    """They are hidden, so only the classes of their own package use them."""
    names = (
        name.removesuffix(".class")
        for name, data in _bridge_entries().items()
        if name.rpartition("/")[0] == package and patches.COMPUTED.encode() in data
    )
    found = filter(None, map(_bridge_class, names))
    return {each.name.removesuffix(patches.SUFFIX): patches.computed_fields(each) for each in found}


@lru_cache(_REMEMBERED_CLASSES)
def _jdk_class(jdk: Jdk, name: str) -> ClassFile | None:
    """A search or a sweep loads the same classes again and again."""
    data = image_of(jdk).read(f"{name}.class")
    if not data:
        return None
    file = replace(read_class(data, f"{jdk.modules}: {name}", JdkMemberRef), origin=Origin.JDK)
    computed = _computed_fields(name.rpartition("/")[0])
    return patches.with_computed_fields(file, computed) if computed else file


class Supply:
    """It looks for the JDK only when it is first asked for one of the JDK's names."""

    def __init__(self) -> None:
        self.is_used = False
        """Whether the run has linked to anything from here. The verifier's looks do not count."""

        self.is_consulted = False
        """Whether the run has asked about the JDK, so that another might give other answers."""

        self._is_closed = False

    @cached_property
    def _found(self) -> Jdk | NoJdk:
        return find_jdk()

    @property
    def jdk(self) -> Jdk | None:
        self.is_consulted = True
        return self._found if isinstance(self._found, Jdk) else None

    @property
    def used_jdk(self) -> str | None:
        return self.jdk.name if self.is_used and self.jdk else None

    @property
    def advice(self) -> str:
        """What to tell a user whose program needs more than the core, if there is no JDK."""
        self.is_consulted = True
        return self._found.advice if isinstance(self._found, NoJdk) else ""

    def advice_on(self, missing: object, release: int) -> str:
        """The same for a class or a member that a program of that Java release misses, JDK or not."""
        if self.jdk and self.jdk.release < release and not refused_service(str(missing)):
            return f"the program is compiled for Java {release}, and the JDK is only {self.jdk.release}"
        return self.advice

    @contextmanager
    def closed(self) -> Iterator[None]:
        """Find out whether something links within the core. `check_open` tells if it does not."""
        self._is_closed = True
        try:
            yield
        finally:
            self._is_closed = False

    def check_open(self) -> None:
        if self._is_closed:
            raise BeyondCore

    @staticmethod
    def may_have(name: str) -> bool:
        return is_the_jdks(name) or name.startswith(_OWN_PACKAGE)

    @staticmethod
    def is_in_bridge(name: str) -> bool:
        return f"{name}.class" in _bridge_entries()

    def find_class(self, name: str) -> ClassFile | None:
        """The verifier looks too, so this alone leaves `is_consulted` as it is."""
        was_consulted = self.is_consulted
        file = self._class(name)
        self.is_consulted = was_consulted
        return file

    def _class(self, name: str) -> ClassFile | None:
        if not self.may_have(name) or not self.jdk:
            return None
        if own := _bridge_class(name):
            wanted = originals.wants_originals(own) and self.original(name.removesuffix(patches.SUFFIX))
            return originals.with_originals(own, wanted) if wanted else own
        file, patch = self.original(name), self.patch(name)
        if file and (service := refused_service(name)):
            return patches.refused(file, service)
        return patches.patched(file, patch) if file and patch else file

    def original(self, name: str) -> ClassFile | None:
        """The JDK's class of a name, even if we have one too."""
        return _jdk_class(self.jdk, name) if is_the_jdks(name) and self.jdk else None

    def patch(self, name: str) -> ClassFile | None:
        return _bridge_class(name + patches.SUFFIX) if self.jdk else None

    def module_of(self, package: str) -> str | None:
        return image_of(self.jdk).module_of(package) if is_the_jdks(f"{package}/") and self.jdk else None

    def find_resource(self, name: str) -> bytes | None:
        data = image_of(self.jdk).read(name) if is_the_jdks(name) and self.jdk else None
        self.is_used |= data is not None
        return data
