"""The natives of reflection. A reflected object holds only a number, and the metadata stays outside the heap.

Every use of a member is checked here, for its caller's rights and for the types of its values, so that no
Java code has to be trusted with either.
"""

from wkheap_vm.natives.reflection import (  # noqa: F401
    annotations,
    calls,
    describing,
    fields,
    finding,
    nesting,
    proxies,
    serial,
)
