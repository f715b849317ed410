"""A teacher's cells on a page: as JupyterLab shows them, or with a word about what is not."""

import base64
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell

from boardgames import InputError
from boardgames.lessons.cells import cells_html
from boardgames.lessons.execution import prepare, read_notebook, run_notebook
from boardgames.lessons.shelves import this_notebook
from tests.lessons.test_own_lessons import showing, write

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PNG = base64.b64encode(b"\x89PNG").decode()
PLOTLY = {"application/vnd.plotly.v1+json": {}}
NEEDS_PLOTLY = {"text/html": '<div id="p"></div><script>require(["plotly"], draw)</script>'}


def shown(path):
    notebook = read_notebook(path)
    prepare(notebook, path)
    return BeautifulSoup(cells_html(notebook, path), "html.parser")


@pytest.fixture
def page(tmp_path):
    return lambda *cells: shown(write(tmp_path / "mine.ipynb", *cells))


def printing(code, text, name="stdout", **metadata):
    outputs = [new_output("stream", name=name, text=text)]
    return new_code_cell(code, outputs=outputs, execution_count=1, metadata=metadata)


@pytest.mark.parametrize("spell", [str, str.title, lambda tag: tag.replace("-", "_")])
def test_nothing_marked_for_removal_is_in_the_pages_source(page, spell):
    def tagged(tag):
        return {"tags": [spell(tag)]}

    failing = new_code_cell("SECRET / 0", execution_count=1, metadata=tagged("remove-input"))
    failing.outputs = [new_output("error", ename="Oops", evalue="", traceback=["SECRET / 0"])]
    html = page(
        new_markdown_cell("# SECRET", metadata=tagged("remove-cell")),
        new_markdown_cell("SECRET", metadata=tagged("remove-input")),
        printing("def f():\n    warn(SECRET)", "SECRET", **tagged("remove-cell")),
        printing("SECRET", "one", **tagged("remove-input")),
        printing("two", "SECRET", **tagged("remove-output")),
        printing("three", "SECRET", "stderr", **tagged("remove-stderr")),
        printing("SECRET", "four\n  warn(SECRET)\n", "stderr", jupyter={"source_hidden": True}),
        "five <!-- SECRET -->",
        failing,
    )
    assert "SECRET" not in str(html)
    assert html.get_text(" ").split() == ["one", "two", "three", "four", "five", "Oops"]


def test_what_is_collapsed_stays_folded(page):
    html = page(
        printing("open", "a", jupyter={"outputs_hidden": True}),
        printing("open", "b", collapsed=True),
        printing("c", "open", tags=["hide-input"]),
        new_markdown_cell("d", metadata={"jupyter": {"source_hidden": True}}),
        new_markdown_cell("## open", metadata={"jp-MarkdownHeadingCollapsed": True}),
        "### e",
        printing("# f", "g"),
        "## open",
        new_raw_cell("open <b>"),
    )
    folds = [
        fold.extract().get_text(" ").split()[1:] for fold in html.select("details:not([open])")
    ]
    assert folds == [["a"], ["b"], ["c"], ["d"], ["e", "¶", "#", "f", "g"]]
    assert html.text.count("open") == 6 and "<b>" in html.text


def test_a_picture_has_its_size_and_an_attachment_any_name(page):
    retina = showing({"image/png": PNG})
    retina.outputs[0].metadata = {"image/png": {"width": 300, "height": 200}}
    pasted = [
        new_markdown_cell("![](attachment:a%201.png)", attachments={name: {"image/png": PNG}})
        for name in ("a 1.png", "a%201.png")
    ]
    images = page(retina, *pasted, showing(NEEDS_PLOTLY | {"image/png": PNG})).select("img")
    assert [image["src"] for image in images] == [f"data:image/png;base64,{PNG}"] * 4
    assert (images[0]["width"], images[0]["height"]) == ("300", "200")


def test_sound_and_film_beside_the_notebook_are_embedded(page, tmp_path):
    (tmp_path / "a.mp4").write_bytes(b"film")
    (tmp_path / "a.mp3").write_bytes(b"sound")
    html = page('<video src="a.mp4"></video><audio><source src="a.mp3"></audio>')
    assert html.video["src"] == "data:video/mp4;base64,ZmlsbQ=="
    assert html.source["src"] == "data:audio/mpeg;base64,c291bmQ="


@pytest.mark.parametrize(
    "cell",
    [
        showing(PLOTLY),
        showing(PLOTLY | NEEDS_PLOTLY),
        showing({"application/javascript": "draw()", "text/plain": "<Javascript object>"}),
        showing({"application/pdf": PNG}),
        showing({"text/html": "<iframe srcdoc='<script src=https://example.org/m.js>'></iframe>"}),
        '<video src="https://example.org/a.mp4"></video>',
        '<audio><source src="none.mp3"><source src="none.ogg"></audio>',
        "![](attachment:none.png)",
    ],
)
def test_what_cannot_work_is_named_to_reader_and_author(page, cell):
    with pytest.warns(UserWarning, match=r"mine\.ipynb: \[Left out"):
        html = page(cell)
    assert html.text.count("[Left out") == 1 and not html.select("script, video, audio, iframe, #p")


def test_maths_is_set_in_tables_and_with_macros_from_earlier_cells(page):
    html = page(
        r"$\newcommand{\EV}[1]{E[{#1}]} \renewcommand\p{q}$",
        "| A | B |\n|---|---|\n| $|x|$ | $P(A|B)$ |\n| $5 | $6 |\n\n`$a|b$`",
        r"$\EV{X}\p$ and $\boxed{7}$",
        "\\begin{equation}\n[p](n) = 1 \\label{one}\n\\end{equation}",
    )
    assert [cell.text for cell in html.select("td")] == ["|x|", "P(A|B)", "$5", "$6"]
    assert [each.text for each in html.select("math")[3:]] == ["E[X]q", "7", "[p](n)=1"]
    assert html.select_one("math [style*=border]").text == "7" and html.code.text == "$a|b$"


@pytest.mark.parametrize("typed", [r"$\nonesuch{x}$", r"$\cancel{x}$", "```mermaid\ngraph x\n```"])
def test_what_only_lab_can_draw_shows_as_typed_with_a_warning(page, typed):
    with pytest.warns(UserWarning, match="as it was typed"):
        assert page(typed).select_one("code, pre").text.strip() in typed


def test_a_notebook_may_lack_what_lab_does_not_need(tmp_path):
    result = {"output_type": "execute_result", "data": {"text/plain": "2"}}
    cells = [{"cell_type": "code", "source": "1 + 1", "outputs": [result], "id": "x"}] * 2
    content = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": {}}, "cells": cells}
    (path := tmp_path / "mine.ipynb").write_text(json.dumps(content), encoding="utf-8")
    assert [output.text for output in shown(path).select(".output")] == ["2", "2"]
    cells[0]["source"] = 5
    path.write_text(json.dumps(content), encoding="utf-8")
    with pytest.raises(InputError, match="damaged: 5 is not"):
        shown(path)


def test_a_cell_edited_since_its_run_is_run_again(tmp_path):
    path = write(
        tmp_path / "mine.ipynb",
        new_code_cell("import boardgames.widgets\nasked = 'old'"),
        new_code_cell("asked"),
        new_code_cell("{}['Ann']", metadata={"tags": ["raises-exception"]}),
    )
    run_notebook(notebook := read_notebook(path), path)
    html = shown(write(path, *notebook.cells))
    assert [output.text for output in html.select(".output")] == ["'old'", "KeyError: 'Ann'"]
    assert html.select(".error")
    notebook.cells[0].source = notebook.cells[0].source.replace("old", "new")
    with pytest.warns(UserWarning, match="was run again"):
        assert shown(write(path, *notebook.cells)).select_one(".output").text == "'new'"


def test_ctrl_c_while_a_cell_runs_is_quiet_and_leaves_nothing(tmp_path):
    code = "import os, time\nos.system(f'echo {os.getpid()} > new; mv new pid')\ntime.sleep(600)"
    write(tmp_path / "mine.ipynb", new_code_cell(code))
    command = [sys.executable, "-m", "boardgames", "export", "site", "--from", "mine.ipynb"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as export:
        while not (tmp_path / "pid").exists() and export.poll() is None:
            time.sleep(0.05)
        export.send_signal(signal.SIGINT)
        said = export.communicate(timeout=60)[1]
    assert (export.returncode, said.split()[1:]) == (130, [b"mine.html"])
    assert not [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text(encoding="utf-8")), 0)


def test_a_running_notebook_knows_its_own_file(tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    assert this_notebook("ours.ipynb").name == "ours.ipynb"
    monkeypatch.setenv("JPY_SESSION_NAME", str(copy := write(tmp_path / "ours-Copy1.ipynb")))
    assert this_notebook("ours.ipynb") == copy
    copy.rename(tmp_path / "week 1.ipynb")
    with pytest.raises(InputError, match=r"renamed.*Restart the kernel"):
        this_notebook("ours.ipynb")
