import re

import pytest

import boardgames
from boardgames import rules
from boardgames.analysis.teaching.examples import find_example
from boardgames.core.paths import DATA, read_data
from boardgames.widgets import lookup, rulings

ASSUMED = [rule for rule in rules.values() if rule.standing in ("ruling", "stand-in")]


@pytest.mark.parametrize("rule", rules.values(), ids=rules)
def test_every_rule_has_an_example_of_its_own(rule):
    game, index = find_example(rule)
    event = game.events[index]
    recipes = read_data(rule.game, "examples.toml")["games"]
    name = rule.id.partition(".")[2]
    chosen = [f"{rule.game}.{r['shows'][name]}" for r in recipes if name in r.get("shows", ())]
    assert event.key in chosen if chosen else rules[event.rule].number == rule.number


def test_a_word_finds_a_rule_with_its_standing_and_source():
    widget = lookup()
    widget.act("find", "BRIDGE printed values")
    assert widget.screen.rule.id == "rialto.bridge-tiles"
    assert "a stand-in" in widget.page["html"]
    widget.act("find", "pay the owner")
    assert rules["rights.settle"].url in widget.page["html"]
    widget.act("game", "rialto")
    assert widget.screen.rule.game == "rialto"
    widget.act("find", "zzzz")
    assert "No rule has" in repr(widget)


def test_a_much_better_answer_in_the_other_game_is_offered():
    widget = lookup("does the third player pay after a tie?", "rights")
    assert "better answer" not in widget.page["html"]
    widget.act("find", "can I play two wilds on their own")
    assert f"Rialto has a better answer: {rules['rialto.joker-pair'].title}" in widget.page["html"]
    widget.act("everywhere")
    assert widget.screen.rule.id == "rialto.joker-pair"
    assert "better answer" not in widget.page["html"]


def test_the_example_steps_within_its_bounds():
    widget = lookup("laps")
    start = widget.screen.cursor.index
    assert widget.game.last_steps[-1].rule == "rights.laps"
    widget.act("next")
    assert widget.screen.cursor.index == start + 1
    for _ in range(20):
        widget.act("back")
    assert widget.screen.cursor.index == max(start - 4, 0)


def test_a_chinese_word_finds_a_rule():
    boardgames.set_language("zh-TW")
    assert "萬用牌" in lookup("萬用牌").screen.rule.title


def test_one_table_lists_every_ruling_and_stand_in():
    html = rulings()._repr_html_()
    assert html.count("<tr>") == 1 + len(ASSUMED)
    assert all(rule.title in html for rule in ASSUMED if "'" not in rule.title)
    assert "Rialto" not in rulings("rights")._repr_html_()


def manual_row(rule):
    where = f"{rule.game.title()} {rule.number}"
    return f"| {where} | `{rule.id}` | {rule.standing} | **{rule.title}.** {rule.text} |"


def test_the_manual_lists_the_same_rulings_and_sources():
    manual = (DATA.parent / "docs" / "rules.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| \w+ \d+ \| `.*", manual, re.M) == list(map(manual_row, ASSUMED))
    assert all(rule.url in manual for rule in rules.values())
