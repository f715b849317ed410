"""The slow work behind a page's slots: started when wanted, stopped when not, and done once."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from functools import partial
from threading import Event, RLock
from typing import Any, TypeAlias

from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.screens.parts.screen import Job

Scheduler: TypeAlias = Callable[[Callable[[], None]], object]
Fillings: TypeAlias = dict[str, dict[str, Any]]


@dataclass
class _Slot:
    job: Job
    language: str
    html: str = ""
    is_fresh: bool = False
    is_started: bool = False
    stop: Event = field(default_factory=Event)


class Slots:
    def __init__(self, schedule: Scheduler, publish: Callable[[Fillings], None]) -> None:
        self._schedule, self._publish = schedule, publish
        self._slots: dict[str, _Slot] = {}
        self._lock = RLock()

    @property
    def fillings(self) -> Fillings:
        filled = ((name, slot) for name, slot in self._slots.items() if slot.html)
        return {name: {"html": slot.html, "fresh": slot.is_fresh} for name, slot in filled}

    def want(self, jobs: Mapping[str, Job]) -> None:
        with self._lock:
            earlier, language = self._slots, get_language()
            self._slots = {name: _Slot(job, language) for name, job in jobs.items()}
            for name, old in earlier.items():
                new = self._slots.get(name)
                if new and (new.job.subject, language) == (old.job.subject, old.language):
                    new.html = old.html
                    if new.job.detail == old.job.detail:
                        self._slots[name] = old
                        continue
                old.stop.set()
            self._publish(self.fillings)

    def start(self) -> None:
        for slot in self._slots.values():
            if not slot.is_started:
                slot.is_started = True
                self._schedule(partial(self._work, slot))

    def _work(self, slot: _Slot) -> None:
        try:
            for content in slot.job.work(slot.stop):
                self._fill(slot, content)
        except CancelledError:
            pass
        except Exception as error:
            self._fill(slot, tag("p", describe_error(error), class_="bg-error"))

    def _fill(self, slot: _Slot, content: Content) -> None:
        with self._lock:
            if not slot.stop.is_set():
                slot.html, slot.is_fresh = str(join(content)), True
                self._publish(self.fillings)


def describe_error(error: Exception) -> str:
    """A user's mistake in its own words. Anything else is our fault, and is logged too."""
    if isinstance(error, IllegalMove | InputError):
        return str(error)
    logging.getLogger(__name__).error("A widget failed", exc_info=error)
    return say("panel.fault", error=repr(error))
