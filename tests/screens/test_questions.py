"""Questions with choices: the walkthroughs' own, and how any is asked."""

import re
from contextlib import suppress
from html import unescape

import pytest

import boardgames
from boardgames import IllegalMove, InputError, loads, scenario
from boardgames.core.paths import DATA
from boardgames.core.scenario import dumps
from boardgames.rialto.engine.bids import all_bids
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import Board, in_order
from boardgames.rights.trial_scoring import owners, scoring_events
from boardgames.widgets import stepper
from tests.screens.clicking import unmarked

NAMES = [path.stem[3:] for path in sorted(DATA.glob("questions/*/*.toml"))]


def ann(key):
    return lambda game: game.to_dict()["players"]["Ann"][key]


def fact(key, name):
    return lambda game: next(e for e in game.events if e.key.startswith(key)).facts[name]


def wins_the_stage(game):
    return fact("rialto.bonus", "who")(game) == "Ann"


def with_fewest_cards(succeeds):
    return lambda game: (succeeds(game), len(ann("hand")(game)))


def anns_score(game):
    return game.scores["Ann"]


def points_gained(game, who="Ann"):
    before, after = (each.to_dict()["players"][who]["points"] for each in (game.at(0), game))
    return after - before


def anns_cards_that_pay(game):
    """A face-up card cannot be offered any more."""
    seats = game.to_dict()["players"]
    most = {n: max(seat["table"].count(n) for seat in seats.values()) for n in range(5, 11)}
    return sum(seats["Ann"]["table"].count(n) < most[n] for n in seats["Ann"]["table"])


# What each question asks for, put to the engine: a move's merit, or the value to predict.
MERIT = {
    "keep-a-card": lambda game: -anns_cards_that_pay(game),
    "offer-a-card": lambda game: (
        -sum(
            event.facts["fee"]
            for event in scoring_events(game.table.state)
            if event.facts.get("who") == "Ann" and "fee" in event.facts
        )
    ),
    "take-or-pay": anns_score,
    "it-comes-back": anns_score,
    "end-it-now": lambda game: game.is_over,
    "turn-the-bridge": anns_score,
    "just-enough": with_fewest_cards(wins_the_stage),
    "add-a-joker": wins_the_stage,
    "pass-the-marker": with_fewest_cards(lambda game: game.to_dict()["doge_order"][0] == "Ann"),
    "take-a-building": anns_score,
    "the-passenger": anns_score,
    "take-the-district": with_fewest_cards(
        lambda game: ranking(game.table.state, "castello")[0][0] == 0
    ),
    "complete-a-side": ann("points"),
    "choose-a-row": lambda game: max(
        bid.strength
        for bid in all_bids(
            "bridge", Board(hand=in_order(fact("rialto.row.took", "cards")(game)))
        ).values()
    ),
    "use-a-green": lambda game: "joker" in ann("hand")(game),
    "use-a-yellow": wins_the_stage,
    "worth-a-coin": anns_score,
    "spend-the-allowance": anns_score,
    "drop-the-passenger": anns_score,
    "turn-a-card": wins_the_stage,
}
MERIT |= {"safe-to-keep": MERIT["keep-a-card"], "find-the-row": MERIT["choose-a-row"]}
VALUE = {
    "who-owns-it": lambda game: owners(game.events)[8][0],
    "the-fee": lambda game: next(
        e.facts["fee"] for e in game.events if e.facts.get("pattern") == 9 and "fee" in e.facts
    ),
    "who-is-next": lambda game: game.to_move,
    "no-coins": fact("rights.forced-take", "who"),
    "hidden-fives": lambda game: {"Bo": "Someone beats me"}[owners(game.events)[5][0]],
    "tied-patterns": lambda game: " ".join(
        f"The {e.facts['pattern']}s"
        for e in game.events
        if "fee" in e.facts and e.facts["who"] == "Ann"
    ),
    "running-out": anns_score,
    "share-a-district": lambda game: dict(ranking(game.table.state, "castello"))[0],
    "a-losing-bid": lambda game: game.to_dict()["players"]["Cy"]["gold"],
    "only-jokers": fact("rialto.joker-pair", "strength"),
    "break-the-tie": fact("rialto.bonus", "who"),
    "who-bids-first": lambda game: game.to_move,
    "the-price-of-passing": lambda game: (
        game.to_dict()["players"]["Bo"]["points"] - ann("points")(game)
    ),
    "fill-the-reserve": ann("reserve"),
    "use-a-blue": points_gained,
    "count-the-leftovers": lambda game: anns_score(game) - ann("points")(game),
    "spent-cards": lambda game: {2: "Two"}[len(ann("hand")(game))],
    "four-greens": fact("rialto.green4", "limit"),
    "three-yellows": fact("rialto.yellows", "strength"),
    "four-blues": points_gained,
    "doge-stage-tie": lambda game: game.to_dict()["doge_order"][-1],
    "spare-allowance": lambda game: "A {} and a {}".format(
        *sorted((name[-1] for name in ann("buildings")(game)), reverse=True)
    ),
    "no-room": lambda game: {2: "She scores them now"}[points_gained(game)],
    "short-supply": lambda game: f"{points_gained(game)} points",
    "both-complete": lambda game: {(5, 5): "Both score 5"}[
        points_gained(game), points_gained(game, "Bo")
    ],
    "neutral-ties": lambda game: f"{fact('rialto.bonus', 'who')(game)} does",
}


@pytest.mark.parametrize("name", NAMES)
def test_the_right_choices_are_those_that_the_engine_finds_best(name):
    game = scenario(name)
    choices = game.setup.ask.choices
    if name in VALUE:
        assert [choice.label for choice in choices if choice.right] == [str(VALUE[name](game))]
        return
    merits = {}
    for choice in choices:
        with suppress(IllegalMove):
            merits[choice] = MERIT[name](game.play(*choice.moves))
    best = [choice for choice, merit in merits.items() if merit == max(merits.values())]
    assert best == [choice for choice in choices if choice.right]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("name", NAMES)
def test_no_reason_shows_before_its_choice_and_each_wrong_one_has_its_own(name, language):
    boardgames.set_language(language)
    panel = stepper(scenario(name))
    choices, before = panel.screen.question.choices, unescape(unmarked(str(panel.page)))
    cold = unescape(re.sub(r'data-screen="[^"]*"', "", panel._repr_mimebundle_()[0]["text/html"]))
    assert "data-outcome" not in before + cold
    wrong = [choice.reason for choice in choices if not choice.right]
    assert len(set(wrong)) == len(wrong)
    for index, choice in enumerate(choices):
        assert choice.reason not in before + cold.partition("<details")[0] + repr(panel) * (
            not index
        )
        assert choice.reason in cold.split("<details")[index + 1]
        panel.act(f"pick {index}")
        page = unescape(unmarked(panel.page["html"]))
        assert choice.reason in page
        assert f'data-outcome="{"right" if choice.right else "wrong"}"' in page


OWN = """
format = 2
game = "rights"
players = ["Ann", "Bo", "Cy"]
question = "Well, <b>?"
answer = "Keeping is safe."
position = { deck = [9], players.Ann.hand = [5, 6, 7] }
[ask]
choices = [
  { moves = "keep 9", right = true },
  { moves = ["offer 9", "take"], reason = "Bo takes it." },
  { moves = "keep 8" },
]
"""


def test_a_piece_is_a_choice_only_if_it_stands_for_one():
    assert 'data-act="pick' not in stepper(loads(OWN)).page["html"].partition("bg-options")[0]
    board = stepper(scenario("keep-a-card")).page["html"].partition("bg-options")[0]
    assert re.findall(r'data-act="pick (\d)"', board) == ["0", "1", "2", "2"]


def test_the_engine_plays_each_choice_out_or_gives_its_refusal():
    panel = stepper(loads(dumps(loads(OWN))))
    assert "Well, &lt;b&gt;?" in panel.page["html"]
    panel.act("pick 1")
    panel.act("last")
    assert panel.game.moves == ("offer 9", "take") and "Keeping is safe" not in unmarked(
        panel.page["html"]
    )
    panel.act("pick 2")
    assert panel.game.moves == () and "Ann has no 8 in hand" in unmarked(panel.page["html"])
    panel.act("pick 0")
    assert panel.game.moves == ("keep 9",) and "Keeping is safe" in panel.page["html"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (", right = true", "", "at least one of them marked right"),
        ('"take"]', '"keep 5"]', r"ask.choices\[2\].moves: This choice cannot be played"),
        ("[ask]", '[ask]\nat = "move 7"', "ask.at: No step here"),
        ("[ask]", '[ask]\nshow = ["hands"]', r"ask.show\[1\].*Did you mean 'hand'"),
    ],
)
def test_a_mistake_in_a_question_is_named(old, new, message):
    with pytest.raises(InputError, match=message):
        stepper(loads(OWN.replace(old, new)))


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_no_question_says_to_click_a_piece_since_a_cold_notebook_has_only_folds(language):
    boardgames.set_language(language)
    for name in NAMES:
        assert not re.search("[Cc]lick|請點", stepper(scenario(name)).still()), name
