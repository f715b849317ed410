"""Problems on Rights."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from boardgames.analysis.bots import random
from boardgames.analysis.teaching.problems import (
    Askable,
    Topic,
    Topics,
    name_choices,
    number_choices,
)
from boardgames.core.ask import Choice
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.table import Step, View
from boardgames.rights.engine.moves import PAY
from boardgames.rights.engine.scoring import scores
from boardgames.rights.engine.state import State

_LONGEST_WORKING = 7
_DODGES = ("may-pass-on", "may-keep")


def _say(key: str, **facts: Any) -> str:
    return say(f"rights.problems.{key}", **facts)


def _refusals(game: Game, counts: Sequence[int]) -> Iterator[tuple[int, Game, dict[str, Any]]]:
    """For a card just offered: the game after each number of refusals and a take."""
    state: State = game.table.state
    if state.offer and not state.offer.coins and min(state.coins) > 2:
        for pays in counts:
            after = game.play(*["pay"] * pays, "take")
            if not after.is_over:
                yield pays, after, {**game.last_steps[-1].event.facts, "pays": pays}


def next_turn(game: Game, rng: Random) -> Iterator[Askable]:
    """The card never gets back to its offerer, which is a later rule."""
    for _, after, facts in _refusals(game, [rng.choice((1, 2))]):
        names, taker, took = game.players, str(after.to_move), after.last_steps[0]
        slips = dict.fromkeys(names, "refused") | {
            names[(names.index(taker) + 1) % len(names)]: "after-taker",
            facts["to"]: "after-offerer",
            facts["who"]: "offerer",
        }
        reasons = {name: _say(f"next-turn.{slip}", who=name) for name, slip in slips.items()}
        yield Askable(
            after,
            game.last_steps[-1],
            took,
            _say("next-turn.question", **facts),
            _say("next-turn.answer", who=taker),
            name_choices(reasons | {taker: ""}),
            show=("seats",),
        )


def coins(game: Game, rng: Random) -> Iterator[Askable]:
    for pays, after, facts in _refusals(game, [rng.randint(1, 5)]):
        took = after.last_steps[0]
        taker, right = took.event.facts["who"], took.event.facts["after"]
        had = game.table.state.coins[game.players.index(taker)]
        own = had - took.event.facts["before"]
        slips = {
            "own-forgotten": had + pays,
            "left-on": had - own,
            "offer-costs": right + 1,
            "own-lost": right - own,
            "take-costs": right - 1,
            "two-each": had + 2 * (pays - own),
        }
        told = {"who": taker, "had": had, "own": own, "pays": pays, "total": right}
        yield Askable(
            after,
            game.last_steps[-1],
            took,
            _say("coins.question", taker=taker, **facts),
            _say("coins.answer-lap" if own else "coins.answer", **told),
            number_choices(right, ((n, _say(f"coins.{k}", **told)) for k, n in slips.items())),
            kind=right,
            show=("seats",),
        )


def _spendthrift(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    """Refuses every card that it can. The built-in bots all but never run out of money."""
    return PAY if PAY in legal_moves else random(view, legal_moves, rng)


def legal_move(game: Game, rng: Random) -> Iterator[Askable]:
    """For a player who is out of money, or down to one coin."""
    state: State = game.table.state
    if state.mover is None or state.coins[state.mover] > (1 if state.offer else 0):
        return
    who, held = str(game.to_move), rng.choice(state.hands[state.mover])
    if state.offer is None:
        case, move, slips = "may-offer", f"offer {held}", ["must-keep", "must-skip"]
    elif state.coins[state.mover]:
        case, move, slips = "may-pay", "pay", ["must-take", rng.choice(_DODGES)]
    else:
        case, move, slips = "must-take", "take", ["may-pay", rng.choice(_DODGES)]

    def choice(claim: str) -> Choice:
        label = _say(f"legal-move.{claim}", card=held)
        if claim == case:
            return Choice(label, right=True)  # With a move, its piece alone would be ringed.
        return Choice(label, reason=_say(f"legal-move.not-{claim}", who=who))

    after = game.play(move)
    yield Askable(
        after,
        game.last_steps[-1],
        after.last_steps[0],
        _say("legal-move.question", who=who),
        _say(f"legal-move.why-{case}", who=who),
        [choice(claim) for claim in rng.sample([case, *slips], 3)],
        kind=("may-pay", "must-take", "may-offer").index(case),
        viewer=who,
        show=("seats", "hand", "coins", "offer"),
    )


def _scoring(game: Game) -> Sequence[Step]:
    """From the game's end, when the hands are not yet laid down. Empty until then."""
    steps = game.last_steps if game.is_over else ()
    return steps[1:]


def _fees(steps: Sequence[Step], role: str, who: str) -> list[int]:
    """Those that a player pays, in the role "who", or collects, in the role "to"."""
    facts = (step.event.facts for step in steps)
    return [each["fee"] for each in facts if "fee" in each and each[role] == who]


def _is_short(steps: Sequence[Step], who: str) -> bool:
    return any(step.event.facts.get("box") and step.event.facts["who"] == who for step in steps)


def owner(game: Game, rng: Random) -> Iterator[Askable]:
    """Of a pattern that the face-up cards alone would give to someone else."""
    steps, state = _scoring(game)[:_LONGEST_WORKING], game.table.state
    for index, step in enumerate(steps):
        facts, keys = step.event.facts, [earlier.event.key for earlier in steps[:index]]
        if not facts.get("owners") or facts["count"] < 2 or step.event.key in keys:
            continue
        pattern, most, owners = facts["pattern"], facts["count"], facts["owners"]
        face_up = [table.count(pattern) for table in state.tables]
        seeming = [n for n, up in zip(game.players, face_up, strict=True) if up == max(face_up)]
        if seeming == owners or not any(face_up):
            continue
        told = {"pattern": pattern, "most": most, "owners": owners}
        reasons = {}
        for seat, name in enumerate(game.players):
            slip = "tied" if name in owners else "face-up" if name in seeming else "fewer"
            held = state.holding(seat, pattern)
            reasons[name] = _say(f"owner.{slip}", who=name, count=held, **told)
        nobody = _say("nobody")
        reasons[nobody] = _say("owner.no-tie", **told)
        reasons[owners[0] if len(owners) == 1 else nobody] = ""
        yield Askable(
            game,
            steps[0],
            step,
            _say("owner.question", **told),
            _say("owner.answer" if len(owners) == 1 else "owner.answer-tied", **told),
            name_choices(reasons),
            show=("table",),
        )


def score(game: Game, rng: Random) -> Iterator[Askable]:
    """Of a player who can pay in full, since the box is a later rule."""
    steps, state = _scoring(game), game.table.state
    for seat, who in enumerate(game.players if steps else ()):
        gets, pays = _fees(steps, "to", who), _fees(steps, "who", who)
        if _is_short(steps, who) or not (gets and pays) or len(gets + pays) > 4:
            continue
        had, right, rate = state.coins[seat], game.scores[who], state.box.fee
        slips = {
            "no-hands": scores(replace(state, hands=((),) * len(state.hands)))[who],
            "tie-pays": scores(replace(state, pay_each=True))[who],
            "no-income": had - sum(pays),
            "no-fees": had + sum(gets),
            "one-each": had + (right - had) // rate,
            "flat": had + rate * (len(gets) - len(pays)),
        }
        told = {"who": who, "had": had, "gets": gets, "pays": pays, "fee": rate}
        yield Askable(
            game,
            steps[0],
            steps[-1],
            _say("score.question", **told),
            _say("score.answer", got=sum(gets), paid=sum(pays), total=right, **told),
            number_choices(right, ((n, _say(f"score.{k}", **told)) for k, n in slips.items())),
            kind=right,
        )


def last_offer(game: Game, rng: Random) -> Iterator[Askable]:
    """Whichever of the next two players takes the card ends the game, so one answer settles it."""
    state: State = game.table.state
    if not state.offer or state.mover is None or PAY not in game.legal_moves:
        return
    seats = state.mover, (state.mover + 1) % len(state.players)
    if any(len(state.tables[seat]) + 1 < state.cards_to_end for seat in seats):
        return
    who, other = (state.players[seat] for seat in seats)
    lines = {"take": ("take",), "pay": ("pay", "take")}
    ends = {move: game.play(*line) for move, line in lines.items()}
    steps = [step for end in ends.values() for step in end.last_steps]
    if _is_short(steps, who) or any(step.rule == "rights.high-cards" for step in steps):
        return
    money = {move: end.scores[who] for move, end in ends.items()}
    best = "same" if money["take"] == money["pay"] else max(money, key=money.__getitem__)
    told = {"who": who, "other": other, "card": state.offer.card, "coins": state.offer.coins}
    told |= money

    def choice(move: str) -> Choice:
        reason = "" if move == best else _say(f"last-offer.not-{move}", **told)
        label = _say(f"last-offer.{move}", **told)
        return Choice(label, lines.get(move, ()), move == best, reason)

    end = ends.get(best, ends["take"])
    fees = {
        f"{move}_{way}": sum(_fees(ends[move].last_steps, role, who))
        for move in ends
        for way, role in (("gets", "to"), ("pays", "who"))
    }
    yield Askable(
        end,
        game.last_steps[-1],
        end.last_steps[-1],
        _say("last-offer.question", **told),
        _say("last-offer.answer", had=state.coins[state.mover], **told, **fees),
        [choice(move) for move in ("take", "pay", "same")],
    )


TOPICS: Topics = {
    "next-turn": Topic(next_turn, 4, ("heuristic", "heuristic", "random", "random")),
    "coins": Topic(coins),
    "legal-move": Topic(legal_move, bots=("random", "random", _spendthrift)),
    "owner": Topic(owner, 4),
    "score": Topic(score),
    "last-offer": Topic(last_offer, bots=("heuristic", "random", "random")),
}
