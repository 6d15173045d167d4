"""How a command declares its options. The parser keeps them, for suggestions and for `make docs`."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from wkheap_vm.errors import InputError
from wkheap_vm.support.spelling import closest_name


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, formatter_class=formatter, allow_abbrev=False)
        self.declared: list[argparse.Action] = []

    def operand(self, dest: str, metavar: str, text: str, **how: Any) -> None:
        self.declared.append(self.add_argument(dest, metavar=metavar, help=text, **how))

    def option(self, spelling: str, text: str, **how: Any) -> None:
        """`spelling` is the names and then the value, as in `--jobs -j N`."""
        *names, metavar = spelling.split()
        self.declared.append(self.add_argument(*names, metavar=metavar, help=text, **how))

    def repeated(self, spelling: str, text: str, **how: Any) -> None:
        """An option whose values add up to a list."""
        self.option(spelling, text, action="append", default=[], **how)

    def flag(self, names: str, text: str) -> None:
        self.declared.append(self.add_argument(*names.split(), action="store_true", help=text))

    @property
    def option_names(self) -> list[str]:
        return [name for action in self.declared for name in action.option_strings]

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")

    def refuse_unknown_options(self, words: Sequence[str]) -> None:
        """Name a mistyped option before its value is mistaken for something else."""
        known = ["-h", *self.option_names, "--help"]
        for option in (word.partition("=")[0] for word in words if re.match(r"--?[a-zA-Z]", word)):
            if re.sub(r"^(-\w)\d+$", r"\1", option) not in known:  # `-j4` is `-j 4`.
                if "--cflags" in known and re.match(r"-[DIOUWfl]|-std$", option):
                    self.error(f"unknown option {option}: the compiler's options go in --cflags")
                closest = closest_name(option, known)
                self.error(f"unknown option {option}" + (f": did you mean {closest}?" if closest else ""))
