"""House rules, for any game: what is accepted, what is saved, and what is said of them."""

import json
import pickle
import re
import tomllib

import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.core.game import new_game
from boardgames.core.language import catalogue, languages
from boardgames.core.parameters import Counts, Number, Shares, Switch
from boardgames.core.paths import DATA
from boardgames.core.ruleset import find_ruleset
from boardgames.core.scenario import dumps
from boardgames.core.variant import Variant

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
GAMES = ("rights", "rialto")
NUMBERS = [  # The printed value with three players, the least and the most.
    ("rights", "coins", 10, 0, 50),
    ("rights", "refusal", 1, 1, 5),
    ("rights", "fee", 2, 0, 10),
    ("rights", "cards_to_end", 10, 2, 15),
    ("rialto", "row", 6, 3, 8),
    ("rialto", "hidden_draw", 2, 0, 4),
    ("rialto", "hand_limit", 7, 4, 12),
    ("rialto", "side_bonus", 5, 0, 20),
    ("rialto", "pass_penalty", 1, 0, 5),
]
OTHERS = [  # A printed value and a changed one.
    ("rights", "cards", {5: 5}, {5: 8, "7": 0}),
    ("rights", "taker_plays_next", True, False),
    ("rialto", "payout", "halves", [100, 30]),
]
ALL = [(game, key, printed, high) for game, key, printed, _, high in NUMBERS] + OTHERS


def deal(game, count=3, **rules):
    return new_game(game, NAMES[:count], 1, None, rules)


def refused(game, count=3, **rules):
    with pytest.raises(InputError) as caught:
        deal(game, count, **rules)
    assert caught.value.render("en") != caught.value.render("zh-TW")
    return str(caught.value)


@pytest.mark.parametrize(("game", "key", "printed", "low", "high"), NUMBERS)
def test_a_number_is_whole_and_in_its_range(game, key, printed, low, high):
    values = [deal(game, **{key: value}).variant.values[key] for value in (None, low, high)]
    assert values == [printed, low, high]
    assert f"rules.{key}: {low - 1} is too low: the least is {low}." == refused(
        game, **{key: low - 1}
    )
    assert f"the most is {high}." in refused(game, **{key: high + 1})
    assert all("a whole number" in refused(game, **{key: bad}) for bad in (True, "4", 4.5))


@pytest.mark.parametrize(
    ("game", "rules", "message"),
    [
        ("rights", {"cards": {5: 16}}, "rules.cards.5: 16 is too high"),
        ("rights", {"cards": {4: 1}}, "rules.cards: '4' is not known here"),
        ("rights", {"cards": {5: 1, "5": 2}}, "rules.cards: '5' is given twice"),
        ("rights", {"cards": 8}, "rules.cards: Expected a table"),
        ("rights", {"taker_plays_next": "no"}, "true or false"),
        ("rights", {"fees": 3}, "Did you mean 'fee'?"),
        ("rights", {"row": 5}, "'row' is not known here"),
        ("rialto", {"payout": [100, 101]}, "rules.payout[2]: 101 is too high"),
        ("rialto", {"payout": "100, -5"}, "rules.payout[2]: -5 is too low"),
        *(
            ("rialto", {"payout": bad}, "a percentage for each of 1 to 5 places")
            for bad in ("thirds", "", [], [50] * 6, 100, "12.5")
        ),
    ],
)
def test_a_bad_value_is_named(game, rules, message):
    assert message in refused(game, **rules)


@pytest.mark.parametrize("typed", ["100, 30", "[100,30]", "100% 30%", "100％、30％", (100, 30.0)])
def test_a_payout_may_be_typed_as_it_is_shown(typed):
    assert deal("rialto", payout=typed).rules["payout"] == [100, 30]


@pytest.mark.parametrize("count", [3, 4, 5])
def test_a_deck_needs_a_hand_each_and_a_card_to_draw(count):
    none = dict.fromkeys(range(5, 11), 0)
    message = refused("rights", count, cards=none | {5: 3 * count})
    assert message.startswith(f"rules.cards: A deck of {3 * count} cannot be dealt")
    game = deal("rights", count, cards=none | {5: 3 * count, 6: 1})
    assert game.play("keep 5").is_over


@pytest.mark.parametrize(("game", "key", "printed", "changed"), ALL)
def test_a_printed_value_leaves_no_trace(game, key, printed, changed):
    plain, spelled_out = deal(game), deal(game, **{key: printed})
    assert (spelled_out, dumps(spelled_out)) == (plain, dumps(plain))
    assert key not in plain.rules and dumps(plain).startswith("format = 1\n")
    assert (plain.variant.changes, plain.variant.text) == ((), "")


@pytest.mark.parametrize(("game", "key", "printed", "changed"), ALL)
def test_a_changed_game_is_format_3_and_keeps_its_rule(game, key, printed, changed):
    start = deal(game, **{key: changed})
    played = start.play(start.legal_moves[0])
    assert tomllib.loads(dumps(played))["format"] == 3
    assert boardgames.loads(dumps(played)) == played == pickle.loads(pickle.dumps(played))
    assert deal(game, **played.rules) == start != deal(game)
    assert [change.parameter.key for change in played.variant.changes] == [key]
    seen = played.view("Bo").variant
    assert {seen, played.steps[0].table.variant, Variant.read(game, 3, {key: changed})} == {seen}


def test_the_printed_end_depends_on_the_players():
    ends = [deal("rights", n, cards_to_end=8).rules.get("cards_to_end") for n in (3, 4, 5)]
    assert ends == [8, None, 8]


def test_the_first_house_rules_stay_in_format_1_and_neutral_is_not_one():
    game = deal("rights", debt=True)
    assert dumps(game).startswith("format = 1\n") and game.variant.text == "House rules. Debt."
    assert deal("rialto", 2, neutral=True).variant.changes == ()


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "key", "printed", "changed"), ALL)
def test_a_changed_rule_says_both_values(game, key, printed, changed, language):
    boardgames.set_language(language)
    variant = deal(game, **{key: changed}).variant
    (change,) = variant.changes
    for rule_id in change.parameter.rules:
        rule, as_printed = variant.rule(rule_id), boardgames.rules[rule_id]
        words, _, _ = rule.text.partition(change.text)
        assert change.text in rule.text and words.strip() != as_printed.text
        assert rule.standing == "house" and rule.cite() != as_printed.cite()
        if type(changed) is int:
            assert str(changed) in words
            assert re.findall(r"\d+", change.text) == [str(changed), str(printed)]
    assert variant.rule(f"{game}.winner") is boardgames.rules[f"{game}.winner"]


def test_changes_read_plainly():
    game = rights.new_game(NAMES[:3], 1, fee=4, cards={5: 8})
    assert game.variant.text == (
        "House rules. Fee for each card: 4 (printed: 2); "
        "Cards in the game: 8 of pattern 5 (printed: 5 of pattern 5)."
    )
    assert "a house rule" in game.variant.rule("rights.settle")._repr_html_()


@pytest.mark.parametrize("language", languages())
def test_a_sentence_falls_back_on_the_printed_value(language):
    printed = {key: str(value) for _, key, value, _, _ in NUMBERS}
    stated = set(re.findall(r"{(\w+)=(\d+)", str(catalogue(language))))
    assert stated and stated <= set(printed.items())


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        *(("rights", text, None) for text in ("pya", "keep", "keep 11", "pay 3", "")),
        *(("rialto", text, None) for text in ("row x", "pass it", "build castello", "bid", "pay")),
        ("rights", "keep 10", "Keep the 10"),
        ("rialto", "build green 1", "Build Green 1"),
        ("rialto", "bridge san marco castello", "Bridge San Marco (higher end) to Castello"),
        ("rialto", "bid yellow4 : gold", "Bid 1 × Gold through Yellow 4"),
    ],
)
def test_only_a_real_move_can_be_described(game, move, words):
    if words:
        assert deal(game).variant.describe(move) == words
    else:
        with pytest.raises(KeyError):
            deal(game).variant.describe(move)


def manual_row(each):
    default = each.default
    match each:
        case Number() if isinstance(default, dict):
            usual = ", ".join(f"`{n}` with {players}" for players, n in default.items())
        case Counts():
            usual = "its number"
        case _:
            usual = f"`{json.dumps(default)}`"
    if isinstance(each, Switch):
        allowed = f"or `{json.dumps(each.other)}`"
    else:
        prefix = {Counts: "each ", Shares: f"or 1 to {getattr(each, 'places', 0)} percentages, "}
        allowed = f"{prefix.get(type(each), '')}{each.low} to {each.high}"
    rule = boardgames.rules[each.rule]
    return f"| `{each.key}` | {each.label} | {usual} | {allowed} | {rule.number} |"


def test_the_manual_lists_every_parameter():
    manual = (DATA.parent / "docs" / "rules.md").read_text(encoding="utf-8")
    rows = [manual_row(each) for game in GAMES for each in find_ruleset(game).parameters]
    assert re.findall(r"^\| `\w+` \|.* \d+ \|$", manual, re.M) == rows
