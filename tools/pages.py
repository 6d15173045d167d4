"""The generated blocks of the manual's pages, and the Markdown tables in them.

A block stands between `<!-- generated: NAME -->` and `<!-- end -->`. The rest of a page is written by hand.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

_BLOCK = re.compile(r"(?s)<!-- generated: ([\w-]+) -->\n(.*?)<!-- end -->")


def blocks_in(page: str) -> dict[str, str]:
    return dict(_BLOCK.findall(page))


def with_blocks(page: str, blocks: Mapping[str, str]) -> str:
    return _BLOCK.sub(lambda old: f"<!-- generated: {old[1]} -->\n{blocks[old[1]]}<!-- end -->", page)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]], numbers: int = 0) -> str:
    """The last `numbers` columns are aligned to the right."""
    lines = ("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (heads, *rows))
    return "\n".join([next(lines), "|---" * (len(heads) - numbers) + "|--:" * numbers + "|", *lines])
