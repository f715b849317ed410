"""Each argument of each public function, in turn, is given things that it was not meant for."""

from random import Random

import pandas as pd
import pytest

from boardgames import (
    IllegalMove,
    InputError,
    play_out,
    playtest,
    rialto,
    rights,
    scenario,
    simulate,
)
from boardgames.analysis.coach.advice import advise, what_if
from boardgames.analysis.coach.review import review
from boardgames.analysis.search import search
from boardgames.analysis.statistics.findings import averages, effects
from boardgames.analysis.statistics.intervals import mean, share
from boardgames.analysis.statistics.summaries import difference, estimate, summarize
from boardgames.draw import charts
from boardgames.draw.findings import draw_finding
from boardgames.rialto.analysis import outbid_odds, solve_auction
from boardgames.rialto.draw.auction import draw_auction
from boardgames.rialto.draw.legends import draw_map
from boardgames.rialto.draw.odds import draw_outbid_odds
from boardgames.rights.analysis import ownership_odds, solve_endgame
from boardgames.rights.draw.odds import draw_odds
from boardgames.rights.draw.tree import draw_tree
from boardgames.widgets import editor, table
from tests.analysis.test_coach import NAMES, last_offer

GAME, VIEW = last_offer(), last_offer().view("Bo")
RUN = simulate("rights", ["random", "heuristic", "random"], games=6)
ARMS = RUN.assign(arm=RUN.seat.map("abc".__getitem__), bot="any")
FINDING = averages(ARMS, "win")
BIDDING = scenario("yellow-bid")
WRONG = [
    *(None, True, -1, 2.5, float("nan"), "typo", b"x", [], [None], [[1]], {}, {"a": 1}, object()),
    *(len, GAME, VIEW, rialto.new_game(NAMES, 1), FINDING, RUN.win, RUN.win.to_numpy()),
    *(pd.DataFrame(), ARMS[:0], RUN.drop(columns="deal"), summarize(RUN), ARMS.astype(str)),
]
CALLS = [
    (summarize, {"results": RUN, "by": "bot", "of": "win"}),
    (estimate, {"rows": RUN, "of": "win"}),
    (difference, {"first": RUN, "second": RUN, "of": "win"}),
    (averages, {"rows": ARMS, "of": "win", "by": "arm"}),
    (effects, {"rows": ARMS, "of": "win", "versus": "a", "by": "arm"}),
    (FINDING.within, {"low": 0, "high": 1, "bot": None}),
    (lambda value, case: FINDING.about(value, case), {"value": 0, "case": "a"}),
    (mean, {"values": [1, 2], "groups": None}),
    (share, {"values": [1, 0], "groups": None}),
    (play_out, {"game": GAME, "bot": "random", "seed": 0}),
    (search, {"view": VIEW, "legal_moves": GAME.legal_moves, "rng": Random(1), "budget": 2}),
    (advise, {"view": VIEW, "top": 2, "playouts": 2, "include": (), "seed": 0, "stop": None}),
    (what_if, {"game": GAME, "moves": ["pay"], "playouts": 2, "seed": 0, "stop": None}),
    (review, {"game": GAME.play("take"), "player": None, "playouts": 2, "seed": 0, "stop": None}),
    (
        simulate,
        {"game": "rights", "bots": ["random"] * 3, "games": 1, "seed": 1, "rotate": True}
        | dict.fromkeys(["rules", "start", "executor", "players", "workers"])
        | {"progress": False},
    ),
    (ownership_odds, {"view": VIEW, "draws": 0}),
    (solve_endgame, {"game": GAME}),
    (solve_auction, {"hands": {"A": [], "B": []}, "doge_order": None, "stage": "doge", "kept": 1}),
    (outbid_odds, {"row": [], "stage": "doge", "seen": (), "hidden": 1, "rival_wins_ties": False}),
    (draw_finding, {"finding": FINDING, "title": "", "axis": "", "cases": "", "mark": 0}),
    (
        lambda labels, line: draw_finding(FINDING, "", "", labels=labels, line=line),
        {"labels": None, "line": False},
    ),
    (
        playtest,
        {"game": "rights", "variants": {"a": {}}, "games": 1, "seed": 1, "bots": "random"}
        | dict.fromkeys(["players", "executor", "workers"]),
    ),
    *((draw, {"odds": None}) for draw in (draw_odds, draw_outbid_odds)),
    (draw_map, {"table": BIDDING, "before": None}),
    (draw_tree, {"root": None}),
    (draw_auction, {"auction": None}),
]


@pytest.mark.parametrize(("call", "good"), CALLS, ids=[call.__name__ for call, _ in CALLS])
def test_a_wrong_argument_is_understood_or_explained(call, good, monkeypatch):
    monkeypatch.setattr(charts, "_render", lambda spec: "<svg/>")
    raw, refused = [], set()
    for name in good:
        for wrong in WRONG:
            try:
                call(**{**good, name: wrong})
            except (InputError, IllegalMove) as error:
                refused.add(name if error.render("zh-TW") != error.render("en") else None)
            except Exception as error:
                raw.append(f"{name}={wrong!r:.30}: {error!r:.90}")
    assert not raw, "\n".join(raw)
    assert refused == set(good)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: summarize(RUN, of="player"), "of: The column 'player' does not hold numbers"),
        (lambda: estimate(RUN[RUN.bot == "typo"]), "rows: There are no rows"),
        (lambda: effects(RUN, "win", "random"), "no column 'arm'"),
        (lambda: what_if(GAME, None), "move: This is required"),
        (lambda: draw_tree(GAME), "root: Expected what solve_endgame gives"),
        (lambda: FINDING.about(0, "d"), "Choose from 'a', 'b' or 'c'"),
    ],
)
def test_the_message_names_the_cause(slip, cause):
    with pytest.raises(InputError, match=cause):
        slip()


@pytest.mark.parametrize("start", [None, rights.new_game(NAMES, 1)])
def test_runs_put_together_keep_their_deals_apart(start):
    runs = pd.concat(simulate("rights", ["random"] * 3, 6, seed, start=start) for seed in range(4))
    assert summarize(runs)[["games", "deals"]].to_numpy().tolist() == [[4 * 6, 4 * 2]]
    first, last = runs[runs.seat == 0], runs[runs.seat == 2]
    assert estimate(first).n == difference(first, last).n == 4 * 2
    assert averages(runs, "win", "seat").deals == 4 * 2


def test_runs_on_the_same_deals_add_games_and_no_deals():
    twice = summarize(pd.concat([RUN, RUN]), by="seat")
    assert set(twice.games) == {2 * 6} and set(twice.deals) == {2}


def test_a_hand_with_too_many_bids_to_list_still_opens_and_plays():
    kinds = ["doge", "gold", "building", "bridge", "gondola", "councilman", "joker"]
    ann = {"hand": kinds * 10, "gold": 9, "buildings": ["yellow2", "yellow4"] * 3 + ["yellow3"]}
    game = rialto.new_game(NAMES, 1, position={"stage": "doge", "players": {"Ann": ann}})
    assert game.play("bid doge yellow4:gold").to_move == "Bo"
    with pytest.raises(InputError, match=r"70 cards.*limit of 100,000") as caught:
        play_out(game)
    assert type(caught.value) is InputError  # No bot is to blame.
    assert "limit of 100,000" in table(game).page["html"]
    assert editor(game).game == game
