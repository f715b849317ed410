"""Trials of what reviewers say about Rights. Unless told otherwise, three play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from boardgames.analysis.bots import bot_move
from boardgames.analysis.experiments.trials import (
    Player,
    Rows,
    altered,
    chance,
    compare_bots,
    deal,
    finish,
    limited,
    outcome,
    positions,
)
from boardgames.core.events import ignore
from boardgames.core.game import Game, new_game
from boardgames.core.setup import NAMES
from boardgames.rights.analysis.habits import HABITS
from boardgames.rights.bots.sampling import unseen_cards
from boardgames.rights.engine.moves import PAY, TAKE
from boardgames.rights.engine.play import begin_turn
from boardgames.rights.engine.state import HAND_SIZE, PATTERNS, State, mask, put
from boardgames.rights.trial_scoring import fees, owners, scoring_events

_LATEST_START = 20
"""A trial looks for its moment from a turn picked up to this one. Few games end sooner."""


def _moment(seed: int, bot: Player, suits: Callable[[State], bool]) -> Game | None:
    """The first position that suits, from a random turn on."""
    turn = chance(seed, "turn").randint(1, _LATEST_START)
    games = positions(deal("rights", seed), bot)
    return next((g for g in games if g.table.state.turn >= turn and suits(g.table.state)), None)


def _may_refuse(state: State) -> bool:
    return state.offer is not None and state.mover is not None and state.coins[state.mover] > 0


def _faces_losing_card(state: State) -> bool:
    """Even with the offered card, the mover would hold fewer than a rival has face up."""
    if state.offer is None or state.mover is None or not _may_refuse(state):
        return False
    card = state.offer.card
    return state.holding(state.mover, card) + 1 < max(table.count(card) for table in state.tables)


def _with_coins(game: Game, coins: int) -> Game:
    state = game.table.state
    return altered(game, replace(state, offer=replace(state.offer, coins=coins)))


def losing_card(seed: int, bot: Player) -> Rows:
    """Take a losing card with 2 coins on it; or get only the turn; or all but the turn."""
    if game := _moment(seed, bot, _faces_losing_card):
        state, taken = game.table.state, _with_coins(game, 2).play(TAKE)
        seat, landed = state.mover, taken.last_steps[0].table.state
        arms = {
            "take": taken,
            "no card": altered(game, begin_turn(replace(state, offer=None), seat, ignore)),
            "no turn": altered(game, begin_turn(landed, (seat + 1) % len(game.players), ignore)),
        }
        is_late = max(map(len, state.tables)) > state.cards_to_end / 2
        for arm, start in arms.items():
            half = "late" if is_late else "early"
            yield {"half": half, "arm": arm} | outcome(finish(start, bot), seat)


def break_even(seed: int, bot: Player, most_coins: int) -> Rows:
    """Put each number of coins on a losing card, and both take it and pay."""
    if game := _moment(seed, bot, _faces_losing_card):
        for coins in range(most_coins + 1):
            for move in (TAKE, PAY):
                end = finish(_with_coins(game, coins).play(move), bot)
                margin = outcome(end, game.table.state.mover)["margin"]
                yield {"coins": coins, "arm": move, "margin": margin}


def reshuffle(seed: int, bot: Player, face_up: Sequence[int]) -> Rows:
    """Once someone has so many cards face up, finish the game with and without a reshuffle."""
    games = list(positions(deal("rights", seed), bot))
    for count in face_up:
        game = next(g for g in games if max(map(len, g.table.state.tables)) >= count)
        state = game.table.state
        deck = tuple(chance(seed, "deck").sample(state.deck, len(state.deck)))
        other = finish(altered(game, replace(state, deck=deck)), bot)
        yield {"face_up": count, "new_winner": int(other.winners != finish(game, bot).winners)}


def reveal(seed: int, bot: Player, players: int) -> Rows:
    """Score one finished game with the hands and without them."""
    end = finish(deal("rights", seed, players), bot)
    shown = end.table.state
    unshown = replace(shown, hands=((),) * players, settled=False)
    changed = sum(a != b for a, b in zip(_sole_owners(shown), _sole_owners(unshown), strict=True))
    new_winner = end.ruleset.winners(unshown) != end.winners
    yield {"new_owner": changed / len(PATTERNS), "new_winner": int(new_winner)}


def _sole_owners(state: State) -> list[str | None]:
    return [top[0] if len(top) == 1 else None for top in owners(scoring_events(state)).values()]


def clue(seed: int, bot: Player) -> Rows:
    """After each move of one turn: the mover's cards of that pattern, less the blind guess."""
    turn = chance(seed, "turn").randint(1, _LATEST_START)
    for game in positions(deal("rights", seed), bot):
        if game.move_count == 0:
            continue
        step = game.last_steps[0]
        state, facts = step.table.state, step.event.facts
        if state.turn > turn:
            return
        if state.turn == turn:
            seat, card = game.players.index(facts["who"]), facts["card"]
            unseen = unseen_cards(mask(state, game.players[seat - 1]))
            blind = HAND_SIZE * unseen.count(card) / len(unseen)
            surplus = state.hands[seat].count(card) - blind
            yield {"move": game.moves[-1].verb, "surplus": round(surplus, 2)}


def tell(seed: int, bot: Player) -> Rows:
    """At one offer, rig the mover's hand with none, one and two of its pattern. Do they take?"""
    if game := _moment(seed, "heuristic", _may_refuse):  # Every bot is asked the same question.
        state = game.table.state
        card, pool = state.offer.card, state.hands[state.mover] + state.deck
        others = [other for other in pool if other != card]
        if pool.count(card) < 2:
            return
        for held in range(3):
            hand = tuple(sorted([card] * held + others[: HAND_SIZE - held]))
            deck = (*others[HAND_SIZE - held :], *[card] * (pool.count(card) - held))
            rigged = replace(state, hands=put(state.hands, state.mover, hand), deck=deck)
            move = bot_move(altered(game, rigged), bot, chance(seed, "answer"))
            yield {"held": held, "takes": int(move == TAKE)}


def habits(
    seed: int, bot: Player, names: Iterable[str] = HABITS, rules: Mapping[str, Any] | None = None
) -> Rows:
    """Lay each habit over one player."""
    own = {name: limited(bot, HABITS[name]) for name in names}
    return compare_bots(deal("rights", seed, rules=rules), bot, own)


def freedoms(seed: int, bot: Player) -> Rows:
    """Take one kind of choice away from one player."""
    return habits(seed, bot, ("never pays", "never keeps", "plays the card drawn"))


def contest(seed: int, bot: Player, pattern: int, split: str) -> Rows:
    """Start with a pattern's cards face up in a split such as "4-1-1". What does the first earn?"""
    counts = [int(count) for count in split.split("-")]
    names = NAMES[: len(counts)]
    tables = {name: {"table": [pattern] * n} for name, n in zip(names, counts, strict=True)}
    position = {"players": tables, "to_move": names[seed % len(names)]}
    end = finish(new_game("rights", names, seed, position), bot)
    owed = fees(event for event in end.events if event.facts.get("pattern") == pattern)
    yield {"fees": sum(owed[rival, names[0]] - owed[names[0], rival] for rival in names[1:])}
