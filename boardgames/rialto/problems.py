"""Problems on Rialto."""

from random import Random
from typing import Any

from boardgames import rialto
from boardgames.analysis.bots import play_out
from boardgames.analysis.problems import (
    Option,
    Problem,
    Topics,
    cast,
    events_since,
    name_options,
    new_seed,
    which_is_legal,
)
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import describe_move
from boardgames.core.table import Step
from boardgames.rialto.engine.components import BUILDINGS, JOKER, KINDS, STAGES

_YELLOWS = ("yellow2", "yellow3", "yellow4")


def _hand(rng: Random, kind: str, fewest: int = 0) -> list[str]:
    others = [other for other in STAGES if other != kind]
    return [kind] * rng.randint(fewest, 3) + [JOKER] * rng.randint(0, 2) + rng.sample(others, 2)


def _position(rng: Random, stage: str, fewest: int = 0, **ann: Any) -> Game:
    """Ann leads a stage of round 1, with the Doge track and the hands dealt at random."""
    names, kind = cast(rng), stage if stage in STAGES else rng.choice(STAGES)
    seats: dict[str, dict[str, Any]] = {
        name: {"hand": _hand(rng, kind, fewest), "doge": rng.randint(1, 4)} for name in names
    }
    seats["Ann"] |= ann
    spaces = {name: seat["doge"] for name, seat in seats.items()}
    order = sorted(rng.sample(names, len(names)), key=spaces.__getitem__, reverse=True)
    position = {"stage": stage, "lead": "Ann", "doge_order": order, "players": seats}
    return rialto.new_game(names, new_seed(rng), position=position)


def _steps_since(before: Game, after: Game) -> tuple[Step, ...]:
    return after.steps[len(before.events) :]


def _some_bid(game: Game, rng: Random) -> str:
    return rng.choice([move for move in game.legal_moves if move.verb == "bid"] or ["pass"])


def _bid_step(game: Game) -> Step:
    """The step that adds up the bid just made, or records the pass."""
    return next(step for step in game.last_steps if "bid" in step.event.facts)


def _strength(game: Game, bid: str) -> int:
    return int(_bid_step(game.play(bid)).event.facts["strength"])


def _verdict(game: Game) -> Step:
    """The step that settles the stage whose last bid has just been made."""
    return next(step for step in game.last_steps if "strengths" in step.event.facts)


def draft_order(rng: Random) -> Problem | None:
    game = _position(rng, "draft")
    if len({seat["doge"] for seat in game.to_dict()["players"].values()}) == len(game.players):
        return None
    dealt = next(step for step in game.steps if step.event.key == "rialto.round.dealt")
    second = game.play("row 1")
    after = second.play("row 2")
    working = tuple(e for e in events_since(game, after) if e.key == "rialto.row.took")
    options = name_options(game.players, second.to_move)
    question = say("rialto.problems.draft-order")
    remark = say("rialto.problems.order-is", order=game.to_dict()["doge_order"])
    return Problem(game, question, working, after.table, options, remark=remark, shown=dealt.table)


def hand_limit(rng: Random) -> Problem:
    green = rng.choice(["green1", "green2", "green3", "green4"])
    hand = rng.sample(KINDS, rng.randint(0, 2))
    game = _position(rng, "draft", hand=hand, doge=5, gold=1, buildings=[green])
    game = game.play("row 1", "row 2", "row 3")
    move = rng.choice([move for move in game.legal_moves if move.verb == "use"])
    after, discards = game.play(move), 0
    while after.to_move == "Ann" and after.legal_moves[0].verb == "discard":
        after, discards = after.play(after.legal_moves[0]), discards + 1
    steps = [step for step in _steps_since(game, after) if step.event.facts.get("who") == "Ann"]
    question = say("rialto.problems.hand-limit", move=describe_move("rialto", move))
    working = tuple(step.event for step in steps)
    return Problem(game, question, working, steps[-1].table, number=discards)


def strength(rng: Random, yellows: int = 0) -> Problem | None:
    buildings = rng.sample(_YELLOWS, yellows)
    kind = rng.choice(STAGES)
    hand = _hand(rng, kind) + [JOKER] * rng.randint(0, 2)
    game = _position(rng, kind, hand=hand, buildings=buildings, gold=yellows + 1)
    move = _some_bid(game, rng)
    if move.count("yellow") < yellows or not (yellows or JOKER in move):
        return None
    steps = game.play(move).last_steps
    step = _bid_step(game.play(move))
    working = tuple(each.event for each in steps[: steps.index(step) + 1])
    question = say("rialto.problems.strength", kind=kind, move=describe_move("rialto", move))
    return Problem(game, question, working, step.table, number=_strength(game, move))


def yellow_strength(rng: Random) -> Problem | None:
    return strength(rng, yellows=rng.randint(1, 2))


def legal_bid(rng: Random) -> Problem | None:
    kind, other = rng.sample(STAGES, 2)
    hand = [kind] * rng.randint(0, 1) + [JOKER] * 2 + [other] * 2
    picks = [[kind], [JOKER], [kind, JOKER], [JOKER, JOKER], [other], [other, JOKER]]
    moves = [f"bid {' '.join(cards)}" for cards in picks if set(cards) <= set(hand)]
    return which_is_legal(_position(rng, kind, hand=hand), moves, rng, "rialto.problems.legal-bid")


def stage_winner(rng: Random) -> Problem | None:
    game = start = _position(rng, rng.choice(STAGES), fewest=1)
    for _ in game.players:
        game = game.play(_some_bid(game, rng))
    verdict, last_bid = _verdict(game), game.last_steps[0]
    if verdict.event.key != "rialto.bonus.tie" and rng.random() < 0.7:
        return None
    bids = (event for event in events_since(start, game) if "bid" in event.facts)
    options = name_options(game.players, verdict.event.facts["who"])
    question = say("rialto.problems.stage-winner")
    return Problem(
        game, question, (*bids, verdict.event), verdict.table, options, shown=last_bid.table
    )


def cheapest_win(rng: Random) -> Problem | None:
    game = _position(rng, rng.choice(STAGES), fewest=1)
    for _ in game.players[1:]:
        game = game.play(_some_bid(game, rng))
    bids = {_strength(game, move): move for move in game.legal_moves if move.verb == "bid"}
    verdicts = {bids[n]: _verdict(game.play(bids[n])) for n in sorted(bids)}
    winning = [move for move, step in verdicts.items() if step.event.facts["who"] == game.to_move]
    if len(bids) < 3 or not winning or len(winning) == len(bids):
        return None
    options = tuple(
        Option(describe_move("rialto", move), move == winning[0], (step.event,))
        for move, step in verdicts.items()
    )
    best = verdicts[winning[0]]
    working = (game.play(winning[0]).last_steps[0].event, best.event)
    question = say("rialto.problems.cheapest-win", who=game.to_move)
    return Problem(game, question, working, best.table, options)


def build(rng: Random) -> Problem | None:
    game = _position(rng, "building", fewest=1)
    for _ in game.players:
        game = game.play(_some_bid(game, rng))
    moves = [f"build {building}" for building in BUILDINGS]
    return which_is_legal(game, moves, rng, "rialto.problems.build")


def bridge_points(rng: Random) -> Problem | None:
    game = start = _position(rng, "bridge")
    for _ in game.players:
        game = game.play(_some_bid(game, rng))
    verdict, last_bid = _verdict(game), game.last_steps[0]
    if game.legal_moves[0].verb == "bridge":
        game = game.play(rng.choice(game.legal_moves))
    who = rng.choice(game.players)
    scored = [step for step in _steps_since(start, game) if "points" in step.event.facts]
    own = next(step for step in scored if step.event.facts["who"] == who)
    question = say("rialto.problems.bridge-points", who=who)
    working = (verdict.event, own.event)
    return Problem(
        game, question, working, own.table, number=own.event.facts["after"], shown=last_bid.table
    )


def district(rng: Random) -> Problem | None:
    game = play_out(rialto.new_game(cast(rng, (3, 4)), new_seed(rng)), "heuristic", new_seed(rng))
    name = rng.choice(game.to_dict()["districts"])
    steps = [step for step in game.last_steps if step.table.state.settling == name]
    ranking = steps[0].event.facts["ranking"]
    if len(ranking) < 2 or ranking[0]["points"] < 6:
        return None
    asked = rng.choice(ranking[1:])
    question = say("rialto.problems.district", who=asked["who"], district=name)
    before = next(step for step in game.last_steps if step.event.key == "rialto.leftovers.began")
    working = tuple(step.event for step in steps)
    return Problem(
        game, question, working, steps[-1].table, number=asked["points"], shown=before.table
    )


TOPICS: Topics = {
    "draft-order": (draft_order, ("rialto.doge-order", "rialto.row")),
    "stage-winner": (stage_winner, ("rialto.bonus", "rialto.doge-order")),
    "legal-bid": (legal_bid, ("rialto.strength", "rialto.joker-pair")),
    "strength": (strength, ("rialto.strength", "rialto.joker-pair")),
    "cheapest-win": (cheapest_win, ("rialto.bonus", "rialto.doge-order")),
    "build": (build, ("rialto.building",)),
    "bridge-points": (bridge_points, ("rialto.bridge",)),
    "hand-limit": (hand_limit, ("rialto.hand-limit",)),
    "yellow-strength": (yellow_strength, ("rialto.yellow2", "rialto.yellow3", "rialto.yellow4")),
    "district": (district, ("rialto.districts",)),
}
