"""A question in a player's own words finds its rule. `pytest -rP` shows the measured shares."""

from pathlib import Path

import pytest

from boardgames import InputError, rules
from boardgames.core.language import languages, speaking
from boardgames.core.paths import DATA, read_toml

QUESTIONS = {path.stem: read_toml(path) for path in Path(__file__).parent.glob("questions/*.toml")}


def ids(question, game=None):
    return [rule.id for rule in rules.search(question, game)]


def is_found(question, right, within):
    return any(
        f"{rule.game} {rule.number}" in right or rule.id.startswith(tuple(right))
        for rule in rules.search(question)[:within]
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", sorted(QUESTIONS))
def test_a_right_rule_is_in_the_first_three_nine_times_in_ten(kind, language):
    asked = QUESTIONS[kind][language]
    first, three = (sum(is_found(*each, within) for each in asked.items()) for within in (1, 3))
    print(f"{kind}, {language}: of {len(asked)}, {three} in the first three and {first} first")
    assert three >= 0.9 * len(asked)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("do I have to pay to offer a card", "rights.offer"),
        ("can I bid a joker by itself", "rialto.joker-pair"),
        ("jokers alone?", "rialto.joker-pair"),
        ("out of money", "rights.forced-take"),
        ("who starts", "rights.setup"),
        ("tiebreak", "rights.winner"),
        ("max buildings", "rialto.building-room"),
        ("who wins a tie", "rights.winner"),
        ("平手怎麼辦", "rights.tie"),
        ("沒錢怎麼辦", "rights.forced-take"),
        ("萬用牌可以單獨出嗎", "rialto.joker-pair"),
        ("万用牌可以单独出吗", "rialto.joker-pair"),
        ("鬼牌", "rialto.joker-pair"),
        ("ＪＯＫＥＲ單獨", "rialto.joker-pair"),
        ("jok", "rialto.joker-pair"),
        ("gondala", "rialto.gondola"),
        ("rule 28", "rialto.bridge"),
    ],
)
def test_a_question_ranks_alike_in_either_language(question, rule):
    assert rule in ids(question)[:3]
    with speaking("zh-TW"):
        in_chinese = ids(question)
    assert in_chinese == ids(question)


def test_every_rule_is_found_by_its_id_and_its_title():
    for language in languages():
        with speaking(language):
            for rule in rules.values():
                assert ids(rule.id) == [rule.id] and rule.id in ids(rule.title)[:5]


def test_one_number_leaves_room_for_others():
    assert len({rule.number for rule in rules.search("tie", "rialto")[:3]}) > 1
    assert len({rule.number for rule in rules.search("yellow building")[:3]}) > 1


def test_a_variant_ranks_high_only_if_it_is_named():
    assert ids("the dummy has the most gold cards")[0].startswith("rialto.neutral")
    assert not any("neutral" in rule for rule in ids("I have the most gold cards")[:3])


@pytest.mark.parametrize("value", "1234")
@pytest.mark.parametrize(("colour", "chinese"), [("green", "綠"), ("yellow", "黃"), ("blue", "藍")])
def test_a_building_comes_before_the_rulings_on_it(colour, chinese, value):
    assert ids(f"{colour} {value}")[0] == ids(chinese + value)[0] == f"rialto.{colour}{value}"


def test_a_blank_finds_every_rule_and_nonsense_none():
    assert ids(" ") == list(rules)
    assert ids("zzzz") == ids("?") == ids("what is the") == []


def test_a_search_may_keep_to_one_game():
    assert ids("who wins", "Rialto")[0] == "rialto.winner"
    assert {rule.game for rule in rules.search("money", "rights")} == {"rights"}


@pytest.mark.parametrize("path", sorted(DATA.glob("lang/*/search/r*.toml")), ids=lambda p: p.stem)
def test_what_is_asked_is_asked_of_a_rule(path):
    assert {f"{path.stem}.{name}" for name in read_toml(path)["asked"]} <= set(rules)


def test_an_unknown_id_is_explained_and_is_still_a_key_error():
    with pytest.raises(KeyError, match=r"^'rights.lap' is not known.*'rights.laps'"):
        rules["rights.lap"]
    with pytest.raises(InputError, match=r"rules\.search"):
        rules["typo"]
    assert "typo" not in rules and rules.get([]) is None


def test_a_wrong_argument_is_named():
    with pytest.raises(InputError, match="words: Expected text"):
        rules.search(3)
    with pytest.raises(ValueError, match="en or zh-TW"):
        rules["rights.laps"].cite("fr")
