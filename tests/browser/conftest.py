import os

import pytest

from tests.browser.bare import Bare
from tests.browser.lab import chromium, find_chromium, serve


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        reason = "The browser tests need Chromium or Chrome on the PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with serve(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(server):
    yield server
    server.close_pages()


@pytest.fixture(scope="package")
def bare_page(browser, tmp_path_factory):
    return Bare(browser, tmp_path_factory.mktemp("bare"))


@pytest.fixture
def bare(bare_page):
    yield bare_page
    faults, bare_page.faults = bare_page.faults, []
    bare_page.page.goto("about:blank")
    assert faults == bare_page.page.refused == []
