"""What holds in every game of Rialto, from set-up or from any position that is accepted."""

import pickle
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, pairwise, permutations
from pathlib import Path
from random import Random

import pytest

import boardgames
from boardgames import IllegalMove, rialto
from boardgames.analysis.game_bots import bots_of
from boardgames.core.language import catalogue
from boardgames.core.scenario import dumps
from boardgames.draw.art import draw_table
from boardgames.rialto.engine.position import STAGES
from tests.rialto.engine.test_stages import LINKS
from tests.rialto.positions import BUILDINGS, DISTRICTS, KINDS, NAMES

seeds = pytest.mark.parametrize("seed", range(28))
FIRST_CHANGED = 20
"""From this seed on, a game has a random mix of house rules."""

PLACES = [*DISTRICTS, "reserve", "rome"]
NOTATION = [
    *("", "pass", "done", "pass now", "use", "use castle", "row -1", "bid", "send"),
    *("bid ace", "bid yellow2", "bid yellow4:ace", *(f"use {tile} now" for tile in BUILDINGS)),
    *(f"row {n}" for n in range(8)),
    *(f"discard {card}" for card in [*KINDS, "ace"]),
    *(f"send {place}" for place in PLACES),
    *(f"{verb} {a} {b}" for verb in ("bridge", "gondola") for a, b in permutations(PLACES, 2)),
    "bridge castello castello",
    *(f"{verb} {tile}" for verb in ("build", "use", "use blue1") for tile in BUILDINGS),
    *(f"build {new} return {old}" for new in BUILDINGS for old in BUILDINGS),
    *(f"use green{n} draw" for n in range(1, 5)),
    *(f"use green{n} take {card}" for n in range(1, 5) for card in KINDS),
]


def odd_position(rng, names, neutral):
    """Crowded boards, short supplies and a map that is nearly full."""
    cards, tiles = rng.sample(KINDS * 11, 77), rng.sample(BUILDINGS * 5, 60)
    seats = {}
    for name in [*names, *["Neutral"] * neutral]:
        men = Counter(rng.choices(["reserve", *DISTRICTS], k=rng.choice([0, 3, 16, 18])))
        reserve, hand = men.pop("reserve", 0), [cards.pop() for _ in range(rng.randrange(12))]
        seats[name] = {"hand": hand, "doge": rng.randrange(3), "councilmen": dict(men)}
        if name != "Neutral":
            owned = [tiles.pop() for _ in range(rng.choice([0, 4, 7]))]
            seats[name] |= {"reserve": reserve, "buildings": owned, "used": owned[:1]}
            seats[name] |= {"gold": rng.randrange(6), "points": rng.randrange(3)}
    gondolas, bridges = rng.choice([0, 5, 6]), rng.choice([0, 5, 6])
    ends = [1] * gondolas + [4] * bridges
    links = [dict.fromkeys(link, n) for link, n in zip(rng.sample(LINKS, 12), ends, strict=False)]
    return {
        "stage": rng.choice(STAGES),
        "round": rng.randint(3, 6),
        "players": seats,
        "links": links,
        "bridges": [[3, 5]] * (6 - bridges),
        "discards": cards[: rng.randrange(len(cards))],
    }


def mix(rng):
    ranges = {"row": (3, 8), "hidden_draw": (0, 4), "hand_limit": (4, 12)}
    ranges |= {"side_bonus": (0, 20), "pass_penalty": (0, 5)}
    payout = [rng.randint(0, 100) for _ in range(rng.randint(1, 5))]
    numbers = {key: rng.choice([*ends, rng.randint(*ends)]) for key, ends in ranges.items()}
    return numbers | {"payout": rng.choice(["halves", payout, payout])}


@cache
def played(seed):
    """A whole game, in which each move is the heuristic's or a random one."""
    rng, names, neutral = Random(seed), NAMES[: max(seed % 5 + 1, 2)], seed % 5 == 0
    position = odd_position(rng, names, neutral) if 5 <= seed < FIRST_CHANGED + 3 else None
    blue3 = rng.choice(["double", "rank"])
    rules = mix(rng) if seed >= FIRST_CHANGED else {}
    game = rialto.new_game(names, seed, position=position, neutral=neutral, blue3=blue3, **rules)
    while not game.is_over:
        moves = game.legal_moves
        best = bots_of(game.name).heuristic(game.table.state, moves, rng)
        game = game.play(rng.choice([best, rng.choice(moves)]))
    return game


def moments(seed, count):
    game = played(seed)
    numbers = range(game.move_count)
    return map(game.at, Random(seed).sample(numbers, min(count, len(numbers))))


many_mixes = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(28, 200)]


@pytest.mark.parametrize("seed", [*range(28), *many_mixes])
def test_cards_councilmen_and_tiles_are_conserved(seed):
    for step in played(seed).steps:
        table = step.table.to_dict()
        seats = table["players"]
        piles = [table["deck"], table["discards"], *table.get("rows", [])]
        piles += [*table.get("bids", {}).values(), *(seat["hand"] for seat in seats.values())]
        assert Counter(card for pile in piles for card in pile) == dict.fromkeys(KINDS, 11)
        players = [seats[name] for name in played(seed).players]
        for seat in players:
            assert min(seat["gold"], seat["reserve"], *seat["councilmen"].values()) >= 0
            assert seat["reserve"] + sum(seat["councilmen"].values()) <= 18
            assert len(seat["buildings"]) <= 7
            assert Counter(seat["used"]) <= Counter(seat["buildings"])
        assert Counter(t for seat in players for t in seat["buildings"]) <= Counter(BUILDINGS * 5)
        gondolas = sum(1 in link.values() for link in table["links"])
        assert gondolas <= 6 == len(table["links"]) - gondolas + len(table["bridges"])
        assert len({frozenset(link) for link in table["links"]}) == len(table["links"])
        spaces = [seats[name]["doge"] for name in table["doge_order"]]
        assert spaces == sorted(spaces, reverse=True)


@seeds
def test_gold_comes_only_from_its_stage_and_goes_only_on_buildings(seed):
    steps = played(seed).steps
    for before, step in pairwise(steps):
        facts, rule = step.event.facts, step.rule.removeprefix("rialto.")
        gained = facts["strength"] + facts["bonus"] if rule == "gold" else 0
        gained += rule == "yellow1"
        tables = (each.table.to_dict()["players"] for each in (before, step))
        was, now = ([table[name] for name in played(seed).players] for table in tables)
        change = sum(seat["gold"] for seat in now) - sum(seat["gold"] for seat in was)
        is_use = rule.removesuffix("-rank").removesuffix("-zero") in BUILDINGS
        # A green building is paid for before the deck is refilled, and told of after.
        if {step.rule, before.rule}.isdisjoint({"rialto.reshuffle", "rialto.no-cards"}):
            assert change == gained - is_use


@seeds
def test_the_points_in_the_events_add_up_to_the_scores(seed):
    game = played(seed)
    first = game.setup.position.get("players", {})
    points = {name: first.get(name, {}).get("points", 3) for name in game.players}
    for event in game.events:
        if "points" in event.facts:
            points[event.facts["who"]] += event.facts["points"]
            assert points[event.facts["who"]] == event.facts["after"]
            assert f"rialto.points.{event.facts['source']}" in catalogue("en")
    assert points == game.scores


def short_bids(game):
    parts = [game.to_dict()["stage"], "joker", "yellow3", "yellow1", "gold"]
    parts += [f"yellow{n}:{card}" for n in (2, 4) for card in KINDS]
    picks = (pick for n in (1, 2, 3) for pick in combinations_with_replacement(parts, n))
    return [" ".join(["bid", *pick]) for pick in picks]


@seeds
def test_a_move_is_accepted_exactly_when_it_is_listed(seed):
    for game in moments(seed, 12):
        listed, accepted, refusals = game.legal_moves, set(), {}
        bids = short_bids(game) if "pass" in listed else []
        for move in [*NOTATION, *bids, *map(str, listed[:300])]:
            try:
                accepted.add(game.ruleset.check(game.table.state, type(listed[0])(move)))
            except IllegalMove as refusal:
                refusals[refusal.key] = refusal
        assert set(listed[:300]) <= accepted <= set(listed)
        assert len(set(listed)) == len(listed)
        assert all(each.render("en") != each.render("zh-TW") for each in refusals.values())


@seeds
def test_every_event_cites_a_rule_in_each_language(seed):
    game = played(seed)
    for event in {event.key: event for event in game.events + game.view("Bo").events}.values():
        assert event.rule in boardgames.rules
        assert event.render("en") != event.render("zh-TW")


@seeds
def test_a_saved_or_pickled_game_replays_the_same(seed):
    game = played(seed)
    for again in (boardgames.loads(dumps(game)), pickle.loads(pickle.dumps(game))):
        assert (again.events, again.to_dict()) == (game.events, game.to_dict())
    assert pickle.loads(pickle.dumps(game.view("Bo"))) == game.view("Bo")


@seeds
def test_a_moves_last_step_is_the_table_that_it_leaves(seed):
    for game in moments(seed, 40):
        assert game.last_steps[-1].table == game.table


@seeds
def test_a_game_restarted_from_its_position_goes_the_same_way(seed):
    whole = played(seed)
    for game in (*moments(seed, 4), whole):
        position = game.position()
        again = rialto.new_game(game.players, seed, position=position, **game.rules)
        since = next(n for n in range(game.move_count, -1, -1) if game.at(n).table == again.table)
        assert again.play(*whole.moves[since:]).table == whole.table


@pytest.mark.parametrize("seed", range(5))
def test_a_view_ignores_all_that_is_hidden_from_it(seed):
    game = next(game for game in moments(seed, 99) if game.to_dict()["stage"] == "gold")
    position = game.position()
    one = rialto.new_game(game.players, 1, position=position, **game.rules)
    piles = [position["players"]["Bo"]["hand"], position["deck"], position["discards"]]
    cards = [card for pile in piles for card in pile]
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    position["bridges"][1:] = position["bridges"][:0:-1]
    other = rialto.new_game(game.players, 2, position=position, **game.rules)
    assert one.to_dict() != other.to_dict()
    assert one.view("Ann") == other.view("Ann")
    assert draw_table(one.view("Ann")) == draw_table(other.view("Ann"))


@seeds
def test_a_sampled_deal_looks_the_same_to_its_player(seed):
    for game in moments(seed, 6):
        view, whole = game.view("Bo"), game.table.state
        dealt = bots_of(game.name).sampler(view.state, "Bo", view.events)(Random(seed))
        assert game.ruleset.mask(dealt, "Bo") == view.state
        assert hidden_cards(dealt) == hidden_cards(whole)


def hidden_cards(state):
    return Counter(sum((board.hand for board in state.boards), state.deck + state.discards))


@seeds
def test_the_heuristic_reads_only_its_view_and_is_a_candidate(seed):
    for game in moments(seed, 30):
        ruleset, seen = game.ruleset, game.view(game.to_move).state
        move = bots_of(ruleset.name).heuristic(seen, game.legal_moves, Random(0))
        assert move == bots_of(ruleset.name).heuristic(
            game.table.state, game.legal_moves, Random(0)
        )
        candidates = bots_of(ruleset.name).candidates(seen)
        assert move in candidates and len(candidates) <= 13
        assert set(candidates) <= set(game.legal_moves)


def test_the_heuristic_beats_two_random_bots():
    wins = 0
    for seed in range(15):
        game, rng, bot = rialto.new_game(NAMES[:3], seed), Random(seed), NAMES[seed % 3]
        while not game.is_over:
            moves, state = game.legal_moves, game.table.state
            is_bot = game.to_move == bot
            game = game.play(
                bots_of(game.name).heuristic(state, moves, rng) if is_bot else rng.choice(moves)
            )
        wins += game.winners == (bot,)
    assert wins >= 13


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("games").glob("*.toml")))
def test_a_stored_game_still_ends_as_it_did(path):
    game = boardgames.load(path)
    assert (game.is_over, game.title) == (True, str(game.scores))
