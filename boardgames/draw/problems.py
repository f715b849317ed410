"""A problem's answer and working, for the quiz and for the printed answer key."""

from collections.abc import Iterable

from markupsafe import Markup

from boardgames.analysis.problems import Problem, Reason
from boardgames.core.errors import IllegalMove
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.draw.html import join, tag
from boardgames.draw.rules import rule_card


def reasons(lines: Iterable[Reason]) -> Markup:
    """Each sentence with the rule that it cites."""

    def item(line: Reason) -> Markup:
        words = line.reason if isinstance(line, IllegalMove) else line.text
        return tag("li", words, " ", tag("small", f"({rules[line.rule].cite()})"))

    return tag("ol", map(item, lines), style="margin:.3em 0;padding-left:1.8em")


def solution(problem: Problem) -> Markup:
    """The answer, the working, and the text of the rules that the problem turns on."""
    return join(
        tag("p", tag("b", say("quiz.answer-is", answer=problem.answer)), " ", problem.remark),
        reasons(problem.working),
        rule_card(*(rules[rule] for rule in problem.rules)),
    )
