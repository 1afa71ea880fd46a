import os

import pytest

from tests.browser.phone import CHROMIUM


@pytest.fixture(autouse=True)
def chromium():
    """CI sets NEED_BROWSER, so that these tests cannot go unrun there without a word."""
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("NEED_BROWSER") else pytest.skip)("there is no Chromium on PATH")
