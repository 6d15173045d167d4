"""Find what a program refers to and cannot have, by the loader's own rules and without running anything."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wkheap_vm.classfile.classpath import CLASS_LIBRARY, ClassPath, is_class_file, read_class_file
from wkheap_vm.classfile.descriptors import element_class
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.classfile.manifest import main_attributes
from wkheap_vm.classfile.model import (
    ACC_NATIVE,
    Body,
    CallSite,
    ClassFile,
    InvalidCode,
    MemberRef,
    Origin,
)
from wkheap_vm.classfile.reader import NotAClass
from wkheap_vm.classfile.uses import targets
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.packages import is_the_jdks, refused_service
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.runtime.bootstraps import link_call_site
from wkheap_vm.runtime.classes import LinkError, Method
from wkheap_vm.runtime.host import python_made_ready
from wkheap_vm.runtime.loader import MAX_HIERARCHY_DEPTH, Loader
from wkheap_vm.verifier import verify


@dataclass(frozen=True, order=True)
class Lack:
    class_name: str
    """With dots."""

    member: str
    descriptor: str
    """Both are empty if it is the class that is lacking."""

    error: str
    """The class in `java.lang` of the error that a run would meet."""

    text: str = field(compare=False)
    caller: str = field(compare=False)
    """The first use that was found."""

    @property
    def kind(self) -> str:
        return "class" if not self.descriptor else "method" if self.descriptor[0] == "(" else "field"


@dataclass(frozen=True)
class Linkage:
    classes_checked: int
    lacking: tuple[Lack, ...]
    notes: tuple[str, ...]
    jdk: str | None
    """The one that was found, if the program would look for one."""

    from_jdk: tuple[str, ...]
    """The packages that it has classes of for the program, and the members that it adds to the core."""


def check_linkage(class_path: Sequence[Path], start: str | None = None, is_midlet: bool = False) -> Linkage:
    """Check `start`, or else every class of the first entry, and all that those refer to."""
    main_class = start or _declared_main(class_path[0])
    with (
        python_made_ready(MAX_HIERARCHY_DEPTH),
        ClassPath([CLASS_LIBRARY, *class_path], None, main_class) as sources,
    ):
        walk = _Walk(sources, None if is_midlet else Supply())
        return walk.run([start.replace(".", "/")] if start else walk.own_classes(class_path[0]))


def _declared_main(entry: Path) -> str | None:
    """It decides how multi-release jars are read."""
    if is_class_file(entry) or entry.is_dir():
        return read_class_file(entry).name if is_class_file(entry) else None
    with Jar(entry) as jar:
        return main_attributes(jar.read_manifest()).get("main-class")


def _class_names(entry: Path) -> list[str]:
    if is_class_file(entry):
        return [read_class_file(entry).name]
    if entry.is_dir():
        files = [path.relative_to(entry).as_posix() for path in entry.rglob("*.class") if path.is_file()]
    else:
        with Jar(entry) as jar:
            files = list(jar.entries)
    # The VM never opens module descriptors or macOS's sidecar files, and a jar lists its versioned
    # classes under their plain names too.
    return sorted(
        name.removesuffix(".class")
        for name in files
        if name.endswith(".class")
        and not name.upper().startswith("META-INF/")
        and not name.rpartition("/")[2].startswith(("._", "module-info."))
    )


def _dotted(name: str) -> str:
    return name.replace("/", ".")


class _Walk:
    def __init__(self, sources: ClassPath, supply: Supply | None) -> None:
        self._supply = supply
        self._loader = Loader(sources, supply=supply)
        self._from_jdk: set[str] = set()
        self._present: dict[str, bool] = {}
        self._link_errors: dict[str, LinkError] = {}
        self._waiting: deque[ClassFile] = deque()
        self._lacking: dict[Lack, None] = {}
        self._notes: list[str] = []
        self._caught: dict[str, str] = {}

    def own_classes(self, entry: Path) -> list[str]:
        names = self._without_data(_class_names(entry))
        misplaced = [name for name in names if not self._is_present(name)]
        if not names:
            raise InputError(f"{entry}: holds no class file")
        if misplaced:
            example = f"{misplaced[0]}.class is not where its package says"
            if misplaced == names:
                raise InputError(f"{entry}: no class can be loaded from it: {example}")
            self._notes.append(
                f"{len(misplaced)} of the class files cannot be loaded, and went unchecked: {example}"
            )
        return [name for name in names if self._is_present(name)]

    def _without_data(self, names: list[str]) -> list[str]:
        """Obfuscators name resources `.class`. One that is used as a class is still refused, as in a run."""
        data: dict[str, NotAClass] = {}
        for name in names:
            try:
                self._is_present(name)
            except NotAClass as error:
                data[name] = error
        if data:
            first = min(data)
            if len(data) == len(names):
                raise data[first]
            self._notes.append(
                f"{len(data)} of the files named .class went unchecked, as data:"
                f" {first}.class does not start with CAFEBABE"
            )
        return [name for name in names if name not in data]

    def run(self, names: Sequence[str]) -> Linkage:
        for name in names:
            self._need_class(name, "the launcher")
        checked = 0
        while self._waiting:
            self._check_class(self._waiting.popleft())
            checked += 1
        listed = {lack.class_name for lack in self._lacking}
        self._notes += [
            f"{name} is not there, but is only caught, so nothing fails: {caller}"
            for name, caller in sorted(self._caught.items())
            if name not in listed
        ]
        supply, lacking = self._supply, tuple(sorted(self._lacking))
        may_be_there = any(map(self._may_be_in_jdk, lacking))
        if supply and may_be_there and supply.advice:
            self._notes.append(f"no JDK was found, and one may have some of these: {supply.advice}")
        jdk = supply.jdk.name if supply and (self._from_jdk or may_be_there) and supply.jdk else None
        return Linkage(checked, lacking, tuple(self._notes), jdk, tuple(sorted(self._from_jdk)))

    def _may_be_in_jdk(self, lack: Lack) -> bool:
        name = lack.class_name.replace(".", "/")
        inherits = (each.is_library and each.super_name for each in self._loader.hierarchy.superclasses(name))
        return is_the_jdks(name) or (lack.error.startswith("NoSuch") and any(inherits))

    def _is_present(self, name: str) -> bool:
        """A class of the program's own is also put down to be checked. The library wins over a copy of it."""
        if name not in self._present:
            file = self._loader.hierarchy.read(name)
            self._present[name] = file is not None and file.name == name
            if file and file.name == name and not file.is_library:
                self._waiting.append(file)
            elif file and file.origin in (Origin.BRIDGE, Origin.JDK):
                self._from_jdk.add(_dotted(file.package[0]))
        return self._present[name]

    def _link_error(self, name: str) -> LinkError | None:
        """Remembered, since the loader would read the files of a class that failed again at each use."""
        if name not in self._link_errors:
            try:
                self._loader.load(name)
            except LinkError as error:
                self._link_errors[name] = error
        return self._link_errors.get(name)

    def _report(self, what: str | MemberRef, error: str, caller: str, remark: str = "") -> None:
        owner, member, descriptor = (what, "", "") if isinstance(what, str) else what
        text = (_dotted(what) if isinstance(what, str) else str(what)) + (f" ({remark})" if remark else "")
        self._lacking.setdefault(Lack(_dotted(owner), member, descriptor, error, text, caller))

    def _need_class(self, name: str, caller: str) -> bool:
        if name.startswith("["):
            element = element_class(name)
            return element is None or self._need_class(element, caller)
        if not self._is_present(name):
            self._report(name, "NoClassDefFoundError", caller)
        return self._present[name]

    def _need_member(self, op: str, member: MemberRef, caller: str) -> None:
        if not self._need_class(member.owner, caller):
            self._report(member, "NoClassDefFoundError", caller)
            return
        if self._supply and (service := refused_service(member.owner)):
            self._report(member.owner, "NoClassDefFoundError", caller, f"wkheap has no {service}")
            return
        if self._link_error(member.owner):
            return  # The cause is reported where that class is checked.
        resolve = self._loader.resolve_method if member.descriptor[0] == "(" else self._loader.resolve_field
        is_static = op.endswith("static")
        try:
            found = resolve(member, is_static)
        except LinkError as error:
            exists = error.error_class == "IncompatibleClassChangeError"
            self._report(member, error.error_class, caller, f"it is {'not ' * is_static}static" * exists)
            return
        if isinstance(found, Method) and found.is_late and found.owner.file.origin is Origin.CORE:
            self._from_jdk.add(f"{found.owner}.{member.name}")
        elif (
            isinstance(found, Method)
            and found.info.flags & ACC_NATIVE
            and found.owner.file.origin is Origin.JDK
        ):
            self._report(member, "UnsatisfiedLinkError", caller, "native in the JDK")

    def _check_class(self, file: ClassFile) -> None:
        name = _dotted(file.name)
        for supertype in filter(None, (file.super_name, *file.interface_names)):
            self._need_class(supertype, f"{name}, as a supertype")
        error = self._link_error(file.name)
        if error and "(a supertype of " not in str(error) and "(wrong name: " not in str(error):
            self._report(file.name, error.error_class, name, f"cannot be linked: {_dotted(str(error))}")
        for method in file.methods:
            member = MemberRef(file.name, method.name, method.descriptor)
            if method.flags & ACC_NATIVE:
                self._report(member, "UnsatisfiedLinkError", name, "native")
            elif method.body:
                try:
                    self._check_body(file, member, method.body())
                    if not error:
                        self._check_access(verify(self._loader.hierarchy, file, method), name, member)
                except InvalidCode as fault:
                    self._report(member, "VerifyError", name, str(fault))

    def _check_access(self, verified: Body, caller: str, method: MemberRef) -> None:
        for instruction in verified.instructions:
            if instruction.op == "refused" and instruction.operand.error_class == "IllegalAccessError":
                self._report(method, "IllegalAccessError", caller, instruction.operand.message)

    def _check_body(self, file: ClassFile, method: MemberRef, body: Body) -> None:
        def place(number: int) -> str:
            line = body.source_lines[number]
            source = (file.source_file or "Unknown Source") + (f":{line}" if line >= 0 else "")
            return f"{_dotted(file.name)}.{method.name}({source})"

        for handler in body.handlers:
            if handler.class_name and not self._is_present(handler.class_name):
                self._caught.setdefault(_dotted(handler.class_name), place(handler.target))
        for number, instruction in enumerate(body.instructions):
            if isinstance(instruction.operand, CallSite):
                self._need_call_site(file, instruction.operand, place(number))
            for op, target in targets(instruction):
                if isinstance(target, str):
                    self._need_class(target, place(number))
                else:
                    self._need_member(op, target, place(number))

    def _need_call_site(self, file: ClassFile, site: CallSite, caller: str) -> None:
        host = self._loader.load("java/lang/Object" if self._link_error(file.name) else file.name)
        try:
            link_call_site(self._loader, host, site)
        except LinkError as error:
            if error.error_class == "BootstrapMethodError":  # Any other is for want of one of its targets.
                self._report(site.bootstrap, error.error_class, caller, "as a bootstrap method")
