"""What every screen offers. `docs/architecture.md` gives the contract."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boardgames.core.game import Game
from boardgames.draw.html import Content
from boardgames.screens.parts.acting import Acting
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.work import Work


@dataclass(frozen=True)
class Job:
    """Slow work that fills a slot. It runs once for each `subject` and `detail`."""

    work: Callable[[], Iterator[Content]]
    """Yields ever better content, or None to let a click through. To cancel it is to drop it."""
    subject: object
    """When this changes, what the slot held goes at once."""
    detail: object = None
    """When only this changes, what it held stays, dimmed, until there is better."""


class Screen(Acting):
    error = ""
    """Why the last act failed, for `render` to show. The next act clears it."""
    cursor: Cursor | None = None

    @property
    def game(self) -> Game:
        """The game as the screen shows it now."""
        raise AttributeError("game")

    @property
    def has_secrets(self) -> bool:
        """Whether people at this screen are keeping cards from each other."""
        return False

    @property
    def work(self) -> Work | None:
        """What the user has made here, that running the cell again would not bring back."""
        return None

    def resume(self, work: Any) -> None:
        """Take up what `work` gave, once it has been through `work.write` and `work.read`."""

    def heed_offers(self, works: Sequence[Any]) -> None:
        """Told of the earlier work that is on offer in its place, as `resume` takes it."""

    @property
    def has_strayed(self) -> bool:
        """Whether it shows another game than the one that it was opened for."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether an act has stopped to let clicks through, and waits for `next` to go on."""
        return False

    def arguments(self) -> dict[str, Any] | None:
        """The keywords that open it again, as games and plain data. None if there are none."""
        return None

    def parts(self) -> Iterable[Acting | None]:
        return [self.cursor]

    def render(self) -> Content:
        raise NotImplementedError

    def still(self) -> Content:
        """What a reader without a kernel sees. Only images and inline styles survive there."""
        raise NotImplementedError

    def summary(self) -> str:
        """The key facts as plain text, for the notebook tests to compare."""
        raise NotImplementedError

    def announcement(self) -> str:
        """What a screen reader is told after an act."""
        return ""

    def jobs(self) -> Mapping[str, Job]:
        """By slot, the work that this page wants. It starts once the clicks have paused."""
        return {}

    def prepare(self) -> None:
        """Called once the clicks have paused, to get the likely next page ready."""
