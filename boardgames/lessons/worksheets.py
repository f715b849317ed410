"""A worksheet for each student, with problems of their own, and one key to them all."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from boardgames.analysis.bots import derive_seed
from boardgames.analysis.teaching.problems import topics
from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.ruleset import game_names
from boardgames.draw.html import tag
from boardgames.draw.problems import lettered
from boardgames.lessons.handouts import handout, one_of_each, played_out, worksheet
from boardgames.lessons.pages import page
from boardgames.lessons.site import check_ours, writing_site
from boardgames.sheets.result import csv_bytes

KEY = "key.csv"
_COLUMNS = ("name", "page", "problem", "topic", "choice", "answer", "question", "working")


def write_worksheets(
    game: str,
    directory: str | os.PathLike[str],
    names: Sequence[str],
    seed: int = 1,
    begin: Callable[[str], None] = lambda page: None,
) -> Path:
    """A name's problems depend on it and `seed` alone, so a class may change. Returns the key."""
    game, folder = Field(game, "game").choice(game_names()), files.expand(directory)
    _check_key(folder / KEY)  # These before the slow part.
    for name in names:
        check_ours(folder / _file_name(name))
    rows: list[Sequence[str | int]] = [_COLUMNS]
    with writing_site(folder) as site:
        for name in names:
            begin(_file_name(name))
            first_seed = derive_seed(seed, unicodedata.normalize("NFC", name)) >> 1
            problems = one_of_each(game, first_seed)
            title, body = handout(game, "worksheet", worksheet(problems, name))
            site.add(_file_name(name), page(f"{title} · {name}", tag("main", body)))
            rows += _key_rows(name, problems)
        site.replace(KEY, csv_bytes(rows))
        for each in filter(_is_worksheet, site.earlier_pages()):
            site.remove(each)
    return folder / KEY


def _is_worksheet(page: Path) -> bool:
    """A student's, under the name that it was given here."""
    is_named = re.fullmatch(r"(.+-)?[0-9a-f]{6}", page.stem)
    return bool(is_named) and b'<article class="worksheet ' in page.read_bytes()


def _file_name(name: str) -> str:
    """Safe on any system. The number keeps apart names that differ only in case or in signs."""
    letters = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name)))
    return f"{letters}-{derive_seed(name) % 16**6:06x}.html".lstrip("-")


def _key_rows(name: str, problems: Sequence[Game]) -> Iterator[Sequence[str | int]]:
    dealt = zip(topics(problems[0].name), problems, strict=True)
    for number, (topic, problem) in enumerate(dealt, 1):
        question = played_out(problem).question
        letter, right = next(each for each in lettered(question.choices) if each[1].right)
        told = letter, right.label, question.prompt, right.reason
        yield name, _file_name(name), number, topic, *told


def _check_key(path: Path) -> None:
    """One that a teacher has added columns to, such as marks, is no longer ours to replace."""
    header = csv_bytes([_COLUMNS])
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(header)) == header and files.check_replaceable(path):
                    return
    if os.path.lexists(path):
        raise InputError("roster.not-our-key").in_file(path)
