"""The slow work behind a page's slots: started when wanted, dropped when not, and done once."""

import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.screens.parts.screen import Job

Fillings: TypeAlias = dict[str, dict[str, Any]]


@dataclass
class _Slot:
    job: Job
    language: str
    html: str = ""
    is_fresh: bool = False
    steps: Iterator[Content] | None = None
    is_done: bool = False


class Slots:
    """The adapter calls `advance` between clicks, or from one other thread."""

    def __init__(self) -> None:
        self._slots: dict[str, _Slot] = {}

    @property
    def fillings(self) -> Fillings:
        filled = ((name, slot) for name, slot in self._slots.items() if slot.html)
        return {name: {"html": slot.html, "fresh": slot.is_fresh} for name, slot in filled}

    def want(self, jobs: Mapping[str, Job]) -> None:
        language = get_language()
        slots = {name: _Slot(job, language) for name, job in jobs.items()}
        for name, new in slots.items():
            old = self._slots.get(name)
            if old and (new.job.subject, language) == (old.job.subject, old.language):
                new.html = old.html
                slots[name] = old if new.job.detail == old.job.detail else new
        self._slots = slots

    def start(self) -> None:
        for slot in self._slots.values():
            slot.steps = slot.steps or slot.job.work()

    def advance(self, draw: Callable[[str], str] = str) -> bool:
        """Run a started job to its next yield, if there is one. `draw` finishes what it gives."""
        for slot in self._slots.values():
            if slot.steps and not slot.is_done:
                try:
                    if (content := next(slot.steps)) is not None:
                        slot.html, slot.is_fresh = draw(str(join(content))), True
                except StopIteration:
                    slot.is_done = True
                except Exception as error:
                    slot.html = str(tag("p", describe_error(error), class_="bg-error"))
                    slot.is_fresh = slot.is_done = True
                return True
        return False


def describe_error(error: Exception) -> str:
    """A user's mistake in its own words. Anything else is our fault, and is logged too."""
    if isinstance(error, IllegalMove | InputError):
        return str(error)
    logging.getLogger(__name__).error("A widget failed", exc_info=error)
    return say("panel.fault", error=repr(error))
