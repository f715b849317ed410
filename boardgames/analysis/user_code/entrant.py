"""One tournament bot in a process of its own, so that it can hang or exit and take nobody with it.

That is no sandbox: the bot can do whatever the user who runs the tournament can.
"""

import os
import pickle
import random
import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from loky.backend import get_context

from boardgames.analysis.bots import Bot, find_bot
from boardgames.analysis.user_code.packing import pack
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.fields import quote
from boardgames.core.language import LANGUAGE_VARIABLE, get_language, say
from boardgames.core.moves import Move, read_move
from boardgames.core.table import Trail, View, extended

SECONDS_TO_LOAD = 15
_SECONDS_TO_START = 300
_LIVES = 3
"""A bot whose process is lost in this many games running plays no more: each costs a wait."""
_LONGEST_CAUSE = 200


class ForfeitError(Exception):
    """Its text is the reason."""


class Entrant:
    def __init__(self, source: Path | Bot, seconds_per_move: float) -> None:
        self._source, self._seconds = source, seconds_per_move
        self._process: Any = None
        self._is_loaded = False
        self._lives, self._reason = _LIVES, ""
        self._moves_sent = 0

    def start(self) -> None:
        """Returns at once, so that a whole class's processes can start side by side."""
        context = get_context("loky")  # Unlike "spawn", it does not run the user's script again.
        self._pipe, theirs = context.Pipe()
        settings = {"PYTHONHASHSEED": "0", LANGUAGE_VARIABLE: get_language()}
        process = context.Process(target=_serve, args=(theirs,), env=settings)
        process.start()
        theirs.close()
        self._process = process

    def stop(self) -> None:
        if self._process:
            if self._process.is_alive():
                with suppress(OSError):  # Windows refuses to kill a process that is dying.
                    os.kill(self._process.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
            self._process.join()
            self._pipe.close()
        self._process, self._is_loaded = None, False

    def sit_down(self) -> None:
        """Before each game."""
        self._moves_sent = 0
        if self._lives and not self._is_loaded:
            try:
                self._load()
            except ForfeitError as forfeit:
                self._lives, self._reason = 0, say("tournament.unloadable", cause=str(forfeit))
                self.stop()
        elif self._is_loaded:
            self._lives = _LIVES
        if not self._lives:
            raise ForfeitError(self._reason)

    def choose(self, view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
        """A bot, which raises `ForfeitError` for anything but a legal move in time."""
        sent, self._moves_sent = self._moves_sent, len(view.events_by_move)
        table = (view.ruleset, view.players, view.state, view.player)
        move = self._ask((table, view.events_by_move[sent:], None if sent else rng), self._seconds)
        try:
            return view.ruleset.check(view.state, read_move(move)[0])
        except IllegalMove as refusal:
            raise ForfeitError(say("tournament.illegal", move=quote(move), why=refusal)) from None

    def _load(self) -> None:
        source = self._source
        try:
            message = source if isinstance(source, Path) else pack(source, [source])
        except Exception as error:
            raise ForfeitError(_raised(error)) from None
        if not self._process:
            self.start()
        self._ask(None, _SECONDS_TO_START)
        self._ask(message, max(SECONDS_TO_LOAD, self._seconds))
        self._is_loaded = True

    def _ask(self, message: object, seconds: float) -> str:
        try:
            self._pipe.send(message)
            if self._pipe.poll(seconds):
                is_answer, words = self._pipe.recv()
                if is_answer:
                    return str(words)
                raise ForfeitError(words)
            self._reason = say("tournament.slow", seconds=seconds)
        except (EOFError, OSError):
            self._reason = say("tournament.exited")
        self._lives -= 1
        self.stop()
        raise ForfeitError(self._reason)


def _serve(pipe: Connection) -> None:
    """The bot's side. It answers each message with whether all went well, and some words."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _silence()
    guest = _Guest()
    with suppress(EOFError, OSError):
        while True:
            message = pipe.recv()
            try:
                reply = True, guest.answer(message)
            except ForfeitError as forfeit:
                reply = False, str(forfeit)
            except BaseException as error:
                reply = False, _raised(error, guest.file)
            pipe.send(reply)


def _silence() -> None:
    """A Windows console's streams raise once their descriptors are moved, so they go too."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")


class _Guest:
    file = ""
    bot: Bot
    _trail: Trail

    def answer(self, message: Any) -> str:
        if isinstance(message, tuple):
            return self._move(*message)
        if message is not None:
            self.bot = self._import(message) if isinstance(message, Path) else pickle.loads(message)
        return ""

    def _import(self, path: Path) -> Bot:
        self.file = str(path)
        sys.dont_write_bytecode = True
        sys.path.append(str(path.parent))  # Last, so that a student called Random hides nothing.
        loader = SourceFileLoader("submission", self.file)  # Whatever the file's name ends in.
        spec = spec_from_file_location(loader.name, path, loader=loader)
        assert spec is not None
        module = sys.modules[spec.name] = module_from_spec(spec)
        loader.exec_module(module)
        try:
            return find_bot(getattr(module, "bot", ""))
        except InputError:
            raise ForfeitError(say("tournament.no-bot")) from None

    def _move(self, table: tuple[Any, Any, Any, str], events: Any, rng: Random | None) -> str:
        if rng:
            self._rng, self._trail = rng, None
            random.seed(repr(rng.getstate()))  # The process is the bot's own, so this harms nobody.
        self._trail = extended(self._trail, events)
        view = View(*table, self._trail)
        move = self.bot(view, view.ruleset.legal_moves(view.state), self._rng)
        if not isinstance(move, str):
            raise ForfeitError(say("tournament.not-a-move", move=quote(move)))
        return str(move)


def _raised(error: BaseException, file: str = "") -> str:
    cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE].removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    if isinstance(error, SystemExit):
        return say("tournament.exited")
    if lines:
        return say("tournament.raised-at", cause=cause, line=lines[-1])
    return say("tournament.raised", cause=cause)
