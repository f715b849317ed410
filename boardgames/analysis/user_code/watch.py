"""Which function each process is in, noted in files that outlast a worker that hangs or dies."""

import mmap
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct
from typing import Any, NamedTuple

_NOTE = Struct("dq200p")


class Call(NamedTuple):
    began: float
    game: int
    name: str


class Watch:
    def __init__(self, memory: mmap.mmap) -> None:
        self._memory = memory

    def over(self, function: Callable[..., Any], name: str, game: int) -> Callable[..., Any]:
        """The function, with a note standing for as long as a call has not returned."""
        memory, note, label = self._memory, _NOTE.pack_into, name.encode("utf-8")

        def watched(*arguments: Any) -> Any:
            note(memory, 0, time.time(), game, label)
            result = function(*arguments)
            note(memory, 0, 0, 0, b"")
            return result

        return watched


@contextmanager
def watching(folder: Path) -> Iterator[Watch]:
    try:
        with (folder / f"{os.getpid()}-{threading.get_ident()}").open("w+b") as file:
            file.truncate(_NOTE.size)
            memory = mmap.mmap(file.fileno(), _NOTE.size)
    except OSError:  # A cluster's worker is on another machine, so nobody will read its notes.
        memory = mmap.mmap(-1, _NOTE.size)
    with memory:
        yield Watch(memory)


def longest_call(folder: Path, since: float) -> Call | None:
    """Of the calls begun after that time, the one that has gone longest without returning."""
    notes = (_NOTE.unpack(path.read_bytes().ljust(_NOTE.size, b"\0")) for path in folder.iterdir())
    calls = [Call(began, game, name.decode("utf-8", "ignore")) for began, game, name in notes]
    return min((call for call in calls if call.began >= since), default=None)
