"""Problems on Rialto."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from boardgames.analysis.teaching.problems import (
    Askable,
    Topic,
    Topics,
    move_choice,
    name_choices,
    number_choices,
)
from boardgames.core.ask import Choice
from boardgames.core.errors import IllegalMove
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.rialto.engine.bids import counted, make_bid, notation, parse_bid
from boardgames.rialto.engine.components import JOKER, STAGES, TOP_VALUE, VALUE
from boardgames.rialto.engine.draft import EXTRA_LIMIT
from boardgames.rialto.engine.state import Bid, State

_MOST_PIECES = 5
"""In a bid that is to be counted."""
_MOST_HELD = 13


def _say(key: str, **facts: Any) -> str:
    return say(f"rialto.problems.{key}", **facts)


def _numbers(topic: str, right: int, slips: Mapping[str, int], **facts: Any) -> list[Choice]:
    reasons = ((number, _say(f"{topic}.{slip}", **facts)) for slip, number in slips.items())
    return number_choices(right, reasons)


def _step(game: Game, rule: str) -> Step:
    return next(step for step in game.last_steps if step.rule == rule)


# The draft


def draft_order(game: Game, rng: Random) -> Iterator[Askable]:
    """Of a place that a shared space decides."""
    state: State = game.table.state
    if state.decision != "row" or set(state.takers) != {None} or state.round == 1:
        return
    if state.reshuffles:  # A later rule.
        return
    spaces = {state.players[seat]: state.boards[seat].doge for seat in state.doge_order}
    order = list(spaces)
    for place, who in enumerate(order):
        if list(spaces.values()).count(spaces[who]) == 1:
            continue
        reasons = dict.fromkeys(game.players, "")
        for other in set(order) - {who}:
            slips = ("on-top", "under") if spaces[other] == spaces[who] else ("further", "behind")
            slip = slips[order.index(other) > place]
            reasons[other] = _say(f"draft-order.{slip}", who=other, other=who, space=spaces[other])
        after = game
        for _ in order[: place + 1]:
            after = after.play(rng.choice(after.legal_moves))
        yield Askable(
            after,
            _step(game, "rialto.round"),  # Once the rows are dealt, the table shows who is first.
            after.last_steps[0],
            _say("draft-order.question", place=("first", "second", "third")[place]),
            _say("draft-order.answer", order=order),
            name_choices(reasons),
            show=("track",),
        )


def hand_limit(game: Game, rng: Random) -> Iterator[Askable]:
    state: State = game.table.state
    if state.decision != "green" or state.mover is None or state.boards[state.mover].used:
        return
    move = rng.choice([use for use in game.legal_moves if use.verb == "use" and "take" not in use])
    who, green, after = str(game.to_move), move.args[0], game.play(move)
    had, held = (len(each.table.state.boards[state.mover].hand) for each in (game, after))
    usual = state.box.hand_limit
    limit = usual + EXTRA_LIMIT[green]
    if not limit < held <= _MOST_HELD:
        return
    if "done" in after.legal_moves:
        after = after.play("done")
    for _ in range(held - limit):
        after = after.play(rng.choice(after.legal_moves))
    slips = {
        "not-raised": held - usual,
        "new-forgotten": max(had - limit, 0),
        "by-value": held - usual - VALUE[green],
        "none": 0,
        "kept": limit,
        "row": held - limit + 1,
    }
    told = {"who": who, "building": green, "held": held, "limit": limit, "new": held - had}
    question = "hand-limit.question" + "-draw" * ("draw" in move)
    yield Askable(
        after,
        game.last_steps[-1],
        after.last_steps[0],
        _say(question, effect=rules[f"rialto.{green}"].text, **told),
        _say("hand-limit.answer", extra=held - limit, **told),
        _numbers("hand-limit", held - limit, slips, usual=usual, **told),
        kind=held - limit,
        viewer=who,
    )


# One bid


def _bids(game: Game, yellow: bool = False) -> list[Bid]:
    """Those open to the mover, with yellow buildings or without."""
    state: State = game.table.state
    if state.decision != "bid":
        return []
    moves = (m for m in game.legal_moves if m.verb == "bid" and ("yellow" in m) == yellow)
    return [parse_bid(state.stage, move.args) for move in moves]


def _hand(game: Game) -> Sequence[str]:
    state: State = game.table.state
    return () if state.mover is None else state.boards[state.mover].hand


def _counting(game: Game, bid: Bid, slips: Mapping[str, int]) -> Askable:
    who, after = str(game.to_move), game.play(notation(bid))
    laid = next(step for step in after.last_steps if "bid" in step.event.facts)
    words, (cards, jokers) = game.variant.describe(notation(bid)), counted(bid)
    slips = {
        **slips,
        "pair-in-full": cards + jokers,
        "pair-beside": bid.strength - bool(cards and jokers > 1),
        "no-jokers" if cards else "no-bid": cards,
        "joker-twice": bid.strength + jokers * bool(cards),
        "held-back": bid.strength + _hand(game).count(bid.kind) - bid.laid.count(bid.kind),
        "bonus": bid.strength + 1,
    }
    return Askable(
        after,
        game.last_steps[-1],
        laid,
        _say("strength.question", who=who, kind=bid.kind, move=words),
        " ".join(step.text for step in after.last_steps[: after.last_steps.index(laid) + 1]),
        _numbers("strength", bid.strength, slips, who=who, kind=bid.kind),
        kind=bid.strength,
        viewer=who,
    )


def strength(game: Game, rng: Random) -> Iterator[Askable]:
    if bids := [bid for bid in _bids(game) if bid.jokers]:
        bid = rng.choice(bids)
        yield _counting(game, bid, {} if bid.cards else {"pairs-only": bid.jokers // 2})


def yellow_strength(game: Game, rng: Random) -> Iterator[Askable]:
    bids = [bid for bid in _bids(game, True) if len(bid.laid + bid.buildings) <= _MOST_PIECES]
    for bid in rng.sample(bids, min(len(bids), 10)):
        slips = {
            "yellow4-one": bid.strength - len(bid.yellow4),
            "yellow4-three": bid.strength + len(bid.yellow4),
            "yellow4-four": bid.strength + 2 * len(bid.yellow4),
            "yellow2-nothing": bid.strength - len(bid.yellow2),
            "yellow2-two": bid.strength + len(bid.yellow2),
            "yellow3-nothing": bid.strength - bid.yellow3,
            "yellow3-three": bid.strength + 2 * bid.yellow3,
            "no-yellows": make_bid(bid.kind, bid.cards, bid.jokers).strength,
            "only-yellows": bid.strength - bid.cards - bid.jokers,
        }
        yield _counting(game, bid, slips)


def _refused(game: Game, moves: Iterable[str]) -> Iterable[Choice]:
    """One for each cause."""
    refused = {}
    for move in moves:
        try:
            game.play(move)
        except IllegalMove as refusal:
            refused[refusal.key] = move_choice(game, move, reason=refusal.reason)
    return refused.values()


def legal_bid(game: Game, rng: Random) -> Iterator[Askable]:
    hand, kind = _hand(game), game.table.state.stage
    others = sorted(set(hand) - {kind, JOKER})
    if not (
        others and hand.count(JOKER) > 1 and (bids := [b for b in _bids(game) if b.strength < 3])
    ):
        return
    bid, who, other = rng.choice(bids), str(game.to_move), rng.choice(others)
    # Wrong bids are as long as right ones, and use only cards that are in the hand.
    stray = [other] * min(hand.count(other), 2) + [JOKER] * (rng.random() < 0.35)
    picks = rng.sample([[JOKER], [JOKER, JOKER], stray], 3)
    wrong = _refused(game, (" ".join(["bid", *pick]) for pick in picks))
    after, choices = game.play(notation(bid)), [move_choice(game, notation(bid), True), *wrong]
    case = "pair" if not bid.cards else "beside" if bid.jokers else "plain"
    yield Askable(
        after,
        game.last_steps[-1],
        after.last_steps[0],
        _say("legal-bid.question", who=who, kind=kind),
        _say(f"legal-bid.{case}", who=who, kind=kind),
        rng.sample(choices, len(choices)),
        kind=("pair", "beside", "plain").index(case),
        viewer=who,
    )


# A whole stage


def _why_not_the_winner(who: str, verdict: Step) -> str:
    facts = verdict.event.facts
    own = facts["strengths"][who]
    slip = "passed" if not own else "tied" if who in facts["tied"] else "weaker"
    told = {"own": own, "best": facts["strength"], "winner": facts.get("who")}
    return _say(f"stage-winner.{slip}", who=who, **told)


def _verdict(game: Game, stages: Sequence[str] = STAGES) -> tuple[Step, Step] | None:
    """The last bid of a stage that has just been won without buildings, and who won it."""
    if game.table.state.stage not in STAGES or len(steps := game.last_steps) < 2:
        return None
    state: State = steps[0].table.state
    is_won = steps[1].rule == "rialto.bonus" and "who" in steps[1].event.facts
    is_plain = not any(bid and bid.buildings for bid in state.bids)
    return (steps[0], steps[1]) if is_won and is_plain and state.stage in stages else None


def stage_winner(game: Game, rng: Random) -> Iterator[Askable]:
    if not (found := _verdict(game)):
        return
    last_bid, verdict = found
    facts = verdict.event.facts
    is_contested = sum(map(bool, facts["strengths"].values())) > 1
    if is_contested and (len(facts["tied"]) > 1 or rng.random() < 0.15):
        reasons = {name: _why_not_the_winner(name, verdict) for name in game.players}
        yield Askable(
            game,
            last_bid,
            verdict,
            _say("stage-winner.question", kind=facts["kind"]),
            verdict.text,
            name_choices(reasons | {facts["who"]: ""}),
            show=("track",),
        )


def cheapest_win(game: Game, rng: Random) -> Iterator[Askable]:
    """One bid of each strength is offered, so that no two are equally good."""
    state: State = game.table.state
    if state.decision != "bid" or state.queue or not any(b and b.strength for b in state.bids):
        return
    who, plainest = str(game.to_move), sorted(_bids(game), key=lambda bid: -bid.jokers)
    moves = {bid.strength: str(notation(bid)) for bid in plainest} | {0: "pass"}
    verdicts = {moves[n]: _step(game.play(moves[n]), "rialto.bonus") for n in sorted(moves)}
    winning = [move for move, step in verdicts.items() if step.event.facts["who"] == who]
    if not winning:
        return
    least = verdicts[winning[0]]

    def reason(move: str) -> str:
        if move not in winning:
            return _why_not_the_winner(who, verdicts[move])
        spare = winning.index(move)
        return _say("cheapest-win.too-much", spare=spare) if spare else ""

    yield Askable(
        game.play(winning[0]),
        game.last_steps[-1],
        least,
        _say("cheapest-win.question", who=who, kind=state.stage),
        least.text,
        [move_choice(game, move, move == winning[0], reason(move)) for move in verdicts],
        kind=STAGES.index(state.stage),
        viewer=who,
        show=("track",),
    )


def _actions(game: Game, rng: Random) -> Iterator[tuple[Game, Step]]:
    """The steps of the stage whose last bid has just been made, each with the game so far."""
    stage = game.last_steps[0].stage
    while True:
        yield from ((game, step) for step in game.last_steps if step.stage == stage)
        if game.last_steps[-1].stage != stage:
            return
        game = game.play(rng.choice(game.legal_moves))


def build(game: Game, rng: Random) -> Iterator[Askable]:
    if not (found := _verdict(game, ["building"])):
        return
    last_bid, verdict = found
    for after, step in _actions(game, rng):
        facts = step.event.facts
        if "allowed" not in step.event.key or facts["allowance"] > TOP_VALUE:
            continue
        who, own, right = facts["who"], facts["strength"], facts["allowance"]
        bid = last_bid.table.state.bids[game.players.index(who)]
        second, best = sorted(verdict.event.facts["strengths"].values())[-2:]
        if facts["bonus"]:
            slips = {"no-bonus": own, "margin": best - second + 1, "only-bonus": 1}
        else:
            slips = {"bonus": own + 1, "winners": best + 1, "loser": 1}
        slips |= {"no-jokers": right - bid.jokers, "any": TOP_VALUE}
        slips = {slip: value for slip, value in slips.items() if 1 <= value <= TOP_VALUE}
        told = {"who": who, "own": own, "winner": verdict.event.facts["who"]}
        yield Askable(
            after,
            last_bid,
            step,
            _say("build.question", who=who),
            f"{verdict.text} {step.text}",
            _numbers("build", right, slips, **told),
            show=("track",),
        )


def bridge_points(game: Game, rng: Random) -> Iterator[Askable]:
    if not (found := _verdict(game, ["bridge"])):
        return
    last_bid, verdict = found
    winner, strengths = verdict.event.facts["who"], verdict.event.facts["strengths"]
    # Those who score before the bridge is placed, so that the map stays out of the picture.
    scored = [step for step in game.last_steps if step.rule == "rialto.bridge"]
    for step in rng.sample(scored, len(scored)):
        who, had, right = (step.event.facts[key] for key in ("who", "before", "after"))
        own = strengths[who]
        if who == winner:
            tile = max(last_bid.table.state.bridges[0])
            slips = {"no-bonus": had + own, "only-bonus": had + 1, "tile": right + tile}
        elif own:
            slips = {"bonus": right + 1, "loser": had, "loser-pays": had - 1}
        else:
            slips = {"no-penalty": had, "big-penalty": had - strengths[winner]}
        slips |= {"per-card": had + 2 * own + (who == winner)} if own else {}
        yield Askable(
            game,
            last_bid,
            step,
            _say("bridge-points.question", who=who),
            f"{verdict.text} {step.text}",
            _numbers("bridge-points", right, slips, who=who, winner=winner),
            kind=right,
            show=("track",),
        )


# Final scoring


def district(game: Game, rng: Random) -> Iterator[Askable]:
    steps = game.last_steps if game.is_over else ()
    starts = [n for n, step in enumerate(steps) if step.event.key == "rialto.districts.worth"]
    for start in rng.sample(starts, len(starts)):
        name, worth, ranking = (
            steps[start].event.facts[k] for k in ("district", "worth", "ranking")
        )
        working = [step for step in steps[start + 1 :] if step.table.state.settling == name]
        if len(ranking) < 2 or worth < 5:
            continue
        place = rng.randrange(len(ranking))
        who, men, right = (ranking[place][key] for key in ("who", "councilmen", "points"))
        paid = next(n for n, step in enumerate(working) if step.event.facts.get("who") == who)
        level = [row["points"] for row in ranking if row["councilmen"] == men and row["who"] != who]
        slips = {"tie": level[0]} if level else {}
        if place:
            above = ranking[place - 1]["points"]
            slips |= {"rounded-up": (above + 1) // 2, "full": worth, "half": worth // 2, "only": 0}
        slips |= {"shared": worth // len(ranking), "each": men}
        slips |= {} if place else {"times": men * worth, "added": men + worth}
        told = {"who": who, "district": name, "worth": worth}
        yield Askable(
            game,
            steps[start - 1],
            working[paid],
            _say("district.question", **told),
            " ".join(step.text for step in working[: paid + 1]),
            _numbers("district", right, slips, **told),
            kind=right,
            show=("seats", "track"),
        )


TOPICS: Topics = {
    "draft-order": Topic(draft_order),
    "stage-winner": Topic(stage_winner),
    "legal-bid": Topic(legal_bid),
    "strength": Topic(strength),
    "cheapest-win": Topic(cheapest_win),
    "build": Topic(build, TOP_VALUE),
    "bridge-points": Topic(bridge_points),
    "hand-limit": Topic(hand_limit),
    "yellow-strength": Topic(yellow_strength, bots=("heuristic", "random", "random")),
    "district": Topic(district),
}
