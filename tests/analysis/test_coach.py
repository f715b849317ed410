"""Search, advice and review, mostly on an ending that can be worked out by hand."""

import dataclasses
from concurrent.futures import CancelledError
from itertools import pairwise
from random import Random
from statistics import fmean
from threading import Event

import pytest

from boardgames import IllegalMove, InputError, play_out, rialto, rights, scenario
from boardgames.analysis.bots import bot_move, choosing
from boardgames.analysis.coach import playouts
from boardgames.analysis.coach.advice import advise, advising, weighing, what_if
from boardgames.analysis.coach.review import review, reviewing
from boardgames.analysis.game_bots import Ending, bots_of
from boardgames.analysis.search import complete, search
from boardgames.draw.charts import chart_picture
from boardgames.draw.review import review_chart

NAMES = ["Ann", "Bo", "Cy"]


def last_offer(cy_hand=(7, 7, 7), seed=1):
    """Bo is offered the last 10 with no money on it, and whoever takes it ends the game.

    He holds five 10s and all the 5s; Cy, who has no money and so must take, has four 10s.
    If Bo takes, he owns the 10s and collects 8 from Cy. If he pays, they tie and he collects
    nothing. Either way he pays Cy 4 for his two 6s, since Cy has the other four.
    """
    players = {
        "Ann": {"hand": [10, 8, 8], "table": [], "coins": 0},
        "Bo": {"hand": [10, 10, 10], "table": [5] * 5 + [6, 6, 10, 10], "coins": 30},
        "Cy": {"hand": list(cy_hand), "table": [6] * 4 + [10] * 4 + [9], "coins": 0},
    }
    return rights.new_game(NAMES, seed, position={"players": players}).play("offer 10")


def contest():
    """The same choice, with Ann on about 32: between Bo's 25 if he pays and his 34 if he takes."""
    start = last_offer().at(0).position()
    start["players"]["Ann"]["coins"] = 32
    return rights.new_game(NAMES, 1, position=start).play("offer 10")


def test_advice_gives_each_moves_exact_score_when_the_hidden_cards_do_not_matter():
    take, pay = advise(last_offer().view("Bo"), playouts=30).options
    assert (take.move, take.score.low, take.score.high) == ("take", 30 + 8 - 4, 30 + 8 - 4)
    assert (pay.move, pay.score.value) == ("pay", 30 - 1 - 4)


def test_the_coach_says_when_it_cannot_tell_moves_apart():
    advice = advise(last_offer().view("Bo"), playouts=30)  # Bo wins either way.
    assert not advice.is_clear and advice.verdict.startswith("Too close to call")


def test_the_coach_says_when_one_move_is_better():
    advice = advise(contest().view("Bo"), playouts=60)
    assert advice.best.move == "take" and advice.is_clear
    assert "is best" in advice.verdict


def test_search_finds_the_better_move_and_keeps_to_the_moves_given():
    game = last_offer()
    take, pay = game.legal_moves
    assert search(game.view("Bo"), [take, pay], Random(1), budget=20) == take
    assert search(game.view("Bo"), [pay], Random(1), budget=20) == pay


def test_hidden_cards_change_neither_advice_nor_search():
    one, other = last_offer((7, 7, 7), seed=1), last_offer((9, 9, 8), seed=2)
    assert advise(one.view("Bo"), playouts=20) == advise(other.view("Bo"), playouts=20)
    rngs = Random(3), Random(3)
    for game, rng in zip((one, other), rngs, strict=True):
        search(game.view("Bo"), game.legal_moves, rng, budget=10)
    assert rngs[0].random() == rngs[1].random()


def test_only_the_hindsight_half_of_a_what_if_knows_the_deal():
    def ending(cy_hand):
        players = {
            "Ann": {"hand": [5, 5, 5], "table": [5, 5, 6, 6, 6, 6, 6, 10, 10]},
            "Cy": {"hand": cy_hand},
            "Bo": {"hand": [7, 7, 7]},
        }
        return rights.new_game(NAMES, 1, position={"players": players, "deck": [6]})

    # Ann holds every 5 and 6. Her two 10s cost 4 if Cy has three, and bring 2 if he has one.
    (unlucky,), (lucky,) = (
        what_if(ending(hand), ["Keep 6"], playouts=40) for hand in ([10, 10, 10], [10, 9, 9])
    )
    assert (unlucky.deal_score, lucky.deal_score) == (10 - 4, 10 + 2)
    assert (unlucky.win, unlucky.score) == (lucky.win, lucky.score)
    assert 6 < lucky.score.value < 14


@pytest.mark.parametrize("players", [NAMES[:2], [*NAMES, "Di", "Ed"]])
def test_search_plays_legal_and_repeatable_rialto_at_every_kind_of_decision(players):
    game = play_out(rialto.new_game(players, seed=2, neutral=len(players) == 2))
    moments = {game.at(n).table.state.decision: game.at(n) for n in range(game.move_count)}
    assert len(moments) >= 8
    for moment in moments.values():
        view, legal = moment.view(moment.to_move), moment.legal_moves
        move = search(view, legal, Random(1), budget=4)
        assert move in legal and move == search(view, legal, Random(1), budget=4)


def test_a_move_that_is_asked_about_is_measured_too():
    game = rights.new_game(NAMES, seed=4)
    advice = advise(game.view("Ann"), top=1, playouts=5, include=game.legal_moves)
    assert sorted(option.move for option in advice.options) == sorted(game.legal_moves)
    with pytest.raises(IllegalMove):
        advise(game.view("Ann"), include=["take"])


def test_the_coach_refuses_what_it_cannot_advise_on():
    game = last_offer()
    for wrong, message in [
        (game, "only what the mover sees"),
        (game.view("Ann"), "Bo's move, not Ann's"),
        (game.play("take").view("Bo"), "over"),
    ]:
        with pytest.raises(InputError, match=message):
            advise(wrong)
    with pytest.raises(InputError, match="finished game"):
        review(game)


def test_long_work_can_be_cancelled():
    stop, game = Event(), last_offer()
    stop.set()
    with pytest.raises(CancelledError):
        advise(game.view("Bo"), playouts=10**8, stop=stop)
    with pytest.raises(CancelledError):
        review(game.play("take"), playouts=10**8, stop=stop)


@pytest.mark.parametrize("job", ["advice", "what-if", "review"])
def test_slow_work_yields_at_least_once_for_each_playout(job, monkeypatch):
    game, ends = contest(), []
    ending = playouts.Ending
    monkeypatch.setattr(playouts, "Ending", lambda *facts: ends.append(1) or ending(*facts))
    work = {
        "advice": advising(game.view("Bo"), playouts=9),
        "what-if": weighing(game, ["take", "pay"], playouts=9),
        "review": reviewing(game.play("pay", "take"), playouts=9),
    }[job]
    done = [0, *(len(ends) for _ in work), len(ends)]
    assert len(ends) >= 18 and max(after - before for before, after in pairwise(done)) == 1


def test_a_long_playout_yields_on_its_way():
    game = rialto.new_game(NAMES, 1, payout=[100])  # Over 100 moves, with no estimate to stop at.
    assert len(list(playouts.play_on(game.ruleset, game.table.state, Random(0)))) >= 3


def test_a_bots_move_is_the_same_in_steps_and_only_search_takes_any():
    game = contest()
    for bot, steps in [("search", bots_of("rights").search_budget), ("expert", 0)]:
        assert complete(choosing(game, bot, Random(1))) == bot_move(game, bot, Random(1))
        assert len(list(choosing(game, bot, Random(1)))) == steps


def test_a_review_points_to_the_blunder():
    game = contest().play("pay", "take")
    assert game.winners == ("Ann",)
    found = review(game, "Bo", playouts=40)
    point = next(point for point in found.turning_points if point.move == "pay")
    assert (point.move_number, point.mover, point.player) == (2, "Bo", "Ann") and point.is_clear
    chart, alt_text = review_chart(found)
    assert point.text in alt_text and chart_picture(chart).svg
    assert {"move": 2, "win": point.after.value}.items() <= next(
        row for row in chart["layer"][1]["data"]["values"] if row["move"] == 2
    ).items()


def test_a_reviews_chances_add_up_and_end_with_the_result():
    game = play_out(rights.new_game(NAMES, seed=7))
    chances = review(game, playouts=6).chances
    assert chances.groupby("move").win.sum().to_numpy() == pytest.approx(1)
    last = chances[chances.move == game.move_count]
    assert tuple(last[last.low > 0].player) == game.winners


def test_a_review_names_the_players_own_costliest_move():
    game = contest().play("pay", "take")
    (mistake,) = review(game, "Bo", playouts=40).costliest
    assert (mistake.move_number, mistake.move, mistake.better) == (2, "pay", "take")
    assert mistake.cost.low > 0 and "is ahead in the 10s" in mistake.text
    assert review(game, "Cy", playouts=4).costliest == ()  # He had no choice.


def review_with(chance, monkeypatch):
    """With every playout stopped at once, Bo's chance is what this function of the moves says."""
    played = play_out(rights.new_game(NAMES, seed=7), "random")
    states = [played.at(number).table.state for number in range(played.move_count)]
    numbers = {(state.tables, state.coins, state.offer): n for n, state in enumerate(states)}

    def estimate(state):
        bo = chance(numbers.get((state.tables, state.coins, state.offer), 0))
        return Ending({"Ann": (1 - bo) / 2, "Bo": bo, "Cy": (1 - bo) / 2}, {}, 1.0)

    bots = dataclasses.replace(bots_of("rights"), coach_estimate=estimate)
    monkeypatch.setattr("boardgames.analysis.coach.playouts.bots_of", lambda game: bots)
    return review(played, playouts=2)


def test_a_review_finds_a_swing_that_no_single_move_makes(monkeypatch):
    found = review_with(lambda n: 0.43 + 0.28 / 3 * min(max(n - 20, 0), 3), monkeypatch)
    point = found.turning_points[0]
    assert (point.first_move, point.move_number, point.player) == (21, 23, "Bo")
    assert point.text.startswith("Moves 21 to 23") and "from 43% to 71%" in point.text
    assert point.key_moves == (21, 22, 23)


def test_a_long_swing_names_the_moves_that_made_it(monkeypatch):
    found = review_with(lambda n: 0.3 + 0.25 * (n >= 21) + 0.25 * (n >= 25), monkeypatch)
    point = found.turning_points[0]
    assert point.key_moves == (21, 25)
    for number in point.key_moves:
        before, move = found.game.at(number - 1), found.game.moves[number - 1]
        named = f"{before.to_move}'s “{before.variant.describe(move)}”"
        assert f"move {number} ({before.table.headings[0]}: {named})" in point.text
    assert "leave out that estimate's own error" in repr(found)


def test_printed_advice_says_what_its_intervals_leave_out():
    def printed(game):
        return repr(advise(game.view(game.to_move), playouts=2))

    estimated, untrained = "leave out that estimate's own error", "trained on the printed rules"
    usual = printed(rialto.new_game(NAMES, 1))
    assert estimated in usual and untrained not in usual
    changed = printed(rialto.new_game(NAMES, 1, payout=[100]))  # Played to the end.
    assert untrained in changed and estimated not in changed
    assert estimated not in printed(contest()) and untrained not in printed(contest())


def test_advice_counts_in_the_games_own_numbers():
    start = last_offer().at(0).position()
    game = rights.new_game(NAMES, 1, position=start, fee=3, refusal=4).play("offer 10")
    advice = advise(game.view("Bo"), playouts=10)
    assert [option.score.value for option in advice.options] == [30 + 12 - 6, 30 - 4 - 6]
    assert "Pay 4 and pass it on" in advice.verdict


def test_rialto_advice_is_as_narrow_as_200_whole_games_from_fewer_playouts():
    game = scenario("rialto-worked-game").at(30)
    advice = advise(game.view(game.to_move))
    assert advice.playouts < 200 and "estimated" in advice.method
    for option in advice.options:
        win = option.win
        assert win.high - win.low < 2 * 1.96 * (win.value * (1 - win.value) / 200) ** 0.5
    assert advise(game.view(game.to_move), playouts=7).best.win.n == 7


def test_rialtos_estimate_foretells_games_between_experts():
    """If this fails after the expert has changed, run `python -m training.coach_estimate`."""
    errors, blind = [], []
    for seed in range(12):
        end = play_out(rialto.new_game(NAMES, seed), "expert")
        states = (end.at(number).table.state for number in range(end.move_count))
        for found in filter(None, map(bots_of(end.name).coach_estimate, states)):
            assert sum(found.wins.values()) == pytest.approx(1)
            errors += [(found.scores[name] - end.scores[name]) ** 2 / found.doubt for name in NAMES]
            blind.append(found.wins[end.winners[0]] - 1 / 3)
    assert len(blind) == 12 * 5 and fmean(blind) > 0.1 and 0.4 < fmean(errors) < 2
