"""A progress bar that appears after a second, and leaves nothing behind."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import StringIO

from tqdm import tqdm

from boardgames.core.language import say

_BLANK = {"text/plain": ""}


class _NotebookLine(StringIO):
    """One output, rewritten in place. It starts and ends blank, so saved outputs never vary."""

    def __init__(self) -> None:
        super().__init__()
        from IPython.display import DisplayHandle

        self._output = DisplayHandle()  # type: ignore[no-untyped-call]
        self._output.display(_BLANK, raw=True)  # type: ignore[no-untyped-call]

    def write(self, text: str) -> int:
        self._output.update({"text/plain": text.strip()}, raw=True)  # type: ignore[no-untyped-call]
        return len(text)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def progress_bar(games: int, shown: bool) -> Iterator[Callable[[int], object]]:
    """Gives the function to call with each number of games finished."""
    line = _NotebookLine() if shown and _in_notebook() else None
    with tqdm(
        total=games,
        file=line or sys.stderr,
        disable=not (shown and (line or sys.stderr.isatty())),
        bar_format=say("bots.progress", bar="{bar:30}", n="{n:,}", of=games, left="{remaining}"),
        ascii=False if line else None,
        delay=1,
        mininterval=0.25,
        leave=False,
    ) as bar:
        yield bar.update
