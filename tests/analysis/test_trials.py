"""Does each intervention do what its lesson says that it does?"""

from collections import Counter

import pytest

from boardgames.analysis.experiments import trials
from boardgames.rialto.analysis import trials as rialto
from boardgames.rialto.analysis.habits import HABITS as RIALTO_HABITS
from boardgames.rights.analysis import trials as rights

SEEDS = range(4)


@pytest.fixture
def played(monkeypatch):
    """Runs a trial, and gives the games that it finished, in order."""

    def run(module, trial, *arguments):
        ends = []

        def finish(game, bots, plain=trials.finish):
            ends.append(plain(game, bots))
            return ends[-1]

        monkeypatch.setattr(module, "finish", finish)
        monkeypatch.setattr(trials, "finish", finish)
        list(trial(*arguments))
        return ends

    return run


def own_moves(end):
    name = end.players[trials.subject(end)]
    return [(end.at(n), move) for n, move in enumerate(end.moves) if end.at(n).to_move == name]


def test_the_arms_of_a_losing_card_differ_in_the_card_and_the_turn(played):
    take, no_card, no_turn = (
        end.at(0) for end in played(rights, rights.losing_card, 1, "heuristic")
    )
    taker = take.to_move
    before, after = (game.to_dict()["players"][taker] for game in (no_card, take.play("take")))
    offer = take.to_dict()["offer"]
    assert (offer["coins"], after["coins"]) == (2, before["coins"] + 2)
    assert after["table"] == sorted([*before["table"], offer["card"]])
    assert no_turn.to_dict()["players"][taker]["table"] == after["table"]
    assert no_card.to_move == taker != no_turn.to_move


@pytest.mark.parametrize("seed", SEEDS)
def test_a_freedom_that_is_taken_away_is_not_used(played, seed):
    _, never_pays, never_keeps, drawn = played(rights, rights.freedoms, seed, "random")
    assert "pay" not in [move for _, move in own_moves(never_pays)]
    assert "keep" not in [move.verb for _, move in own_moves(never_keeps)]
    plays = [(game.table.state.drawn, int(m.args[0])) for game, m in own_moves(drawn) if m.args]
    assert plays and all(card_drawn == card for card_drawn, card in plays)


def test_a_whole_pattern_laid_out_pays_what_the_rule_says():
    for split, fees in {"8-0-0": 0, "5-2-1": 2 * 3, "3-3-2": 0, "1-4-3": -2}.items():
        assert list(rights.contest(0, "random", 8, split)) == [{"fees": fees}]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_subject_bids_first_or_last_after_stage_a(played, seed):
    for end, before in zip(played(rialto, rialto.leading, seed, "random"), (0, 2), strict=True):
        states = [game.table.state for game, _ in own_moves(end)]
        turns = [s for s in states if s.decision == "bid" and s.stage != "doge"]
        assert len(turns) >= 6 * 5
        assert {(state.mover - state.lead) % 3 for state in turns} == {before}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_subject_stays_first_or_last_on_the_doge_track(played, seed):
    _, first, _, last = played(rialto, rialto.doge_track, seed, "random")
    seat = trials.subject(first)
    assert (first.table.state.doge_order[0], last.table.state.doge_order[-1]) == (seat, seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_bonus_goes_where_it_is_sent(played, seed):
    handed, denied = played(rialto, rialto.bonus, seed, "heuristic", "gondola")
    for end, places in ((handed, 1), (denied, 0)):
        moves = Counter(m.verb for game, m in own_moves(end) if game.table.state.stage == "gondola")
        assert moves["bid"] > 0
        assert moves["gondola"] == places * moves["bid"]


def test_an_ignored_stage_gets_no_bid(played):
    stages = ["doge", "gold", "building", "bridge", "gondola", "councilman"]
    for stage, end in zip(stages, played(rialto, rialto.ignoring, 0, "random")[1:], strict=True):
        assert [m for game, m in own_moves(end) if game.table.state.stage == stage] == ["pass"] * 6


def test_six_free_cards_join_the_game(played):
    *_, end = played(rialto, rialto.free_card, 0, "random")
    state = end.table.state
    cards = [*state.deck, *state.discards, *(card for b in state.boards for card in b.hand)]
    assert (cards.count("joker"), len(cards)) == (11 + 6, 77 + 6)


def test_the_unnamed_sources_of_points_are_the_start_the_leftovers_and_the_supply():
    end = trials.finish(trials.deal("rialto", 0, 4), "heuristic")
    lacked = sum(e.facts["points"] for e in end.events if e.facts.get("source") == "supply")
    boards = end.to_dict()["players"].values()
    rest = lacked + sum(3 + (board["gold"] + board["reserve"] + 1) // 2 for board in boards)
    *_, all_else = rialto.sources(0, "heuristic", 4)
    assert all_else["share"] == pytest.approx(rest / sum(end.scores.values()), abs=1e-3)


def own_bids(end):
    """The table before each of the subject's bids and passes, and the move."""
    states = ((game.table.state, move) for game, move in own_moves(end))
    return [(state, move) for state, move in states if state.decision == "bid"]


def test_each_rialto_habit_shows_in_play(played):
    names = ["usual", *RIALTO_HABITS, "wins or passes", "wins by the least", "forgets"]
    ends = dict(zip(names, played(rialto, rialto.habits, 0, "random"), strict=True))
    assert {m for s, m in own_bids(ends["passes building"]) if s.stage == "building"} == {"pass"}
    assert not any("yellow" in m or m.verb == "use" for _, m in own_moves(ends["never pays"]))
    for state, move in own_bids(ends["bids everything"]):
        hand = state.boards[state.mover].hand
        if state.stage in hand and "yellow" not in move:
            assert len(move.args) == hand.count(state.stage) + hand.count("joker")
    for name, extreme in (("hoards joker", max), ("shuns joker", min)):
        for game, move in own_moves(ends[name]):
            if move.verb == "row":
                rows = game.table.state.rows
                taken = rows[int(move.args[0]) - 1]
                assert taken.count("joker") == extreme(row.count("joker") for row in rows if row)
    last = [g.play(m) for g, m in own_moves(ends["wins or passes"]) if is_last_bid(g, m)]
    name = ends["usual"].players[0]
    winners = [s.event.facts["who"] for g in last for s in g.last_steps if ".bonus." in s.event.key]
    assert last and winners.count(name) == len(last)


def is_last_bid(game, move):
    return move.verb == "bid" and not game.table.state.queue


def test_a_price_is_measured_with_five_gifts(played):
    usual, _, card, joker, *_ = played(rialto, rialto.prices, 0, "random")
    for end, kind, gifts in ((usual, "joker", 0), (card, "gondola", 5), (joker, "joker", 5)):
        state = end.table.state
        cards = [*state.deck, *state.discards, *(card for b in state.boards for card in b.hand)]
        assert (cards.count(kind), len(cards)) == (11 + gifts, 77 + gifts)


def test_standings_place_the_seats_by_score():
    rows = sorted(trials.standings(0, "rialto", "random", 4), key=lambda row: row["place"])
    scores = trials.finish(trials.deal("rialto", 0, 4), "random").scores
    assert [row["score"] for row in rows] == sorted(scores.values(), reverse=True)
