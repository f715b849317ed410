import pytest

import boardgames


@pytest.fixture(autouse=True)
def english():
    boardgames.set_language("en")
    yield
    boardgames.set_language("en")
