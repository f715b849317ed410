import os

import pytest

from boardgames.lessons.live.fetching import Unavailable, fetch
from tests.browser.conftest import browser
from tests.browser.lab import PHONE, offline_page
from tests.site.sample import export_sample

__all__ = ["browser"]


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    try:
        fetch(print)
    except Unavailable as error:
        lacking(f"These tests need the runtime, which could not be fetched: {error}")
    return export_sample(tmp_path_factory.mktemp("sample"))


@pytest.fixture
def page(browser):
    """A phone with no network. `page.started` lists the workers that it has had."""
    page = offline_page(browser, PHONE, has_touch=True)
    page.emulate_media(reduced_motion="reduce")
    page.started, faults = [], []
    page.on("worker", lambda worker: page.started.append(worker))
    page.on("pageerror", lambda fault: faults.append(fault))
    yield page
    page.context.close()
    assert faults == page.refused == []
