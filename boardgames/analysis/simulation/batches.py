"""Playing a plan's games, here or in other processes, to the same rows.

A copy of the bots plays. Batches run side by side until one changes that copy: the bots then have a
memory, so the games go on in order, in this process, from the start of that batch.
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
from typing import NamedTuple, TypeVar

import loky

from boardgames.analysis.simulation.plan import Games, Row
from boardgames.analysis.user_code.packing import pack
from boardgames.analysis.user_code.watch import Call, longest_call, watching

_TRIAL_SECONDS = 1.0
_LONG_RUN_SECONDS = 4.0
"""Less work than this is not worth starting processes for."""
_BATCHES = 256
_LARGEST_BATCH = 50
_POLL_SECONDS = 0.2

_T = TypeVar("_T")


class _PlayHereError(Exception):
    """The rest cannot be played elsewhere. Its text is the remark that says why."""


class _Batch(NamedTuple):
    rows: list[Row]
    remarks: set[str]


class Run:
    """However `play` ends, `rows` holds the finished games, and `remarks` what to warn of."""

    def __init__(
        self, plan: Games, games: int, notes: Path, advance: Callable[[int], object]
    ) -> None:
        self.rows: list[Row] = []
        self.remarks: set[str] = set()
        self._games, self._notes, self._advance = games, notes, advance
        self._began = time.time()
        self._plan, self._packed = plan, _try_packing(plan)
        with suppress(Exception):  # Bots that cannot be copied play as they are.
            self._plan = pickle.loads(self._packed or b"")
        self._waiting: deque[Future[_Batch]] = deque()

    @property
    def finished(self) -> int:
        return len(self.rows) // self._plan.seats

    @property
    def unanswered(self) -> Call | None:
        """The call of a bot in which the run was cut short."""
        return longest_call(self._notes, self._began)

    def play(self, executor: Executor | None, workers: int | None) -> None:
        try:
            if executor is not None:
                self._play_on(executor, self._games, self._batch_size)
            elif (workers := workers or self._try_here()) > 1:
                self._play_on_workers(workers)
        except _PlayHereError as reason:
            self.remarks.add(str(reason))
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
        can_share = self._packed and "remembers" not in self.remarks
        return loky.cpu_count() if is_long and can_share else 1

    def _play_here(self, seconds: float) -> float:
        with _remarking(self._plan, self.remarks), watching(self._notes) as watch:
            began, spent = time.perf_counter(), 0.0
            while self.finished < self._games and spent < seconds:
                self._keep(self._plan.play(range(self.finished, self.finished + 1), watch))
                spent = time.perf_counter() - began
        return spent

    def _play_on_workers(self, workers: int) -> None:
        while self.finished < self._games:
            try:
                with self._pool(min(workers, self._games - self.finished)) as pool:
                    self._play_on(pool, self._games, self._batch_size)
            except BrokenExecutor:
                # One death takes every worker with it. A lone worker shows whether a bot is why.
                in_doubt = min(self._games, self.finished + 2 * workers * self._batch_size)
                with self._pool(1) as pool:
                    self._play_on(pool, in_doubt, size=1)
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

    def _play_on(self, executor: Executor, end: int, size: int) -> None:
        """Batches are read in order, so that even the error reported is the same anywhere."""
        if self._packed is None:
            raise _PlayHereError("cannot-travel")
        sent, waiting = self.finished, self._waiting
        while self.finished < end:
            while sent < end and len(waiting) < _BATCHES:
                numbers = range(sent, sent := min(sent + size, end))
                waiting.append(executor.submit(_play_batch, self._packed, numbers, self._notes))
            batch = result_of(waiting[0])
            waiting.popleft()
            self._keep(batch.rows)
            self.remarks |= batch.remarks

    def _keep_those_done(self) -> None:
        for future in self._waiting:
            if future.done() and not future.cancelled() and future.exception() is None:
                self._keep(future.result().rows)

    def _keep(self, rows: list[Row]) -> None:
        self.rows += rows
        self._advance(len(rows) // self._plan.seats)


def result_of(future: Future[_T]) -> _T:
    """On Windows, Ctrl-C cannot interrupt a wait that has no time limit."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(_POLL_SECONDS)
    return future.result()


def _play_batch(packed: bytes, numbers: range, notes: Path) -> _Batch:
    try:
        plan: Games = pickle.loads(packed)
    except Exception as error:
        raise _PlayHereError("cannot-travel") from error
    remarks: set[str] = set()
    with _remarking(plan, remarks), watching(notes) as watch:
        rows = plan.play(numbers, watch)
    if "remembers" in remarks:
        raise _PlayHereError("remembers")
    return _Batch(rows, remarks)


@contextmanager
def _remarking(plan: Games, remarks: set[str]) -> Iterator[None]:
    """Adds a remark for each thing that playing changed."""
    packed, generators = _try_packing(plan), _global_generators()
    yield
    if _try_packing(plan) != packed:
        remarks.add("remembers")
    if not generators.items() <= _global_generators().items():
        remarks.add("global-random")


def _global_generators() -> dict[str, bytes]:
    # Beside other threads, such as a Dask worker's, a draw from these may not be a bot's.
    if threading.current_thread() is not threading.main_thread():
        return {}
    states = {"random": pickle.dumps(random.getstate())}
    if numpy := sys.modules.get("numpy.random"):
        states["numpy"] = pickle.dumps(numpy.get_state())
    return states


def _try_packing(plan: Games) -> bytes | None:
    """None for a plan that holds such a thing as a lock or an open file."""
    with suppress(Exception):
        return pack(plan, plan.functions)
    return None
