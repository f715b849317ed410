import pytest

import boardgames
from boardgames import rules
from boardgames.core.language import say
from boardgames.widgets import guided
from tests.screens.clicking import Page, do, refused

NEEDED = {
    "keep": ["rights.keep", "rights.offer", "rights.settle", "rights.end"],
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
def test_the_still_asks_for_a_guess_at_the_first_decision(name, language):
    boardgames.set_language(language)
    still = guided(name)._repr_mimebundle_()[0]["text/html"]
    asked = still.partition("<details")[0]
    assert say("stepper.guess.move", who="Ann") in asked and "✓" not in asked
    assert still.count("✓") == 1


def test_rights_tells_offers_and_ties_before_the_first_move_unless_they_are_known():
    panel = guided("rights")
    while not panel.screen.prompt():
        panel.act("known" if panel.screen.lesson else "next")
    assert {"rights.pay", "rights.take", "rights.tie"} <= set(panel.screen.told)
    assert panel.game.move_count == 0
