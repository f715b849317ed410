"""Each answer is checked by working the problem a second way, from the table that it shows."""

import re
from functools import cache
from itertools import pairwise

import pytest

import boardgames
from boardgames import InputError
from boardgames.analysis.teaching.problems import deal_problem, topics
from boardgames.core.language import speaking
from boardgames.core.scenario import dumps
from boardgames.screens.asking.outcomes import Outcomes

SEEDS = range(1, 16)
ALL_TOPICS = [(game, topic) for game in ("rights", "rialto") for topic in topics(game)]


@cache
def problems(game, topic):
    with speaking("en"):
        return [deal_problem(game, topic, seed) for seed in SEEDS]


def right(problem):
    (choice,) = (choice for choice in problem.setup.ask.choices if choice.right)
    return choice


def dealt(game, topic):
    """Each problem's question, its right answer and the table that it is asked at."""
    for problem in problems(game, topic):
        table = problem.steps[problem.setup.ask.at].table.to_dict()
        yield problem.setup.question, right(problem).label, table


def named(question):
    return re.findall(r"\b(?:Ann|Bo|Cy|Di)\b", question)


def strength(cards):
    return len(cards) - (set(cards) == {"joker"})


def strongest(table):
    return max(table["doge_order"], key=lambda name: strength(table["bids"][name]))


def cards_in(words):
    counted = re.findall(r"(\d) × (\w+)(?! through)\b", words)
    return [kind.lower() for count, kind in counted for _ in range(int(count))]


def settled(seats, who):
    """Rules 12 to 14, for a player who can pay."""
    money = seats[who]["coins"]
    for pattern in range(5, 11):
        held = {name: (s["hand"] + s["table"]).count(pattern) for name, s in seats.items()}
        own, most = held.pop(who), max(held.values())
        if own > most:
            money += 2 * sum(held.values())
        elif own < most and list(held.values()).count(most) == 1:
            money -= 2 * own
    return money


# Every topic


@pytest.mark.parametrize(("game", "topic"), ALL_TOPICS)
def test_a_problem_is_a_played_game_whose_wrong_choices_each_have_a_reason(game, topic):
    assert len({problem.table for problem in problems(game, topic)}) == len(SEEDS)
    for problem in problems(game, topic):
        choices = problem.setup.ask.choices
        reasons = {choice.reason for choice in choices if not choice.right}
        assert len({choice.label for choice in choices}) == topics(game)[topic].choices
        assert len(reasons - {""}) == len(choices) - 1
        assert problem.setup.position == {}


@pytest.mark.parametrize(("game", "topic"), ALL_TOPICS)
def test_a_seed_deals_the_same_problem_in_chinese_and_it_can_be_saved(game, topic):
    boardgames.set_language("zh-TW")
    english, chinese = problems(game, topic)[0], deal_problem(game, topic, 1)
    assert (chinese.moves, chinese.setup.ask.at) == (english.moves, english.setup.ask.at)
    assert not chinese.setup.question.isascii()
    assert boardgames.loads(dumps(chinese)).setup.ask.choices == chinese.setup.ask.choices


@pytest.mark.parametrize(("game", "topic"), ALL_TOPICS)
def test_no_habit_scores_much_above_chance(game, topic):
    offers = [problem.setup.ask.choices for problem in problems(game, topic)]

    def by_size(choices):
        return sorted(choices, key=lambda choice: [*map(int, re.findall(r"\d+", choice.label))])

    habits = {
        "first": lambda choices: choices[0],
        "last": lambda choices: choices[-1],
        "lowest": lambda choices: by_size(choices)[0],
        "highest": lambda choices: by_size(choices)[-1],
        "middle": lambda choices: by_size(choices)[len(choices) // 2],
        "longest": lambda choices: max(choices, key=lambda choice: len(choice.label)),
        "shortest": lambda choices: min(choices, key=lambda choice: len(choice.label)),
    }
    chance = 1 / len(offers[0])
    noise = (chance * (1 - chance) / len(offers)) ** 0.5
    scores = {name: sum(pick(each).right for each in offers) for name, pick in habits.items()}
    assert {name: n for name, n in scores.items() if n / len(offers) > chance + 2 * noise} == {}
    answers = [right(problem).label for problem in problems(game, topic)]
    assert [one for one, following in pairwise(answers) if one == following] == []


@pytest.mark.parametrize(("game", "topic"), ALL_TOPICS)
def test_the_position_names_no_winner_and_the_working_reaches_the_answer(game, topic):
    for problem in problems(game, topic)[:3]:
        outcomes, answer = Outcomes(problem, problem.setup.ask), right(problem)
        picture = outcomes.position.html(problem.setup.ask.at)
        assert not re.search(r">(bonus|wins|owns [^<]*|\+\d+|allowance[^<]*)<", picture)
        assert not outcomes.spots or len(outcomes.spots.choices) > 1
        figure = outcomes.figures[problem.setup.ask.choices.index(answer)]
        working = " ".join(figure.step(index).text for index in figure.indexes[1:])
        if topic == "hand-limit":
            assert working.count(f"{named(problem.setup.question)[0]} discards") == int(
                answer.label
            )
        elif answer.label.isdigit() or named(answer.label):
            assert re.search(rf"\b{answer.label}\b", working)


def test_an_unknown_topic_is_named():
    with pytest.raises(InputError, match=r"topic: 'onwer' .* Did you mean 'owner'"):
        deal_problem("rights", "onwer")


# Rights


def test_the_taker_has_the_next_turn_and_the_card_never_comes_back():
    for question, answer, table in dealt("rights", "next-turn"):
        names, refusals = list(table["players"]), int(re.search(r"(\d) refusal", question)[1])
        assert refusals + 1 < len(names)
        assert answer == names[(names.index(named(question)[0]) + 1 + refusals) % len(names)]


def test_the_taker_gets_back_their_own_coins_too():
    for question, answer, table in dealt("rights", "coins"):
        refusals = int(re.search(r"(\d) refusal", question)[1])
        own = refusals // len(table["players"])
        assert int(answer) == table["players"][named(question)[-1]]["coins"] + refusals - own


def test_with_no_money_a_player_must_take_but_may_offer():
    verbs = []
    for question, answer, table in dealt("rights", "legal-move"):
        seat = table["players"][named(question)[0]]
        verbs.append(answer.split()[1])
        assert verbs[-1] == ("pay" if seat["coins"] else "take" if table.get("offer") else "offer")
    assert verbs[0] == "take"
    assert verbs.count("take") >= len(verbs) / 4


def test_a_pattern_has_a_sole_owner_or_none():
    for question, answer, table in dealt("rights", "owner"):
        pattern = int(re.search(r"\d+", question)[0])
        held = {n: (s["hand"] + s["table"]).count(pattern) for n, s in table["players"].items()}
        most = [name for name in held if held[name] == max(held.values())]
        assert answer == (most[0] if len(most) == 1 else "Nobody")


def test_a_score_counts_every_fee_and_its_working_skips_none():
    for question, answer, table in dealt("rights", "score"):
        assert int(answer) == settled(table["players"], named(question)[0])
    for problem in problems("rights", "score")[:3]:
        figure = Outcomes(problem, problem.setup.ask).figures[0]
        told = [figure.step(index).event for index in figure.indexes]
        assert [e for e in problem.events if "fee" in e.facts and e not in told] == []


def test_the_last_offer_is_answered_by_scoring_both_ends():
    for question, answer, table in dealt("rights", "last-offer"):
        (who, _, other, *_), offer, seats = named(question), table["offer"], table["players"]

        def end(taker, change, who=who, offer=offer, seats=seats):
            taken = {taker: seats[taker] | {"table": [*seats[taker]["table"], offer["card"]]}}
            return settled(seats | taken, who) + change

        gain = end(who, offer["coins"]) - end(other, -1)
        assert answer == ("Taking it" if gain > 0 else "Paying 1" if gain else "Both the same")


def test_the_last_offers_working_tells_fees_collected_from_fees_paid():
    for problem in problems("rights", "last-offer"):
        pattern = r"collects (\d+) .*?pays (\d+): (\d+) ([+−]) (\d+) \+ \1 − \2 = (-?\d+)"
        sums = re.findall(pattern, problem.setup.answer)
        assert [sign for _, _, _, sign, _, _ in sums] == ["+", "−"]
        for gets, pays, had, sign, coins, total in sums:
            change = int(coins) if sign == "+" else -int(coins)
            assert int(had) + change + int(gets) - int(pays) == int(total)


# Rialto


def test_rows_go_in_doge_order_and_the_table_does_not_say_who_is_first():
    for question, answer, table in dealt("rialto", "draft-order"):
        place = ["first?", "second?", "last?"].index(question.split()[-1])
        assert (answer, table.get("to_move")) == (table["doge_order"][place], None)


def test_the_strongest_bid_wins_with_ties_by_doge_order():
    for _, answer, table in dealt("rialto", "stage-winner"):
        assert answer == strongest(table)


def test_jokers_stand_alone_only_in_pairs_and_with_no_card_of_the_kind():
    for problem, (question, _, table) in zip(
        problems("rialto", "legal-bid"), dealt("rialto", "legal-bid"), strict=True
    ):
        kind, hand = table["stage"], table["players"][named(question)[0]]["hand"]
        for choice in problem.setup.ask.choices:
            cards = cards_in(choice.label)
            is_carried = kind in cards or (kind not in hand and len(cards) > 1)
            assert choice.right == (set(cards) <= {kind, "joker"} and is_carried)


@pytest.mark.parametrize("topic", ["strength", "yellow-strength"])
def test_a_bids_strength(topic):
    for question, answer, _ in dealt("rialto", topic):
        turned = re.findall(r"(\d) × \w+ through Yellow (\d)", question)
        cards = ["joker" if card == "yellow" else card for card in cards_in(question)]
        cards += ["turned"] * sum(int(count) * int(tile) // 2 for count, tile in turned)
        assert int(answer) == strength(cards)


def test_the_cheapest_win_ties_only_when_ahead_in_doge_order():
    for question, answer, table in dealt("rialto", "cheapest-win"):
        who, order = named(question)[0], table["doge_order"]
        needed = [
            strength(cards) + (order.index(name) < order.index(who))
            for name, cards in table["bids"].items()
            if cards and not any("yellow" in card for card in cards)
        ]
        assert strength(cards_in(answer)) == max(needed)


def test_an_allowance_is_the_strength_and_one_for_the_winner():
    for question, answer, table in dealt("rialto", "build"):
        who = named(question)[0]
        assert int(answer) == strength(table["bids"][who]) + (who == strongest(table))


def test_a_bridge_bid_scores_and_a_pass_loses_a_point():
    for question, answer, table in dealt("rialto", "bridge-points"):
        who = named(question)[0]
        gain = (strength(table["bids"][who]) or -1) + (who == strongest(table))
        assert int(answer) == table["players"][who]["points"] + gain


def test_the_hand_limit_rises_with_the_green_building():
    raised = {"1": 0, "2": 1, "3": 1, "4": 2}
    for question, answer, table in dealt("rialto", "hand-limit"):
        held = len(table["players"][named(question)[0]]["hand"]) + 3 * ("draws." in question)
        assert int(answer) == held - 7 - raised[re.search(r"Green (\d)", question)[1]]


def test_each_place_in_a_district_scores_half_the_one_before():
    for question, answer, table in dealt("rialto", "district"):
        who, name = re.search(r"does (\w+) score in (.+)\?", question).groups()
        district = name.lower().replace(" ", "-")
        worth = sum(link.get(district, 0) for link in table["links"])
        present = {n: seat["councilmen"].get(district, 0) for n, seat in table["players"].items()}
        ranking = sorted(table["doge_order"], key=lambda n: -present[n])
        assert int(answer) == worth // 2 ** ranking.index(who)
