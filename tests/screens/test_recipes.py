"""Every widget can be written as text and opened again, with no disk."""

import json
from contextvars import ContextVar
from itertools import count

import pytest

import boardgames
from boardgames import rights, widgets
from boardgames.core.scenario import dumps, loads
from boardgames.rialto.analysis.auction import solve_auction
from boardgames.screens.parts import filebar
from boardgames.screens.playing import table as table_module
from boardgames.screens.recipes import describe, language_of, open_screen
from boardgames.screens.session import Session
from tests.screens.clicking import Page, do
from tests.screens.test_random_clicks import WIDGETS

GAME = rights.new_game(["Ann", "Bo", "Cy"], 1, fee=4)
MORE = {
    "a random deal": lambda: widgets.table("rialto"),
    "a player's steps": lambda: widgets.stepper(GAME, viewer="Bo", hold_back=True, start=-1),
    "an auction": lambda: widgets.auction(
        solve_auction({"X": ["gold"], "Y": []}, ["Y", "X"], stage="gold")
    ),
}


def page(screen):
    return Session(screen).page["html"]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("name", WIDGETS | MORE)
def test_a_screen_opens_again_as_it_was(name, language):
    boardgames.set_language(language)
    screen = (WIDGETS | MORE)[name]().screen
    text = describe(screen)
    assert language_of(text) == language
    assert page(open_screen(text)) == page(screen)


def test_a_teachers_files_travel_in_the_text(tmp_path):
    path, sheet = tmp_path / "mine.toml", tmp_path / "mine.csv"
    GAME.save(path)
    sheet.write_bytes(widgets.scorer("rights").screen.result.to_csv().replace(b"Ann", b"Zoe"))
    texts = [
        describe(each.screen) for each in (widgets.picker(path), widgets.scorer("rights", sheet))
    ]
    path.unlink()
    sheet.unlink()
    picker, scorer = map(open_screen, texts)
    assert picker.game.table == GAME.table and scorer.result.winners == ("Zoe",)
    assert tmp_path.name not in "".join(texts)


def test_a_bot_of_ones_own_cannot_travel():
    assert describe(widgets.table(GAME, {"Bo": lambda view, moves, rng: moves[0]}).screen) is None


def test_what_a_release_saved_in_a_still_opens():
    steps = {"game": dumps(GAME), "language": "en", "charts": False, "start": 1, "viewer": "Bo"}
    stepper = open_screen(json.dumps(steps))
    assert (stepper.game, stepper.shown.index, stepper.shown.figure.viewer) == (GAME, 1, "Bo")
    quiz = {"quiz": {"game": "rights", "topic": "score", "seed": 3}, "language": "en"}
    assert open_screen(json.dumps(quiz)).game == widgets.quiz("rights", "score", 3).game


@pytest.mark.parametrize("make", [widgets.table, widgets.editor])
def test_with_no_disk_a_game_is_downloaded_or_sent_as_a_link(make, monkeypatch):
    monkeypatch.setattr(filebar, "IN_BROWSER", ContextVar("in_browser", default=True))
    session = Session(make(GAME).screen)
    shown = Page(session)
    offered = {act for act in shown.controls if act.startswith("file")}
    assert offered == {"file download", "file upload", "file link"}
    assert "reveals every hand" in shown.text
    session.act("file link")
    assert [loads(link.content) for link in session.downloads] == [GAME]


def thinking_table(monkeypatch):
    monkeypatch.setattr(table_module, "THINKING_SECONDS", -1)
    panel = widgets.table(GAME, {"Ann": "search"}, open_hands=True)
    panel.session.receive({"act": "next"})
    assert panel.game == GAME and Page(panel.session).controls["next"]["data-auto"] == "1"
    return panel


def test_a_click_gets_through_while_a_bot_thinks_and_does_not_change_its_move(monkeypatch):
    unhurried = widgets.table(GAME, {"Ann": "search"}, open_hands=True)
    do(unhurried, "next")
    session = thinking_table(monkeypatch).session
    aimed_at = session.page["revision"]
    session.receive({"act": "next", "revision": aimed_at})
    session.receive({"act": "steps", "revision": aimed_at})
    assert session.page["depth"] == 2
    session.receive({"act": "close"})
    monkeypatch.undo()
    session.act("next")
    assert session.screen.game == unhurried.game != GAME


def test_impatient_clicks_on_skip_do_not_make_a_bot_start_its_thinking_again(monkeypatch):
    panel = thinking_table(monkeypatch)
    monkeypatch.setattr(table_module, "monotonic", count().__next__)  # A tick to each playout.
    monkeypatch.setattr(table_module, "THINKING_SECONDS", 100)
    for _ in range(100):
        panel.session.receive({"act": "skip"})
    assert panel.game.move_count > GAME.move_count


def test_a_bot_that_loses_its_seat_makes_no_move(monkeypatch):
    panel = thinking_table(monkeypatch)
    panel.act("deal seat 0", "person")
    panel.act("next")
    assert panel.game == GAME
