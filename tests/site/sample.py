"""A small site with one of every widget."""

import os
from unittest.mock import patch

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from boardgames import play_out, rights, scenario, widgets
from boardgames.core.language import speaking
from boardgames.lessons.export import NO_RUNTIME_VARIABLE, export_lessons
from tests.lessons.test_export import saved_output

DEAL = rights.new_game(["Ann", "Bo", "Cy"], seed=11)
LINE = play_out(DEAL).at(6)
QUESTIONS = ("who-owns-it", "take-or-pay", "share-a-district")

WIDGETS = {
    "question": lambda: widgets.stepper(scenario(QUESTIONS[0])),
    "second question": lambda: widgets.stepper(scenario(QUESTIONS[1])),
    "third question": lambda: widgets.stepper(scenario(QUESTIONS[2])),
    "stepper": lambda: widgets.stepper(LINE, charts=False),
    "charted": lambda: widgets.stepper(LINE.at(2), charts=True),
    "quiz": lambda: widgets.quiz("rights", "coins"),
    "table": lambda: widgets.table(DEAL),
    "guided": lambda: widgets.guided("rialto"),
    "compare": lambda: widgets.compare(LINE, LINE.at(3)),
    "editor": lambda: widgets.editor(DEAL),
    "picker": lambda: widgets.picker("rights"),
    "scorer": lambda: widgets.scorer("rights"),
    "lookup": lambda: widgets.lookup(),
    "auction": lambda: widgets.auction(),
}


def write_lesson(path, shown):
    """`shown` has a widget for each chapter's title."""
    cells = [new_markdown_cell("# Sample")]
    for title, widget in shown.items():
        output = saved_output(widget)
        cells += [new_markdown_cell(f"## {title}"), new_code_cell("widget", outputs=[output])]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.writes(new_notebook(cells=cells)), encoding="utf-8")


def export_sample(folder):
    write_lesson(folder / "in" / "all.ipynb", {name: make() for name, make in WIDGETS.items()})
    with speaking("zh-TW"):
        write_lesson(folder / "in" / "zh-TW" / "all.ipynb", {"table": widgets.table(DEAL)})
    with patch.dict(os.environ, {NO_RUNTIME_VARIABLE: ""}):
        return export_lessons(folder / "a class" / "site", folder / "in").parent
