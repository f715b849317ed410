import re
from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.rights.analysis import endgame, ownership_odds, solve_endgame
from boardgames.rights.draw.odds import draw_odds
from boardgames.rights.draw.tree import draw_tree

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
DECK = [pattern for pattern in range(5, 11) for _ in range(pattern)]


def what_ann_knows(game):
    """Each player's known cards, and the cards that Ann cannot place."""
    data = game.view("Ann").to_dict()
    known = {name: list(seat["table"]) for name, seat in data["players"].items()}
    known["Ann"] += data["players"]["Ann"]["hand"]
    going_round = [data["offer"]["card"]] if "offer" in data else []
    placed = Counter(going_round + [card for cards in known.values() for card in cards])
    return known, list((Counter(DECK) - placed).elements())


def count_leaders(holdings, tally):
    for pattern in range(5, 11):
        counts = {name: cards.count(pattern) for name, cards in holdings.items()}
        top = [name for name, count in counts.items() if 0 < count == max(counts.values())]
        tally.update((pattern, name, "alone" if len(top) == 1 else "tied") for name in top)


def cells(odds):
    return {
        (row.pattern, row.player, kind): getattr(row, kind)
        for row in odds.itertuples()
        for kind in ("alone", "tied")
    }


def last_turns(seed, coins=(1, 1, 1), face_up=(9, 8, 9)):
    pile = Random(seed).sample(DECK, len(DECK))
    seats = {
        name: {"table": [pile.pop() for _ in range(count)], "coins": money}
        for name, count, money in zip(NAMES, face_up, coins, strict=False)
    }
    return rights.new_game(list(seats), seed, position={"players": seats})


@pytest.mark.parametrize("moves", [0, 1])
def test_odds_match_a_count_of_every_pair_of_hands(moves):
    game = last_turns(3, face_up=(9, 9, 9))
    game = game.play(*[game.legal_moves[-1]][:moves])  # An offer, which counts for nobody.
    known, unseen = what_ann_knows(game)
    tally, deals = Counter(), 0
    for bo in combinations(range(len(unseen)), 3):
        for cy in combinations(set(range(len(unseen))) - set(bo), 3):
            hands = {"Ann": [], "Bo": [unseen[i] for i in bo], "Cy": [unseen[i] for i in cy]}
            count_leaders({name: known[name] + hands[name] for name in known}, tally)
            deals += 1
    for cell, chance in cells(ownership_odds(game.view("Ann"))).items():
        assert chance == pytest.approx(tally[cell] / deals)


def test_odds_with_further_draws_match_shuffling():
    game = boardgames.play_out(rights.new_game(NAMES, seed=4)).at(20)
    known, unseen = what_ann_knows(game)
    hidden = {name: len(seat["hand"]) for name, seat in game.to_dict()["players"].items()}
    hidden["Ann"] = 0
    rng, tally, deals = Random(0), Counter(), 4000
    for _ in range(deals):
        pile = rng.sample(unseen, len(unseen))
        dealt = {name: [pile.pop() for _ in range(count + 2)] for name, count in hidden.items()}
        count_leaders({name: known[name] + dealt[name] for name in known}, tally)
    for cell, chance in cells(ownership_odds(game.view("Ann"), draws=2)).items():
        assert abs(tally[cell] / deals - chance) <= 4 * sqrt(chance * (1 - chance) / deals) + 1e-3


def test_odds_refuse_what_they_cannot_use():
    game = rights.new_game(NAMES[:3], seed=1)
    with pytest.raises(InputError, match="view"):
        ownership_odds(game)
    with pytest.raises(InputError, match="draws: 12 is too high: the most is 11"):
        ownership_odds(game.view("Ann"), draws=12)  # 35 cards in the deck, for three.


def best_ending(game):
    """Every line played out in full, with nothing remembered."""
    if game.is_over:
        return game

    def worth(end):
        return (game.to_move in end.winners) / len(end.winners), end.scores[game.to_move]

    return max((best_ending(game.play(move)) for move in game.legal_moves), key=worth)


@pytest.mark.parametrize("seed", range(8))
def test_the_endgame_matches_trying_every_line(seed):
    game = last_turns(seed)
    solved, end = solve_endgame(game), best_ending(game)
    assert (solved.line, solved.scores, solved.winners) == (end.moves, end.scores, end.winners)


def test_the_last_move_is_the_one_worked_out_by_hand():
    # Ann's 5 costs her 2, paid to Bo. Bo has no coin, so must take any card, which ends the game.
    # Giving him the 5 saves her that fee; giving him a 9 brings it back. Of equals, the first.
    seats = {
        "Ann": {"hand": [5, 9, 9], "table": [9] * 4 + [10] * 5, "coins": 5},
        "Bo": {"hand": [5, 5, 5], "table": [6] * 6 + [7] * 3, "coins": 0},
        "Cy": {"hand": [8, 8, 8], "coins": 6},
    }
    game = rights.new_game(list(seats), position={"players": seats, "deck": [10]})
    solved = solve_endgame(game)
    assert solved.after["keep 5"].scores == {"Ann": 3, "Bo": 2, "Cy": 6}
    assert solved.after["offer 5"].scores == {"Ann": 5, "Bo": 0, "Cy": 6}
    assert solved.after["offer 9"].scores == {"Ann": 5, "Bo": 0, "Cy": 6}
    assert solved.line == ("offer 5", "take")


def test_a_whole_game_is_refused_as_too_big(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 500)
    with pytest.raises(InputError, match="too big"):
        solve_endgame(rights.new_game(NAMES[:3], seed=1))


def test_a_card_that_could_go_round_for_ever_is_refused():
    with pytest.raises(InputError, match="too big"):
        solve_endgame(last_turns(1, coins=(900, 900, 900), face_up=(9, 9, 9)))


def test_the_pictures_show_the_answers_and_keep_names_as_text():
    game = last_turns(2)
    seats = dict(zip(['<b>&"', "Bo", "Cy"], game.position()["players"].values(), strict=True))
    game = rights.new_game(list(seats), 2, position={"players": seats})
    solved, odds = solve_endgame(game), ownership_odds(game.view("Bo"))
    tree, grid = draw_tree(solved), draw_odds(odds)
    assert "<b>" not in tree.svg + grid.svg
    assert f">{solved.scores[solved.winners[0]]}★<" in tree.svg
    assert all(f">{move}<" in tree.svg for move in game.legal_moves)
    assert len(re.findall(r'font-weight="bold"[^>]*>[^<]*\d%<', grid.svg)) == 3 * 6
