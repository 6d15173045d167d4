"""The Python function of each method, made on first call, and the tables of virtual calls."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

from wkheap_vm.runtime.classes import Function, JavaClass, LinkError, Method
from wkheap_vm.runtime.loader import Loader

_T = TypeVar("_T")


class ByClassWord(dict[int, _T]):
    """An answer for each class, worked out the first time that its class word is looked up."""

    def __init__(self, loader: Loader, answer: Callable[[JavaClass], _T]) -> None:
        self._class_at = loader.class_at
        self._answer = answer

    def __missing__(self, word: int) -> _T:
        answer = self[word] = self._answer(self._class_at(word))
        return answer


class CodeCache:
    def __init__(
        self, loader: Loader, make: Callable[[Method], Function], fail: Callable[[LinkError], NoReturn]
    ) -> None:
        self.functions: dict[Method, Function] = {}
        self._loader, self._make, self._fail = loader, make, fail
        self._dispatch_tables: dict[Method, ByClassWord[Function]] = {}

    def dispatch_table(self, resolved: Method) -> ByClassWord[Function]:
        def select(receiver: JavaClass) -> Function:
            try:
                return self.function(self._loader.select_method(receiver, resolved))
            except LinkError as error:
                self._fail(error)

        if resolved not in self._dispatch_tables:
            self._dispatch_tables[resolved] = ByClassWord(self._loader, select)
        return self._dispatch_tables[resolved]

    def function(self, method: Method) -> Function:
        """Touches the heap only to throw, so references that the caller is about to pass stay good."""
        if method not in self.functions:
            try:
                self.functions[method] = self._make(method)
            except LinkError as error:
                self._fail(error)
        return self.functions[method]
