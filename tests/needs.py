"""Outside tools: a test skips without one on a user's machine, and fails without it in CI."""

import os

import pytest


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found
