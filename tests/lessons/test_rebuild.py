import json

import nbformat
import pytest

from boardgames import InputError
from boardgames.lessons.rebuild import rebuild


def notebook_of_format_4_0(folder, source):
    cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    content = {"nbformat": 4, "nbformat_minor": 0, "metadata": {}}
    path = folder / "ours.ipynb"
    path.write_text(json.dumps(content | {"cells": [cell | {"source": source}]}), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("source", "cause"), [("1 / 0", "ZeroDivisionError"), ("import os; os._exit(1)", "kernel stop")]
)
def test_a_notebook_that_fails_is_left_as_it_was(tmp_path, source, cause):
    path = notebook_of_format_4_0(tmp_path, source)
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        rebuild([path])
    assert path.read_bytes() == before


def test_an_old_notebook_with_other_widgets_stays_valid(tmp_path):
    source = "from ipywidgets import interact\ninteract(lambda x: print(x), x=3);"
    path = notebook_of_format_4_0(tmp_path, source)
    rebuild([path])
    rebuilt = json.loads(path.read_bytes())
    nbformat.validate(rebuilt)
    assert rebuilt["cells"][0]["execution_count"] == 1
    assert "id" not in rebuilt["cells"][0] and "widgets" not in rebuilt["metadata"]


@pytest.mark.parametrize("text", ["[]", "3", '{"nbformat": 4}', '{"nbformat": 4, "cells": 1}'])
def test_other_json_is_not_a_notebook(tmp_path, text):
    (tmp_path / "ours.ipynb").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match="not a notebook"):
        rebuild([tmp_path / "ours.ipynb"])
