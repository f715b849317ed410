import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import boardgames
from boardgames import InputError, rules
from boardgames.cli import cli
from boardgames.core.language import catalogue, languages, say
from boardgames.core.paths import DATA
from boardgames.rialto.engine.components import BUILDINGS

SOURCES = list(Path(boardgames.__file__).parent.rglob("*.py"))
NAMED_IN_CODE = {"version", *cli.commands}


def placeholders(template):
    """Those that only pick an English plural are not needed in another language."""
    fields = Formatter().parse(template)
    return {name for _, name, spec, _ in fields if name and "|" not in spec}


@pytest.mark.parametrize("language", set(languages()) - {"en"})
def test_the_languages_have_the_same_keys_and_placeholders(language):
    english, other = catalogue("en"), catalogue(language)
    assert english.keys() == other.keys()
    assert [k for k in english if placeholders(english[k]) != placeholders(other[k])] == []


def test_no_key_is_unused():
    """Keys are put together in code, so each part must be quoted there or be named in the data."""
    nodes = (node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())))
    texts = [
        *(str(getattr(node, "value", "")) for node in nodes if isinstance(node, ast.Constant)),
        *(line for path in DATA.glob("*/[cr]*.toml") for line in path.read_text("utf-8").split()),
        *re.findall(r"{\w+:([^}]*)}", str(catalogue("en"))),
    ]
    pieces = (re.split(r"[^\w-]+", text) + text.split(".") for text in texts if ". " not in text)
    words = {word.strip("-") for piece in pieces for word in piece} | {*BUILDINGS, *NAMED_IN_CODE}

    def is_used(part):
        head, _, tail = part.rpartition("-")
        return part in words or (tail in words and is_used(head))

    assert [key for key in catalogue("en") if not all(map(is_used, key.split(".")))] == []


def test_lists_and_plurals_read_naturally():
    facts = {"tied": ["Ann", "Bo", "{Cy}"], "who": "Bo", "money": 9, "pattern": 8, "count": 2}
    assert say("rights.high-cards.decided", **facts).startswith("Ann, Bo and {Cy} tie with 9")
    assert say("rights.high-cards.decided", "zh-TW", **facts).startswith("Ann、Bo、{Cy} 都是 9")
    assert say("rights.keep.kept", who="Bo", card=7, count=1).endswith("1 card face up.")
    assert say("rights.keep.kept", who="Bo", card=7, count=2).endswith("2 cards face up.")


def test_the_language_switches_rules_but_not_data():
    boardgames.set_language("ZH_tw")
    assert (rules["rights.offer"].title, rules["rights.offer"].standing) == ("傳牌", "write-up")
    with pytest.raises(InputError, match="zh-TW"):
        boardgames.set_language("Klingon")


@pytest.mark.parametrize(("game", "count"), [("rights", 16), ("rialto", 41)])
@pytest.mark.parametrize("language", languages())
def test_every_numbered_rule_has_a_text_a_standing_and_a_source(game, count, language):
    boardgames.set_language(language)
    found = [rule for rule in rules.values() if rule.game == game]
    assert {rule.number for rule in found} == set(range(1, count + 1))
    for rule in found:
        assert rule.title and rule.text and rule.source
        assert rule.standing in ("write-up", "other", "ruling", "stand-in")


def test_a_ruling_is_cited_as_one():
    assert rules["rights.offer"].cite() == "Rule 6: Offer"
    assert rules["rights.laps"].cite() == "Rule 10, our ruling: All the way round"


def test_a_rule_that_cites_a_write_up_says_which():
    citing = [rule.text for rule in rules.values() if "write-up" in rule.text]
    assert citing and all(".blogspot.com" in text for text in citing)
