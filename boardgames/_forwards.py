"""Published import paths, which programs and pickles name, and where their code is kept."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "analysis.findings": "analysis.statistics.findings",
    "analysis.intervals": "analysis.statistics.intervals",
    "analysis.ladder": "analysis.experiments.ladder",
    "analysis.review": "analysis.coach.review",
    "analysis.summaries": "analysis.statistics.summaries",
    "analysis.trials": "analysis.experiments.trials",
    "rialto.draw.closeups": "rialto.draw.legends",
    "rights.draw.closeups": "rights.draw.legends",
    "analysis.rialto": "rialto.analysis",
    "analysis.rights": "rights.analysis",
    "core.result": "sheets.result",
    "core.sheets": "sheets.sheet",
    "draw.rialto": "rialto.draw",
    "draw.rights": "rights.draw",
    "rialto.components": "rialto.engine.components",
    "rialto.state": "rialto.engine.state",
    "rights.state": "rights.engine.state",
}


class _Forwarder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        for old, new in _MOVED.items():
            if f"{name}.".startswith(f"boardgames.{old}."):
                return ModuleSpec(name, self, loader_state=name.replace(old, new, 1))  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def install() -> None:
    sys.meta_path.insert(0, _Forwarder())
