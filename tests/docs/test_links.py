"""The manual's links, and the files that it names."""

import re

import pytest

import manual
from manual import PAGES, ROOT


def links(page):
    """Each link within the project, as a file and an anchor."""
    for target in re.findall(r"\]\(([^)\s]+)\)", re.sub("`.*?`", "", manual.prose(page))):
        if not target.startswith(("http://", "https://")):
            file, _, anchor = target.partition("#")
            yield ((ROOT / page).parent / file).resolve() if file else ROOT / page, anchor


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)$", manual.prose(path))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_somewhere(page):
    assert [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ] == []


@pytest.mark.parametrize("page", PAGES)
def test_each_path_in_the_checkout_exists(page):
    paths = re.findall(r"(?<![\w/.-])((?:hdl|sim|vm|tests|tools|docs)/[\w./-]*[\w/])", manual.prose(page))
    assert [path for path in paths if "NAME" not in path and not (ROOT / path).exists()] == []


def test_the_contents_list_every_page():
    listed = {path for path, _ in links("docs/README.md")}
    assert {ROOT / page for page in PAGES} - listed == {ROOT / "README.md", ROOT / "docs/README.md"}
