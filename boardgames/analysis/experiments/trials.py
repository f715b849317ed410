"""The parts that experiments are made of, and the trials that suit any game.

A trial plays one deal several ways that differ in one thing. Each way is an `arm`.
"""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from boardgames.analysis.bots import Bot, bot_move, derive_seed, find_bot, play_out
from boardgames.analysis.game_bots import bots_of
from boardgames.analysis.search import complete, shortlisting
from boardgames.core.events import Journal, Log
from boardgames.core.game import Game, new_game
from boardgames.core.moves import Move
from boardgames.core.setup import NAMES
from boardgames.core.table import View

Rows: TypeAlias = Iterator[dict[str, Any]]
Player: TypeAlias = Bot | str


def deal(game: str, seed: int, players: int = 3, rules: Mapping[str, Any] | None = None) -> Game:
    return new_game(game, NAMES[:players], seed, rules=rules)


def subject(game: Game) -> int:
    """The seat that a trial treats. It goes round with the seed, so that no seat is favoured."""
    return game.seed % len(game.players)


def seated(game: Game, bot: Player, others: Player) -> list[Player]:
    """`bot` in the subject's seat, and `others` in the rest."""
    return [bot if seat == subject(game) else others for seat in range(len(game.players))]


def chance(seed: int, purpose: str) -> Random:
    """Random numbers that have nothing to do with the deal, or with another purpose's."""
    return Random(derive_seed(seed, purpose))


def positions(game: Game, bot: Player) -> Iterator[Game]:
    """Every position at which someone must move, as a bot plays all the seats."""
    rng = chance(game.seed, "opening")
    while not game.is_over:
        yield game
        game = game.play(bot_move(game, bot, rng))


def altered(game: Game, state: Any) -> Game:
    """A game that goes on from a state that play did not reach. It has no past."""
    return Game(game.setup, state, Journal())


def meddled(game: Game, apply: Callable[[Any, Move, Log[Any]], Any]) -> Game:
    """The game from here on, with every move played by `apply` in place of the rules' own."""
    setup = replace(game.setup, ruleset=dataclasses.replace(game.ruleset, apply=apply))
    return Game(setup, game.table.state, Journal())


def finish(game: Game, bots: Player | Sequence[Player]) -> Game:
    """Play to the end. Every arm of a deal gives its bots the same random numbers."""
    return play_out(game, bots, derive_seed(game.seed, "ending"))


def outcome(end: Game, seat: int) -> dict[str, float]:
    """A seat's score, its margin over the average rival, and its share of the win."""
    scores, winners, name = end.scores, end.winners, end.players[seat]
    score = scores.pop(name)
    margin = score - sum(scores.values()) / len(scores)
    return {"score": score, "margin": round(margin, 2), "win": (name in winners) / len(winners)}


def careless(bot: Player, slips: float) -> Bot:
    """The bot, except that this share of its moves is picked at random."""
    careful = find_bot(bot)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> str:
        return rng.choice(moves) if rng.random() < slips else careful(view, moves, rng)

    return choose


def limited(bot: Player, allows: Callable[[Any, Move], bool]) -> Bot:
    """The bot, shown only the moves that `allows(state, move)` lets through, if there are any."""
    free = find_bot(bot)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> str:
        allowed = [move for move in moves if allows(view.state, move)] or moves
        move = free(view, allowed, rng)
        assert move in allowed, f"the bot played {move}, which it was not offered"
        return move

    return choose


def compare(bot: Player, arms: Mapping[str, Game], own: Mapping[str, Player] | None = None) -> Rows:
    """Finish each arm's game. In an arm that `own` lists, the subject plays as that bot."""
    for arm, game in arms.items():
        end = finish(game, seated(game, (own or {}).get(arm, bot), bot))
        yield {"arm": arm} | outcome(end, subject(game))


def compare_bots(game: Game, bot: Player, own: Mapping[str, Player]) -> Rows:
    """Among copies of `bot`, the subject plays as usual, and then as each of these."""
    return compare(bot, dict.fromkeys(["usual", *own], game), own)


def match(seed: int, game: str, bot: Player, rivals: Player, players: int) -> Rows:
    """One bot against another in every other seat."""
    start = deal(game, seed, players)
    yield outcome(finish(start, seated(start, bot, rivals)), subject(start))


def searching(seed: int, game: str, budget: int) -> Rows:
    """Among experts, one searches: `search`, with the expert wherever it has the heuristic."""
    bots = dataclasses.replace(bots_of(game), heuristic=bots_of(game).expert)

    def choose(view: View, moves: Sequence[Move], rng: Random) -> Move:
        return complete(shortlisting(view, bots, moves, rng, budget, keep=1))[0]

    rows = compare_bots(deal(game, seed), "expert", {"searches": choose})
    return ({"bot": "expert"} | row for row in rows)


def standings(seed: int, game: str, bot: Player, players: int) -> Rows:
    """The same bot in every seat: each seat's share of the win, score and place by score."""
    end = finish(deal(game, seed, players), bot)
    results = [outcome(end, seat) for seat in range(players)]
    ranked = sorted(range(players), key=lambda seat: -results[seat]["score"])
    for seat, result in enumerate(results):
        place = ranked.index(seat) + 1
        yield {"seat": seat + 1, "place": place, "score": result["score"], "win": result["win"]}


def seats(seed: int, game: str, bot: Player, players: int) -> Rows:
    """The same bot in every seat: who wins?"""
    end = finish(deal(game, seed, players), bot)
    for seat in range(players):
        yield {"seat": seat + 1, "win": outcome(end, seat)["win"]}


def skill(
    seed: int, game: str, bot: Player, players: int, slips: float, rivals: Player = "heuristic"
) -> Rows:
    """One bot against rivals who slip. `beaten` is the share of rivals it outscores."""
    start = deal(game, seed, players)
    end = finish(start, seated(start, bot, careless(rivals, slips)))
    mine = outcome(end, subject(start))
    ahead = sum((mine["score"] > s) + (mine["score"] == s) / 2 for s in end.scores.values())
    yield mine | {"beaten": (ahead - 1 / 2) / (players - 1)}


def house_rules(
    seed: int, game: str, bot: Player, players: int, variants: Mapping[str, Mapping[str, Any]]
) -> Rows:
    """One deal under the usual rules and under each variant: is the winner another?"""
    usual = finish(deal(game, seed, players), bot)
    for arm, rules in {"usual": {}, **variants}.items():
        end = finish(deal(game, seed, players, rules), bot) if rules else usual
        scores = end.scores.values()
        yield {
            "arm": arm,
            "new_winner": int(end.winners != usual.winners),
            "mean_score": round(sum(scores) / players, 1),
            "spread": max(scores) - min(scores),
        }


def situations(seed: int, game: str, bot: Player, players: int, events: Mapping[str, str]) -> Rows:
    """Does a game hold an event whose key starts like this? A ruling matters only if it does."""
    keys = {event.key for event in finish(deal(game, seed, players), bot).events}
    for situation, start in events.items():
        yield {"situation": situation, "arose": int(any(key.startswith(start) for key in keys))}
