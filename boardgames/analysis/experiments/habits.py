"""A trial of the expert under house rules, which it was not trained on."""

from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from typing import Any

from boardgames.analysis.experiments.trials import Rows, compare_bots, deal, limited


def under_variants(
    seed: int,
    game: str,
    table: str,
    habits: Sequence[str],
    variants: Mapping[str, Mapping[str, Any]],
) -> Rows:
    """Under each variant, one of three experts follows each habit of the `table` that is named."""
    allows = resolve_name(table)
    own = {name: limited("expert", allows[name]) for name in habits}
    for variant, rules in variants.items():
        for row in compare_bots(deal(game, seed, rules=rules), "expert", own):
            yield {"variant": variant} | row
