from collections import Counter
from itertools import combinations
from math import sqrt
from random import Random

import pytest

from boardgames import InputError, rialto
from boardgames.rialto.analysis import outbid_odds, solve_auction
from boardgames.rialto.draw.auction import draw_auction
from boardgames.rialto.draw.odds import draw_outbid_odds

NAMES = ["Ann", "Bo", "Cy", "Di"]
KINDS = ["doge", "gold", "building", "bridge", "gondola", "councilman", "joker"]


def gold_stage(hands, doge_order):
    position = {
        "stage": "gold",
        "lead": next(iter(hands)),
        "doge_order": doge_order,
        "players": {name: {"hand": hand} for name, hand in hands.items()},
    }
    return rialto.new_game(list(hands), seed=0, position=position)


def best_ending(game, bonus, kept, action):
    """Every legal bid tried on the real table. Gives each player's strength, and the winner."""
    won = [event.facts for event in game.events if event.rule == "rialto.bonus"]
    if won:
        return won[0]["strengths"], won[0].get("who")

    def worth(move):
        strengths, winner = best_ending(game.play(move), bonus, kept, action)
        mine = strengths[game.to_move]
        return action * mine + bonus * (winner == game.to_move) - kept * len(move.args), -mine

    return best_ending(game.play(max(game.legal_moves, key=worth)), bonus, kept, action)


@pytest.mark.parametrize("seed", range(40))
def test_the_auction_matches_trying_every_bid_in_the_game(seed):
    rng = Random(seed)
    names = NAMES[: rng.choice([2, 3, 3, 4])]
    hands = {
        name: rng.choices(["gold", "gold", "joker"], k=rng.randrange(9 // len(names) + 1))
        for name in names
    }
    order = rng.sample(names, len(names))
    worths = {
        "bonus": rng.randrange(8),
        "kept": rng.choice([1, 1.5]),
        "action": rng.choice([0, 0.5, 1]),
    }
    solved, game = solve_auction(hands, order, stage="gold", **worths), gold_stage(hands, order)
    assert (solved.bids, solved.winner) == best_ending(game, **worths)

    def bids_of(game):
        return {
            game.play(move).last_steps[0].event.facts["strength"]: move for move in game.legal_moves
        }

    # The map, too: the second bidder's reply to each opening.
    for opening, move in bids_of(game).items():
        strengths, winner = best_ending(game.play(move), **worths)
        (reply,) = [r for r in solved.replies if (r.player, r.to_beat) == (names[1], opening)]
        assert (reply.bid.strength, reply.winner) == (strengths[names[1]], winner)


def test_a_tie_break_turns_a_duel():
    hands = {"Ann": ["gondola"] * 2, "Bo": ["gondola"] * 2}
    # Each card costs 1.5 - 0.5 = 1. Ann's two cannot be beaten if she wins ties: 4 - 2.
    assert solve_auction(hands, ["Ann", "Bo"]).payoffs == {"Ann": 2, "Bo": 0}
    # Otherwise Bo would match any bid of hers, so she passes, and one card wins: 4 - 1.
    assert solve_auction(hands, ["Bo", "Ann"]).payoffs == {"Ann": 0, "Bo": 3}


def test_a_joker_pair_costs_two_cards_and_one_joker_is_no_bid():
    solved = solve_auction({"Ann": ["joker"], "Bo": ["joker"] * 2})
    assert solved.payoffs == {"Ann": 0, "Bo": 0.5 + 4 - 2 * 1.5}


def test_cards_are_spent_before_jokers():
    solved = solve_auction(
        {"Ann": [], "Bo": ["gondola", "gondola", "joker"], "Cy": ["gondola"] * 2}
    )
    assert solved.line[1].bid.laid == ("gondola", "gondola")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"hands": {"Ann": []}}, "2 to 5 players"),
        ({"hands": {"Ann": ["gondla"], "Bo": []}}, r"hands.Ann\[1\].*Did you mean 'gondola'"),
        ({"hands": {"Ann": ["joker"] * 6, "Bo": ["joker"] * 6}}, "12 Joker cards"),
        ({"doge_order": ["Ann", "Ann"]}, "each of Ann and Bo once"),
        ({"bonus": float("nan")}, "bonus: Expected a number"),
        ({"kept": "1"}, "kept: Expected a number"),
    ],
)
def test_the_auction_names_what_it_cannot_use(arguments, message):
    with pytest.raises(InputError, match=message):
        solve_auction(**{"hands": {"Ann": [], "Bo": []}} | arguments)


def most_strength(hand, stage):
    """Rule 22, within the hand limit."""
    cards, jokers = hand.count(stage), hand.count("joker")
    return min(cards + jokers, 7) if cards else max(min(jokers, 7) - 1, 0)


@pytest.mark.parametrize("wins_ties", [False, True])
@pytest.mark.parametrize(
    "row",
    [
        ["bridge", "bridge", "joker", "gold", "gold", "doge"],
        ["joker", "gold", "gold", "doge", "doge", "doge"],
        ["bridge"] * 4 + ["joker"] * 2,
    ],
)
def test_outbid_odds_match_a_count_of_every_draw(row, wins_ties):
    seen = ["bridge"] * 3 + ["joker", "gondola", "gondola"]
    pool = list((Counter(KINDS * 11) - Counter(row + seen)).elements())
    reach = [most_strength([*row, *drawn], "bridge") for drawn in combinations(pool, 2)]
    odds = outbid_odds(row, "bridge", seen=seen, rival_wins_ties=wins_ties)
    for mine, chance in zip(odds["strength"], odds["chance"], strict=True):
        assert chance == pytest.approx(sum(most + wins_ties > mine for most in reach) / len(reach))


def test_outbid_odds_match_real_drafts():
    """Over many first rounds, Bo can beat a bid of 2 as often as the odds say."""
    said, blind, happened, deals = 0, 0, 0, 400
    for seed in range(deals):
        game = rialto.new_game(NAMES[:2], seed, position={"stage": "draft"})
        rows = game.to_dict()["rows"]
        game = game.play("row 1")
        seen = game.to_dict()["players"]["Ann"]["hand"] + rows[2]
        odds = outbid_odds(rows[1], "bridge", seen=seen).set_index("strength").loc[2]
        hand = game.play("row 2").to_dict()["players"]["Bo"]["hand"]
        said, blind = said + odds["chance"], blind + odds["blind"]
        happened += most_strength(hand, "bridge") > 2
    assert abs(said - happened) < 3 * sqrt(deals / 8)
    assert abs(blind - happened) < 3 * sqrt(deals / 4)


def test_outbid_odds_refuse_impossible_cards():
    with pytest.raises(InputError, match="at most 6 cards"):
        outbid_odds(["gold"] * 7, "gold")
    with pytest.raises(InputError, match="12 Gold cards"):
        outbid_odds(["gold"] * 6, "gold", seen=["gold"] * 6)


def test_the_pictures_state_the_answers_and_keep_names_as_text():
    picture = draw_auction(solve_auction({'<b>&"': ["gondola"], "Bo": []}))
    assert "<b>" not in picture.svg
    assert '<b>&" bids 1 and wins ★, for a payoff of 3' in picture.alt
    assert "1: 100%" in draw_outbid_odds(outbid_odds(["gold"] * 2, "gold")).alt
