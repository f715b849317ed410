"""Playing a plan's games, here or in other processes, to the same rows.

A copy of the bots plays, and it remembers what one process playing the games in order would. So
batches run side by side only while they leave that copy as they found it.
"""

import pickle
import random
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import loky

from boardgames.analysis.simulation.plan import Plan, Row
from boardgames.analysis.user_code.packing import pack
from boardgames.analysis.user_code.watch import Call, longest_call, watching

_TRIAL_SECONDS = 1.0
_LONG_RUN_SECONDS = 4.0
"""Less work than this is not worth starting processes for."""
_BATCHES = 256
_LARGEST_BATCH = 50


class _CannotTravelError(Exception):
    """The plan cannot be packed, or cannot be unpacked where it was sent."""


class _Changes(NamedTuple):
    """What some games did besides giving rows."""

    remembered: bool
    packed: bytes | None
    """The plan as they left it."""
    used_global_random: bool


class _Snapshot(NamedTuple):
    packed: bytes | None
    global_random: list[Any]

    @classmethod
    def of(cls, plan: Plan) -> "_Snapshot":
        generators = []
        # Beside other threads, such as a Dask worker's, a draw from these may not be a bot's.
        if threading.current_thread() is threading.main_thread():
            numpy = sys.modules.get("numpy.random")
            generators = [random.getstate(), numpy and pickle.dumps(numpy.get_state())]
        return cls(_try_packing(plan), generators)

    def changes(self, plan: Plan) -> _Changes:
        now = self.of(plan)
        drew = any(a and a != b for a, b in zip(self.global_random, now.global_random, strict=True))
        return _Changes(now.packed != self.packed, now.packed, drew)


class _Batch(NamedTuple):
    rows: list[Row]
    changes: _Changes


class Run:
    """However `play` ends, `rows` holds the finished games, and `remarks` what to warn of."""

    def __init__(
        self, plan: Plan, games: int, notes: Path, advance: Callable[[int], object]
    ) -> None:
        self.rows: list[Row] = []
        self.remarks: set[str] = set()
        self._games, self._notes, self._advance = games, notes, advance
        self._began = time.time()
        self._plan = plan
        self._packed = _try_packing(plan)
        self._waiting: deque[Future[_Batch]] = deque()

    @property
    def finished(self) -> int:
        return len(self.rows) // len(self._plan.bots)

    @property
    def unanswered(self) -> Call | None:
        """The call of a bot in which the run was cut short."""
        return longest_call(self._notes, self._began)

    def play(self, executor: Executor | None, workers: int | None) -> None:
        try:
            if executor is not None:
                self._play_on(executor, self._games, _BATCHES)
            elif (workers := workers or self._try_here()) > 1:
                self._play_on_workers(workers)
        except _CannotTravelError:
            self.remarks.add("cannot-travel")
        except (KeyboardInterrupt, BrokenExecutor):
            self._keep_those_done()
            raise
        finally:
            if executor is not None:
                for future in reversed(self._waiting):
                    future.cancel()
        if self.finished < self._games:
            self._play_here(float("inf"))

    def _try_here(self) -> int:
        """Play for a moment, and say how many workers the rest is worth."""
        seconds = self._play_here(_TRIAL_SECONDS)
        is_long = seconds * (self._games - self.finished) > _LONG_RUN_SECONDS * self.finished
        return loky.cpu_count() if is_long and self._packed else 1

    def _play_here(self, seconds: float) -> float:
        with suppress(Exception):  # Bots that cannot be copied play as they are.
            self._plan = pickle.loads(self._packed or b"")
        plan = self._plan
        before = _Snapshot.of(plan)
        with watching(self._notes) as watch:
            began, spent = time.perf_counter(), 0.0
            while self.finished < self._games and spent < seconds:
                self._keep(plan.play(range(self.finished, self.finished + 1), watch))
                spent = time.perf_counter() - began
        self._note(before.changes(plan))
        return spent

    def _play_on_workers(self, workers: int) -> None:
        while self.finished < self._games:
            try:
                with self._pool(min(workers, self._games - self.finished)) as pool:
                    self._play_on(pool, self._games, 2 * workers)
            except BrokenExecutor:
                # One death takes every worker with it. A lone worker shows whether a bot is why.
                in_doubt = min(self._games, self.finished + 2 * workers * self._batch_size)
                with self._pool(1) as pool:
                    self._play_on(pool, in_doubt, 2, size=1)
                self.remarks.add("worker-replaced")

    @contextmanager
    def _pool(self, workers: int) -> Iterator[Executor]:
        self._waiting.clear()
        self._began = time.time()
        # Ctrl-C reaches the workers too. They wait to be killed, so that their notes stand.
        pool = loky.ProcessPoolExecutor(
            workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
        )
        try:
            yield pool
        finally:
            pool.shutdown(kill_workers=True)

    @property
    def _batch_size(self) -> int:
        return min(1 + self._games // _BATCHES, _LARGEST_BATCH)

    def _play_on(self, executor: Executor, end: int, ahead: int, size: int | None = None) -> None:
        """Batches are read in order, so that even the error reported is the same anywhere."""
        size, sent, waiting = size or self._batch_size, self.finished, self._waiting
        while self.finished < end:
            if self._packed is None:
                raise _CannotTravelError
            while sent < end and len(waiting) < ahead:
                numbers = range(sent, sent := min(sent + size, end))
                waiting.append(executor.submit(_play_batch, self._packed, numbers, self._notes))
            batch = waiting[0].result()
            waiting.popleft()
            self._keep(batch.rows)
            self._note(batch.changes)
            ahead = min(ahead + 1, _BATCHES)
            if batch.changes.remembered:  # Those sent after it began from bots now out of date.
                waiting.clear()
                sent, ahead = self.finished, 1

    def _keep_those_done(self) -> None:
        for future in self._waiting:
            if future.done() and not future.cancelled() and future.exception() is None:
                self._keep(future.result().rows)

    def _keep(self, rows: list[Row]) -> None:
        self.rows += rows
        self._advance(len(rows) // len(self._plan.bots))

    def _note(self, changes: _Changes) -> None:
        if changes.remembered:
            self._packed = changes.packed
            self.remarks.add("remembers")
        if changes.used_global_random:
            self.remarks.add("global-random")


def _play_batch(packed: bytes, numbers: range, notes: Path) -> _Batch:
    try:
        plan: Plan = pickle.loads(packed)
    except Exception as error:
        raise _CannotTravelError from error
    before = _Snapshot.of(plan)
    with watching(notes) as watch:
        rows = plan.play(numbers, watch)
    return _Batch(rows, before.changes(plan))


def _try_packing(plan: Plan) -> bytes | None:
    """None for a plan that holds such a thing as a lock or an open file."""
    with suppress(Exception):
        return pack(plan, plan.functions)
    return None
