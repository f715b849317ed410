"""`export --from`: a teacher's notebooks, and what a page may tell its reader."""

import base64
import errno
import json
from pathlib import Path

import altair as alt
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import boardgames
from boardgames import InputError, cli
from boardgames.core.language import say
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.execution import read_notebook
from boardgames.lessons.export import export_lessons
from boardgames.widgets import editor, stepper
from tests.lessons.test_export import links, read

GAME = boardgames.scenario("tied-majority")
CHART = alt.Chart(alt.InlineData([{"a": 1}]), title="Mine").mark_bar().encode(x="a:Q")
UNRUN = """
import ipywidgets as w, boardgames
from boardgames.lessons.export import export_lessons
from boardgames.widgets import stepper
print("before")
w.interact(lambda n: print("twice", 2 * n), n=w.IntSlider(21))
export_lessons("again", "boxes.ipynb")
w.Tab([w.HBox([w.Label("<b>"), stepper(boardgames.scenario("monopoly"))])], titles=["One"])
"""


def write(path, *cells):
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(new_notebook() | {"cells": cells}), encoding="utf-8")
    return path


def showing(bundle, **metadata):
    data = bundle[0] if isinstance(bundle, tuple) else bundle
    cell = new_code_cell("1 / 0", outputs=[new_output("display_data")], metadata=metadata)
    cell.outputs[0].data = data  # Unchecked, as JupyterLab saves it.
    return cell


def exported(folder, *cells):
    export_lessons(folder / "site", write(folder / "mine.ipynb", *cells))
    return read(folder / "site" / "mine.html")


def test_a_notebook_with_no_outputs_is_run_and_its_boxes_work(tmp_path):
    source = write(tmp_path / "boxes.ipynb", new_code_cell(UNRUN))
    before = source.read_bytes()
    export_lessons(tmp_path / "site", tmp_path)
    page = read(tmp_path / "site" / "boxes.html")
    said = " ".join(output.text for output in page.select(".output"))
    assert all(words in said for words in ("before", "twice 42", "n 21", "<b>"))
    assert page.select("details[open] [data-recording]") and "Run this cell" not in said
    assert source.read_bytes() == before and not (tmp_path / "again").exists()


@pytest.mark.parametrize("renderer", ["default", "mimetype"])
def test_altairs_own_output_becomes_a_picture(tmp_path, renderer):
    with alt.renderers.enable(renderer):
        page = exported(tmp_path, showing(CHART._repr_mimebundle_()))
    svg = base64.b64decode(page.select_one(".output img")["src"].partition(",")[2])
    assert b">Mine<" in svg and not page.select("script")


def test_maths_and_folds_come_whole(tmp_path):
    fold = "<details><summary>Guess</summary>\n\nIt is **$x^2$**.\n\n</details>\n\nAfter."
    page = exported(tmp_path, fold, r"$$\frac{a}{b} < \text{<i>}$$", showing({"text/latex": "$y$"}))
    assert page.select_one("details strong math msup").text == "x2"
    assert "After" not in page.details.text
    assert [each.text for each in page.select("math")[1:]] == ["ab<<i>", "y"]


def test_pictures_are_embedded_and_what_needs_the_network_is_named(tmp_path):
    GAME.picture().save(tmp_path / "my board.svg")
    with pytest.warns(UserWarning, match=r"mine\.ipynb.*example\.org/a\.png"):
        page = exported(tmp_path, "![](my%20board.svg) ![](https://example.org/a.png)")
    assert [image["src"][:19] for image in page.select("img")] == ["data:image/svg+xml;"]


def test_a_notebook_saved_half_run_is_warned_of(tmp_path):
    with pytest.warns(UserWarning, match="1 cell was not run"):
        exported(tmp_path, showing({"text/plain": "1"}), new_code_cell("2"))


def test_no_page_asks_for_what_cannot_be_done_there(tmp_path):
    hints = 'Read. <span class="lab-only">Run **All**.</span>\n\n'
    hints += '<div class="lab-only">\n\nEdit.\n\n</div>'
    widgets = [each(GAME)._repr_mimebundle_() for each in (stepper, editor)]
    cells = [showing(widget, jupyter={"source_hidden": True}) for widget in widgets]
    with pytest.warns(UserWarning, match="may not match its code"):  # No kernel made them.
        page = exported(tmp_path, hints, *cells)
    assert page.select_one(".prose").text.strip() == "Read."
    assert [hint.text for hint in page.select(".bg-live-only")] == [say("export.no-script")] * 2
    assert "1 / 0" not in page.text and not page.select("#hide-code")
    assert exported(tmp_path, showing({"text/plain": "1"})).select("#hide-code")


def test_any_name_and_any_depth_gets_a_page_that_links_reach(tmp_path):
    write(tmp_path / "in" / "index.ipynb", "[on](week%201/a%23b.ipynb)")
    write(tmp_path / "in" / "week 1" / "a#b.ipynb", "[back](../index.ipynb)")
    write(tmp_path / "in" / ".ipynb_checkpoints" / "old.ipynb", "Old")
    site = export_lessons(tmp_path / "site", tmp_path / "in").parent
    assert links(site / "index.html", ".lessons") == ["index.ipynb.html", "week%201/a%23b.html"]
    assert links(site / "week 1" / "a#b.html") == ["../index.ipynb.html"]


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("zh-TW", "zh-TW/")])
def test_lang_writes_that_language_only_and_progress_shows(tmp_path, capsys, language, folder):
    write(tmp_path / "in" / "a.ipynb", "[中文](zh-TW/a.ipynb)")
    write(tmp_path / "in" / "zh-TW" / "a.ipynb", "[English](../a.ipynb)")
    site = tmp_path / "site"
    cli.main(["--lang", language, "export", str(site), "--from", str(tmp_path / "in")])
    written = {path.relative_to(site).as_posix() for path in site.rglob("*.*")}
    assert written == {"index.html", *(f"{folder}{stem}.html" for stem in ("a", "play", "rules"))}
    assert links(site / f"{folder}a.html") == []
    assert read(site / "index.html").html["lang"] == language
    assert capsys.readouterr().err.startswith(f"[1/2] {folder}a.html\n")


def test_a_full_disk_is_found_before_any_work_and_the_old_site_stays(tmp_path, monkeypatch):
    exported(tmp_path, "Old")
    before = {path: path.read_bytes() for path in (tmp_path / "site").iterdir()}
    write(tmp_path / "mine.ipynb", new_code_cell("1 / 0"))

    def full(path, content):
        if content:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(InputError, match=r"mine\.html.*No space"):
        export_lessons(tmp_path / "site", tmp_path, progress=pytest.fail)
    assert {path: path.read_bytes() for path in (tmp_path / "site").iterdir()} == before


def test_a_removed_solution_is_in_no_file_and_an_earlier_page_is_named(tmp_path):
    solution = new_markdown_cell("# SECRET", metadata={"tags": ["remove-cell"]})
    export_lessons(tmp_path / "site", write(tmp_path / "old.ipynb", "Old"))
    with pytest.warns(UserWarning, match=r"not renewed: old\.html"):
        assert exported(tmp_path, solution, "# Week 1").title.text == "Week 1"
    assert not any(b"SECRET" in page.read_bytes() for page in (tmp_path / "site").glob("*.*"))


def test_a_source_with_no_notebooks_is_refused(tmp_path):
    with pytest.raises(InputError, match="nowhere: There is no notebook"):
        export_lessons(tmp_path / "site", tmp_path / "nowhere")
    assert not list(tmp_path.iterdir())


def test_the_question_in_make_your_own_is_marked_as_the_engine_plays_it():
    names = {}
    for cell in read_notebook(NOTEBOOKS / "11_make_your_own.ipynb").cells:
        if cell.cell_type == "code" and "QUESTION" not in names:
            exec(cell.source, names)
    game = boardgames.loads(names["POSITION"] + names["QUESTION"])
    for choice in game.setup.ask.choices:
        assert game.play(*choice.moves).frame("bids").won[2] == choice.right
