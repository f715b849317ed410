"""The `boardgames` command. Each subcommand loads what it needs, so that the quick ones stay so."""

import codecs
import io
import json
import os
import sys
import tomllib
import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import quote
from boardgames.core.game import Game
from boardgames.core.language import LANGUAGE_VARIABLE, display_name, say
from boardgames.core.language_choice import set_language
from boardgames.core.scenario import load
from boardgames.core.variant import Variant
from boardgames.sheets.result import Result, score_sheet

BAD_INPUT, INTERRUPTED = 2, 130

_PLAIN_SIGNS = {"−": "-", "×": "x", "÷": "/", "→": "->", "…": "...", "–": "-", "·": "-", "’": "'"}
_PASS_ON = {"ignore_unknown_options": True}


def _switch_language(context: click.Context, _option: click.Parameter, tag: str | None) -> None:
    if tag is not None:
        set_language(tag)
        context.meta["language"] = tag
        _write_help()


_lang = click.option(
    "--lang", metavar="en|zh-TW", is_eager=True, expose_value=False, callback=_switch_language
)
_encoding = click.option("--encoding", metavar="NAME")


@click.group("boardgames", context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="boardgames")
@_lang
def cli() -> None: ...


@cli.command(context_settings=_PASS_ON)
@click.argument("arguments", nargs=-1, metavar="[DIR] [JUPYTER OPTIONS]")
@_lang
def lab(arguments: tuple[str, ...]) -> None:
    from boardgames.lessons.lab import open_lab

    open_lab(arguments)


@cli.command(context_settings=_PASS_ON)
@click.argument("arguments", nargs=-1, metavar="[LESSON] [VOILA OPTIONS]")
@_lang
def present(arguments: tuple[str, ...]) -> None:
    from boardgames.lessons.present import present

    present(arguments)


@cli.command()
@click.argument("target", metavar="DIR")
@click.option("--from", "source", metavar="FOLDER")
@click.option("--game", metavar="FILE")
@_encoding
@_lang
@click.pass_context
def export(
    context: click.Context, target: str, source: str | None, game: str | None, encoding: str | None
) -> None:
    if game is None:
        from boardgames.lessons.export import export_lessons

        language = context.meta.get("language")
        index = export_lessons(target, source, language, partial(print, file=sys.stderr))
        print(index, flush=True)
    elif source is not None:
        raise InputError("cli.from-or-game")
    else:
        from boardgames.lessons.game_page import export_game

        is_page = target.lower().endswith(".html")
        page = Path(target) if is_page else Path(target, f"{Path(game).stem}.html")
        try:
            print(export_game(load(game, encoding=encoding), page), flush=True)
        except InputError as error:  # Its question is checked only when it is put.
            raise error.in_file(error.file or game) from None


@cli.command()
@click.argument("game")
@click.argument("target", metavar="DIR")
@click.option("--roster", metavar="FILE", required=True)
@click.option("--seed", type=int, default=1, metavar="N")
@_encoding
@_lang
def worksheets(game: str, target: str, roster: str, seed: int, encoding: str | None) -> None:
    from boardgames.lessons.worksheets import write_worksheets
    from boardgames.sheets.roster import read_roster

    names, notes = read_roster(roster, encoding=encoding)
    for note in (*notes, say("roster.taken", count=len(names), names=list(map(quote, names)))):
        _tell(note)
    print(write_worksheets(game, target, names, seed, partial(print, file=sys.stderr)), flush=True)


@cli.command()
@click.argument("file")
@_encoding
@_lang
def replay(file: str, encoding: str | None) -> None:
    print(*_explained_log(load(file, encoding=encoding)), sep="\n", flush=True)


def _explained_log(game: Game) -> Iterator[str]:
    yield game.title or say(f"{game.name}.about.title")
    yield from filter(None, [game.variant.text, game.setup.question])
    moves, headings, move_number = game.annotated_moves, None, 0
    for step in game.steps:
        if step.table.headings != headings:
            headings = step.table.headings
            yield "\n" + ", ".join(headings)
        if step.move_number != move_number:
            move_number = step.move_number
            yield f"  {move_number}. {moves[move_number - 1]}"
        yield f"      {_cited(step.event, game.variant)}"
    scores = [f"{display_name(name)} {score}" for name, score in game.scores.items()]
    if game.is_over:
        yield "\n" + say("sheet.result.summary", scores=scores, winners=game.winners)
    else:
        yield "\n" + say("cli.unfinished", who=game.to_move, scores=scores)
    yield from filter(None, [game.setup.answer])


def _cited(event: Event, variant: Variant) -> str:
    return f"{event.text} [{variant.rule(event.rule).cite()}]"


@cli.command()
@click.argument("game")
@click.argument("file")
@click.option("--json", "as_json", is_flag=True)
@click.option("--rule", multiple=True, metavar="NAME=VALUE")
@click.option("--csv", metavar="FILE")
@_encoding
@_lang
def score(
    game: str,
    file: str,
    as_json: bool,
    rule: tuple[str, ...],
    csv: str | None,
    encoding: str | None,
) -> None:
    result = score_sheet(game, file, dict(map(_house_rule, rule)), encoding)
    if csv is not None:
        if files.is_same(csv, file):
            raise InputError("cli.same-file").in_file(csv)
        result.save(csv)
    if as_json:
        facts = {"scores": result.scores, "winners": result.winners, "warnings": result.warnings}
        print(json.dumps(facts), flush=True)
    else:
        print(*_working(result), sep="\n", flush=True)


def _house_rule(setting: str) -> tuple[str, object]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise InputError("cli.bad-rule", value=quote(setting)).at("--rule")
    try:  # In any letter case, as in Python's True.
        return name, tomllib.loads(f"value = {value.lower()}")["value"]
    except (ValueError, RecursionError):
        return name, value


def _working(result: Result) -> Iterator[str]:
    variant = result.variant
    yield from filter(None, [variant.text])
    for part in result.parts:
        if part.events:
            yield part.title()
            yield from (f"  {_cited(event, variant)}" for event in part.events)
    yield ""
    yield from (f"{say('sheet.result.check')} {warning}" for warning in result.warnings)
    yield from (_cited(event, variant) for event in result.verdict)
    yield str(result)


@cli.command()
@click.argument("notebooks", nargs=-1, type=click.Path(True, dir_okay=False, path_type=Path))
@_lang
def rebuild(notebooks: tuple[Path, ...]) -> None:
    from boardgames.lessons.rebuild import lesson_paths, rebuild

    os.environ.pop(LANGUAGE_VARIABLE, None)  # Each lesson sets its own.
    rebuild(notebooks or lesson_paths())


def _write_help() -> None:
    for command in (cli, *cli.commands.values()):
        command.help = say(f"cli.command.{command.name}")
        for option in command.params:
            if isinstance(option, click.Option):
                option.help = say(f"cli.option.{option.opts[0].lstrip('-')}")


def _respell(error: UnicodeError) -> tuple[str, int]:
    """Stand in for what the console's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(str.maketrans(_PLAIN_SIGNS))
    return lacking.encode("ascii", "backslashreplace").decode("ascii"), error.end


def _tell(message: object, *_: object, **__: object) -> None:
    """As a plain line. A warning then comes without Python's file name and line number."""
    print(f"boardgames: {message}", file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> None:
    codecs.register_error("boardgames", _respell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="boardgames")
    _write_help()
    try:
        with warnings.catch_warnings(action="always", category=UserWarning):
            warnings.showwarning = _tell
            cli.main(arguments, "boardgames", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        print(error.format_message())
    except (InputError, click.ClickException) as error:
        _tell(error.format_message() if isinstance(error, click.ClickException) else error)
        sys.exit(BAD_INPUT)
    except click.Abort:
        sys.exit(INTERRUPTED)
