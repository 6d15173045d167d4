"""Users' own codecs: a name that carries a class, and the ways to come by one."""

import os
import re
import sys
from functools import cached_property, reduce
from importlib import import_module
from importlib.machinery import PathFinder
from typing import Any

from wkheap_vm.codecs.origins import blame, reach
from wkheap_vm.errors import InputError, Terminated

GROUP = "wkheap.codecs"


class Own(str):
    """The name of a user's codec, which carries the class.

    So it goes wherever a bundled codec's name does, with no table that two classes of one name would share.
    Written to a file it is plain text, which leads to no code.
    """

    def __new__(cls, name: str, made: Any = None, parcel: bytes = b"") -> "Own":
        self = super().__new__(cls, name)
        vars(self).update({"_parcel": parcel} if parcel else {"made": made})
        return self

    @cached_property
    def made(self) -> Any:
        """The class. A worker unpacks it only now, so that a failure is that of one run."""
        from wkheap_vm.codecs.shipping import unpack

        return unpack(self, vars(self)["_parcel"])

    def __reduce__(self) -> tuple[object, ...]:
        from wkheap_vm.codecs.shipping import pack

        return Own, (str(self), None, vars(self).get("_parcel") or pack(self, self.made))

    def __deepcopy__(self, _: object) -> "Own":
        return self

    def __eq__(self, other: object) -> bool:
        is_alike = super().__eq__(other) is True
        return is_alike and (self is other or not isinstance(other, Own) or self.made is other.made)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


def is_code(given: object) -> bool:
    """Whether it is for `adopt`, which takes a class and names the mistake of giving an instance."""
    return isinstance(given, type) or hasattr(given, "decompress")


def only_a_name(text: str) -> InputError:
    return InputError(f"{text!r} is only a name: import the class, and give that")


def adopt(made: object, name: str = "") -> Own:
    if not isinstance(made, type):
        what = f"an instance of {type(made).__name__}"
        raise InputError(f"{name or 'it'} is {what}: give a class")
    # The name goes into plots, where `$` would start a formula and a first `_` would hide a label.
    name = re.sub(r"[^\w.:-]", "_", name or f"{made.__module__.strip('_')}:{made.__name__}")
    name = f"own{name}" if name.startswith("_") else name
    for method in ("compress", "decompress"):
        if not callable(getattr(made, method, None)):
            file = getattr(sys.modules.get(made.__module__), "__file__", made.__module__)
            raise InputError(f"{name}: class {made.__name__} in {file} has no method {method}")
    return Own(name, made)


def load(typed: str) -> Own:
    """`MODULE:CLASS`. The current folder is searched last, so that its `random.py` is not taken for ours."""
    module, _, path = (part.strip() for part in typed.partition(":"))
    module = module.removeprefix("./").removesuffix(".py")
    if not re.fullmatch(r"\w[\w.-]*:\w[\w.]*", name := f"{module}:{path}"):
        raise InputError(f"{typed!r} is not MODULE:CLASS: write fpc:FPC for the class FPC of ./fpc.py")
    top = module.partition(".")[0]
    reach(os.getcwd())
    if (near := PathFinder.find_spec(top, [os.getcwd()])) and near.origin:
        found = getattr(_imported(name, top), "__file__", None)
        if not (found and os.path.realpath(found) == os.path.realpath(near.origin)):
            raise InputError(f"{name}: rename {near.origin}, since Python has another module {top}")
    return _load(name, module, path)


def installed() -> list[Any]:
    """The entry points, of which none is imported yet."""
    from importlib import metadata  # It is slow to import, and reads every installed package's folder.

    return list(metadata.entry_points(group=GROUP))


def load_installed(name: str) -> Own:
    point, *rivals = {each.value: each for each in installed() if each.name == name}.values()
    if rivals:
        raise InputError(f"{name} is installed twice: name {point.value} or {rivals[0].value} instead")
    module, _, path = (part.strip() for part in point.value.partition("[")[0].partition(":"))
    return _load(name, module, path)


def _load(name: str, module: str, path: str) -> Own:
    holder = _imported(name, module)
    try:
        return adopt(reduce(getattr, filter(None, path.split(".")), holder), name)
    except AttributeError:
        where = getattr(holder, "__file__", None) or module
        raise InputError(f"{name}: {where} has no class {path}") from None


def _imported(name: str, module: str) -> Any:
    try:
        return import_module(module)
    except Terminated:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            cause = f"there is no module {error.name}, either installed or in the current folder"
        else:
            cause = f"importing {module} {blame(error)}"
        raise InputError(f"{name}: {cause}") from None
