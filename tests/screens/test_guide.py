import pytest
from bs4 import BeautifulSoup

import boardgames
from boardgames import rules
from boardgames.core.language import say
from boardgames.screens.session import Session
from boardgames.widgets import guided
from tests.screens.clicking import Page, do, refused

NEEDED = {
    "keep": ["rights.keep", "rights.offer"],
    "take": ["rights.take", "rights.pay"],
    "row": ["rialto.row", "rialto.hand-limit"],
    "bid": ["rialto.bid", "rialto.strength", "rialto.bonus"],
    "bridge": ["rialto.bridge", "rialto.districts"],
    "gondola": ["rialto.gondola"],
}


@pytest.mark.parametrize("name", ["rights", "rialto"])
def test_each_rule_is_told_once_and_before_it_is_needed(name):
    panel = guided(name)
    guide, told = panel.screen, []
    do(panel, "learn")
    while guide.lesson or guide.is_running or not panel.game.is_over:
        if guide.lesson:
            page = Page(panel)
            assert "data-auto" not in page.controls["next"]
            assert f"New rule Rule {rules[guide.lesson].number}:" in page.text
            told.append(guide.lesson)
            panel.act("learn")
        elif guide.is_running:
            panel.act("skip")
        else:
            for move in panel.game.legal_moves:
                assert set(NEEDED.get(move.verb, ())) <= set(told)
            count = panel.game.move_count
            if name == "rights" and len(panel.game.table.state.tables[0]) >= 3:
                assert {"rights.settle", "rights.cards", "rights.end"} <= set(told)
            panel.act("suggest")
            panel.act("accept")
            assert panel.game.move_count == count + 1
    assert len(told) == len(set(told))
    assert {event.rule for event in panel.game.events} <= set(told)


def test_the_board_waits_while_a_rule_is_being_read():
    panel = guided("rights")
    assert "Read the text" in refused(panel, "spot hand 0 0")
    panel.act(f"play {panel.game.legal_moves[0]}")
    panel.act("skip")
    assert panel.game.moves == ()


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("name", ["rights", "rialto"])
def test_the_still_welcomes_and_names_no_button_that_it_lacks(name, language):
    boardgames.set_language(language)
    still = BeautifulSoup(guided(name)._repr_mimebundle_()[0]["text/html"], "html.parser")
    assert say(f"{name}.about.goal") in still.text and still.img
    assert say("table.still") in still.text and "Next" not in still.text


def to_a_decision(panel):
    while not panel.screen.prompt():
        panel.act("learn" if panel.screen.lesson else "next")
    return panel.screen.told


def test_rights_tells_only_what_the_first_move_needs():
    panel = guided("rights")
    names = ("setup", "draw", "keep", "offer")
    assert to_a_decision(panel) == ["welcome", *(f"rights.{name}" for name in names)]
    assert panel.game.move_count == 0


def test_a_resumed_game_tells_nothing_twice():
    panel = guided("rights")
    to_a_decision(panel)
    panel.act(f"play {panel.game.legal_moves[0]}")
    told = to_a_decision(panel)
    later = Session(guided("rights").screen)
    later.receive({"earlier": panel.session.record})
    later.act("kept resume")
    assert later.screen.lesson is None and later.screen.told == told
