"""A user's functions as bytes, with all that they remember, to be copied or sent to a process."""

import inspect
import io
import site
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from enum import Enum
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

import cloudpickle

_CACHED = type(cache(len))
_INSTALLED = (sys.prefix, sys.base_prefix, site.getusersitepackages())


def pack(value: object, functions: Iterable[Callable[..., Any]] = ()) -> bytes:
    """For `pickle.loads`. Any of `functions` that is from a user's own file goes by value too."""
    modules = {inspect.getmodule(getattr(function, "func", function)) for function in functions}
    file, registered = io.BytesIO(), cloudpickle.list_registry_pickle_by_value()
    with ExitStack() as undo:
        for module in modules:
            if module and _is_own(module) and module.__name__ not in registered:
                cloudpickle.register_pickle_by_value(module)
                undo.callback(cloudpickle.unregister_pickle_by_value, module)
        _Pickler(file).dump(value)
    return file.getvalue()


def _is_own(module: ModuleType) -> bool:
    path = getattr(module, "__file__", None) or ""
    is_ours = module.__name__.partition(".")[0] == "boardgames"
    return path.endswith(".py") and not is_ours and not path.startswith(_INSTALLED)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        # A cached function would go by its name, which means nothing outside the notebook.
        if isinstance(value, _CACHED) and not _is_importable(value):
            return _cached, (value.__wrapped__, dict(value.cache_parameters()))
        reduced = super().reducer_override(value)
        is_whole_class = isinstance(value, type) and isinstance(reduced, tuple) and len(reduced) > 2
        if is_whole_class and not issubclass(value, Enum | BaseException):
            return _untracked(*reduced)
        return reduced


def _is_importable(function: Any) -> bool:
    module = sys.modules.get(function.__module__)
    if module is None or module.__name__ == "__main__" or _is_own(module):
        return False
    return "<locals>" not in function.__qualname__


def _cached(function: Callable[..., Any], settings: dict[str, Any]) -> Any:
    return lru_cache(**settings)(function)


def _untracked(make: object, arguments: tuple[Any, ...], *rest: object) -> tuple[Any, ...]:
    """Without cloudpickle's id for a class, by which unpacking would overwrite the user's own.

    Private to cloudpickle 3: the id is the last argument but one, and no option turns it off.
    """
    *definition, _, extra = arguments
    return make, (*definition, None, extra), *rest
