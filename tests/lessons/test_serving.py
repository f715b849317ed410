"""What `lab` and `present` copy, serve and pass on."""

import sys

import nbformat
import pytest
from jupyterlab.labapp import LabApp
from voila.app import Voila

import boardgames
from boardgames.core.language import speaking
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons import lab, present


@pytest.mark.parametrize(
    ("server", "words", "ours"),
    [
        (LabApp, "", None),
        (LabApp, "--port 8890", None),
        (LabApp, "class --port 8890", "class"),
        (LabApp, "--port 8890 class", "class"),
        (LabApp, "--no-browser class", "class"),
        (LabApp, "--port=8890 class", "class"),
        (LabApp, "-y class", "class"),
        (Voila, "--show-margins 2", "2"),
        (Voila, "--theme dark --classic-tree 2", "2"),
    ],
)
def test_our_argument_is_told_from_the_servers(server, words, ours):
    theirs = [word for word in words.split() if word != ours]
    assert lab.split_arguments(words.split(), server) == (ours, theirs)


def test_lessons_are_copied_outside_a_checkout_and_never_overwritten(tmp_path, monkeypatch, capsys):
    assert lab.lessons_folder() == NOTEBOOKS
    monkeypatch.setattr(lab, "IN_CHECKOUT", False)
    monkeypatch.chdir(tmp_path)
    older, lost, run, *_ = sorted(lab.lessons_folder().glob("*.ipynb"))
    assert (older.parent, capsys.readouterr().err) == (tmp_path / "boardgames-lessons", "")
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("old")]), older)
    saved_again = nbformat.read(run, 4)
    saved_again.metadata["language_info"]["version"] = "3.12"
    nbformat.write(saved_again, run)
    lost.unlink()
    lab.lessons_folder()
    assert lab.cell_sources(older) == ["old"]
    assert lost.read_bytes() == (NOTEBOOKS / lost.name).read_bytes()
    said = capsys.readouterr().err
    assert older.name in said and "newer" in said and run.name not in said


def test_lab_and_present_open_the_translation_if_there_is_one():
    assert present.locate(None) == (NOTEBOOKS, lab.START_PAGE, False)
    assert present.locate("2") == (NOTEBOOKS, "02_rialto_walkthrough.ipynb", False)
    with speaking("zh-TW"):
        start = "--LabApp.default_url=/lab/tree/zh-TW/00_start_here.ipynb"
        assert start in lab.lab_arguments(NOTEBOOKS, [])
        assert present.locate("rialto walkthrough").page == "zh-TW/02_rialto_walkthrough.ipynb"
    assert lab.in_language(NOTEBOOKS, "extra.ipynb") == "extra.ipynb"


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("--LabApp.default_url=/lab", "default_url"),
        ("--notebook-dir=/srv", "root_dir"),
        ("--allow-root", "allow_root"),
    ],
)
def test_the_users_option_replaces_ours(theirs, ours):
    *kept, last = lab.lab_arguments(NOTEBOOKS, [theirs])
    assert last == theirs and not any(ours in option for option in kept)


def test_jupyters_own_option_may_name_the_folder_and_news_is_off(tmp_path, monkeypatch):
    app = LabApp()
    monkeypatch.setattr(LabApp, "launch_instance", app.parse_command_line)
    monkeypatch.setattr(lab, "pass_language_to_kernels", lambda: None)
    lab.open_lab(["--notebook-dir", str(tmp_path / "class")])
    assert (tmp_path / "class" / lab.START_PAGE).is_file()
    assert (app.default_url, app.news_url) == (f"/lab/tree/{lab.START_PAGE}", None)


def test_a_named_notebook_is_served_with_its_pictures_and_nothing_else(tmp_path):
    folder = tmp_path / "talks"
    (folder / "private").mkdir(parents=True)
    for name in ("exam.ipynb", "private/key.ipynb", "our map.png", "map.png", "../secret.png"):
        (folder / name).touch()
    (folder / "link.png").symlink_to(tmp_path / "secret.png")
    prose = nbformat.v4.new_markdown_cell("![](./our%20map.png) [next](exam.ipynb) ![](link.png)")
    nbformat.write(nbformat.v4.new_notebook(cells=[prose]), folder / "talk.ipynb")
    names = ["talk.ipynb", "our map.png", "exam.ipynb", "/private", "", "link.png", "../secret.png"]
    alone = present.locate(str(folder / "talk.ipynb"))
    assert list(filter(alone.offers, names)) == names[:2]
    assert list(filter(present.Showing(folder, "talk.ipynb").offers, names)) == names[:5]


@pytest.mark.parametrize(
    ("platform", "python", "quoted"),
    [
        ("linux", "/my env/python", "'/my env/python'"),
        ("win32", r"C:\My Env\python.exe", r'"C:\My Env\python.exe"'),
    ],
)
def test_a_missing_extra_is_met_with_the_command_that_installs_it(
    monkeypatch, platform, python, quoted
):
    monkeypatch.setattr(present, "find_spec", lambda name: None)
    monkeypatch.setattr(present.shutil, "which", lambda name: None)
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(sys, "executable", python)
    with pytest.raises(boardgames.InputError) as refusal:
        present.present([])
    assert f'{quoted} -m pip install "voila' in str(refusal.value)
