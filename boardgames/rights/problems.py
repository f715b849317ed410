"""Problems on Rights."""

from random import Random

from boardgames import rights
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
from boardgames.core.events import Event
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import describe_move
from boardgames.core.table import Table
from boardgames.rights.engine.state import CARDS_TO_END, PATTERNS
from boardgames.rights.engine.trial_scoring import owners


def _finished(rng: Random) -> Game:
    return play_out(rights.new_game(cast(rng, (3, 3, 4)), new_seed(rng)), "random", new_seed(rng))


def _early(rng: Random, **purses: int) -> Game:
    """The start of an early turn, with any of the players' money changed."""
    game = _finished(rng).at(rng.randrange(4, 10))
    position = game.position()
    for name, coins in purses.items():
        position["players"][name]["coins"] = coins
    return rights.new_game(game.players, game.seed, position=position)


def _offer(game: Game, rng: Random) -> Game:
    return game.play(rng.choice([move for move in game.legal_moves if move.verb == "offer"]))


def _offered_and_paid(rng: Random, pays: range) -> tuple[Game, Game, dict[str, int | str | None]]:
    game = _early(rng)
    offered, count = _offer(game, rng), rng.choice(pays)
    facts = {"who": game.to_move, "card": offered.to_dict()["offer"]["card"], "pays": count}
    return game, offered.play(*["pay"] * count), facts


def next_turn(rng: Random) -> Problem:
    game, paid, facts = _offered_and_paid(rng, range(1, 4))
    after = paid.play("take")
    question = say("rights.problems.next-turn", **facts)
    options = name_options(game.players, after.to_move)
    return Problem(game, question, events_since(game, after), after.table, options)


def coins(rng: Random) -> Problem:
    game, paid, facts = _offered_and_paid(rng, range(2, 6))
    step = paid.play("take").last_steps[0]
    question = say("rights.problems.coins", taker=paid.to_move, **facts)
    working = (*events_since(game, paid), step.event)
    return Problem(game, question, working, step.table, number=step.event.facts["after"])


def legal_move(rng: Random) -> Problem | None:
    game = _early(rng, **{rng.choice(cast(rng)): 0})
    if rng.random() < 0.7:
        game = _offer(game, rng)
    moves = [f"{verb} {card}" for verb in ("keep", "offer") for card in PATTERNS]
    return which_is_legal(game, [*moves, "take", "pay"], rng, "rights.problems.legal-move")


def _last_table(game: Game) -> Table:
    """The game's end, before the hands are laid down."""
    return next(step.table for step in game.last_steps if step.rule == "rights.end")


def owner(rng: Random) -> Problem | None:
    game, pattern = _finished(rng), rng.choice(PATTERNS)
    leaders = owners(game.events)[pattern]
    if not any(pattern in seat["hand"] for seat in game.to_dict()["players"].values()):
        return None
    sole = leaders[0] if len(leaders) == 1 else None
    options = (
        *name_options(game.players, sole),
        Option(say("rights.problems.nobody"), sole is None),
    )
    steps = [step for step in game.last_steps if step.table.state.pattern == pattern]
    shown = next(event for event in game.events if event.rule == "rights.reveal")
    working = (shown, *(step.event for step in steps))
    question = say("rights.problems.owner", pattern=pattern)
    return Problem(game, question, working, steps[-1].table, options, shown=_last_table(game))


def score(rng: Random) -> Problem | None:
    game = _finished(rng)
    who = rng.choice(game.players)
    fees = [e for e in game.events if "fee" in e.facts and who in (e.facts["who"], e.facts["to"])]
    if not 2 <= len(fees) <= 4:
        return None
    working = tuple(event for event in game.events if "owners" in event.facts or event in fees)
    question = say("rights.problems.score", who=who)
    return Problem(
        game, question, working, game.table, number=game.scores[who], shown=_last_table(game)
    )


def last_offer(rng: Random) -> Problem | None:
    """Bo and Cy are each a card from the end, and Cy has no money: so Bo's answer settles it."""
    position = _finished(rng).position()
    seats = position["players"]
    if len(seats) != 3:
        return None
    pile = [card for seat in seats.values() for card in seat["table"]] + position["deck"]
    rng.shuffle(pile)
    almost = CARDS_TO_END[3] - 1
    for name, size in (("Ann", rng.randrange(4, almost)), ("Bo", almost), ("Cy", almost)):
        seats[name]["table"], pile = pile[:size], pile[size:]
    seats["Bo"]["coins"], seats["Cy"]["coins"] = rng.randrange(8, 15), 0
    game = _offer(rights.new_game(list(seats), 0, position={**position, "deck": pile}), rng)
    ends = {"take": game.play("take"), "pay": game.play("pay", "take")}
    best = max(ends, key=lambda move: ends[move].scores["Bo"])
    if ends["take"].scores["Bo"] == ends["pay"].scores["Bo"]:
        return None
    card = game.to_dict()["offer"]["card"]

    def consequences(end: Game) -> tuple[Event, ...]:
        settled = (e for e in events_since(game, end) if e.facts.get("pattern") == card)
        answer = end.at(2).last_steps[0].event
        return (
            answer,
            *(event for event in settled if "owners" in event.facts or "fee" in event.facts),
        )

    options = tuple(
        Option(describe_move("rights", move), move == best, consequences(end))
        for move, end in ends.items()
    )
    question = say("rights.problems.last-offer", card=card)
    note = say(
        "rights.problems.last-offer-ends", **{m: end.scores["Bo"] for m, end in ends.items()}
    )
    working = consequences(ends[best])
    return Problem(game, question, working, ends[best].table, options, remark=note)


TOPICS: Topics = {
    "next-turn": (next_turn, ("rights.pay", "rights.take")),
    "coins": (coins, ("rights.offer", "rights.pay", "rights.take", "rights.laps")),
    "legal-move": (legal_move, ("rights.draw", "rights.pay", "rights.forced-take")),
    "owner": (owner, ("rights.reveal", "rights.settle", "rights.nobody-pays")),
    "score": (score, ("rights.settle", "rights.nobody-pays", "rights.shortfall")),
    "last-offer": (last_offer, ("rights.forced-take", "rights.end", "rights.settle")),
}
