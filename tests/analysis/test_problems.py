"""Each answer is checked by working the problem a second way, from the table that it shows."""

import re

import pytest
from markupsafe import escape

import boardgames
from boardgames import InputError
from boardgames.analysis.problems import deal_problem, topics
from boardgames.core.language import languages
from boardgames.draw.art import draw_table
from boardgames.draw.problems import solution

SEEDS = range(1, 9)
ALL_TOPICS = [(game, topic) for game in ("rights", "rialto") for topic in topics(game)]


def dealt(game, topic):
    problems = [deal_problem(game, topic, seed) for seed in SEEDS]
    return [(problem, problem.table.to_dict()) for problem in problems]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "topic"), ALL_TOPICS)
def test_a_topic_deals_fresh_problems_with_one_answer_and_its_working(game, topic, language):
    boardgames.set_language(language)
    problems = [problem for problem, _ in dealt(game, topic)]
    assert len({problem.table for problem in problems}) == len(SEEDS)
    assert deal_problem(game, topic, 1).question == problems[0].question
    for problem in problems:
        labels = [option.label for option in problem.options]
        assert len(set(labels)) == len(labels)
        assert sum(option.is_right for option in problem.options) == bool(labels)
        assert problem.working
        assert all(
            escape(boardgames.rules[rule].title) in solution(problem) for rule in problem.rules
        )


def test_the_taker_draws_next():
    for problem, table in dealt("rights", "next-turn"):
        names = list(table["players"])
        refusals = int(re.search(r"refused (\d)", problem.question)[1])
        assert problem.answer == names[(names.index(table["to_move"]) + refusals + 1) % len(names)]


def test_the_taker_gets_back_their_own_coins_too():
    for problem, table in dealt("rights", "coins"):
        refusals, taker = re.search(r"refused (\d) .* then (\w+)", problem.question).groups()
        own = int(refusals) // len(table["players"])
        assert problem.number == table["players"][taker]["coins"] + int(refusals) - own


def test_a_pattern_has_a_sole_owner_or_none():
    for problem, table in dealt("rights", "owner"):
        pattern = int(re.search(r"\d+", problem.question)[0])
        held = {n: (s["hand"] + s["table"]).count(pattern) for n, s in table["players"].items()}
        leaders = [name for name in held if held[name] == max(held.values())]
        assert problem.answer == (leaders[0] if len(leaders) == 1 else "Nobody")


def test_the_strongest_bid_wins_with_ties_by_doge_order():
    def strength(cards):
        return len(cards) - (set(cards) == {"joker"})

    for problem, table in dealt("rialto", "stage-winner"):
        assert problem.answer == max(table["doge_order"], key=lambda n: strength(table["bids"][n]))


def test_each_place_in_a_district_scores_half_the_one_before():
    for problem, table in dealt("rialto", "district"):
        who, name = re.search(r"does (\w+) score in (.+)\?", problem.question).groups()
        district = name.lower().replace(" ", "-")
        worth = sum(link.get(district, 0) for link in table["links"])
        present = {n: seat["councilmen"].get(district, 0) for n, seat in table["players"].items()}
        ranking = sorted(table["doge_order"], key=lambda n: -present[n])
        assert problem.number == worth // 2 ** ranking.index(who)


def test_an_unknown_topic_is_named():
    with pytest.raises(InputError, match=r"topic: 'onwer' .* Did you mean 'owner'"):
        deal_problem("rights", "onwer")


@pytest.mark.parametrize("seed", range(5))
def test_the_picture_of_a_stage_does_not_name_the_winner_that_is_asked_for(seed):
    problem = deal_problem("rialto", "stage-winner", seed)
    assert not re.search(r"ahead|wins", draw_table(problem.table).svg)
    assert "wins" in draw_table(problem.outcome).svg
