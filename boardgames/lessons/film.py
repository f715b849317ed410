"""A stepper that needs no kernel: every frame is drawn beforehand, and `film.js` shows them."""

import base64
import gzip
import json
import re
from typing import Any

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import get_language
from boardgames.draw.html import tag
from boardgames.widgets.stepping import Stepper

_BOARD = Markup("<!--board-->")
_SEAM = re.compile(r"(?=<(?:g|defs|text|div|label|button|input)\b)")


class _Fragments(dict[str, int]):
    """Frames differ in a few places, so each is a list of numbered pieces that they all share."""

    def share(self, markup: str) -> list[int]:
        return [self.setdefault(piece, len(self)) for piece in _SEAM.split(str(markup))]


def film(game: Game, **options: Any) -> Markup:
    """An element that holds the game as every pair of eyes sees it. Options are `stepper`'s."""
    stage, fragments = Stepper(game, **options), _Fragments()
    reel = stage.reel
    data = {
        "language": get_language(),
        "first": reel.indexes[0],
        "index": stage.index,
        "viewer": reel.viewer or "",
        "holdBack": stage.hold_back,
    }
    frames = {}
    for viewer in (None, *game.players):
        reel.look_as(viewer)
        frames[viewer or ""] = [_frame(stage, index, fragments) for index in reel.indexes]
    text = json.dumps(
        {**data, "frames": frames, "fragments": list(fragments)},
        ensure_ascii=False,
        separators=(",", ":"),
    )
    packed = gzip.compress(text.encode("utf-8"), compresslevel=6, mtime=0)
    return tag("div", class_="bg-film", data_film=base64.b64encode(packed).decode("ascii"))


def _frame(stage: Stepper, index: int, fragments: _Fragments) -> dict[str, Any]:
    stage.index = index
    frame = {"board": fragments.share(stage.reel.picture(index).svg), "ms": stage.reading_time()}
    for beat in ("told", "asked"):
        stage.hold_back = stage.is_asking = beat == "asked"
        frame[beat] = [fragments.share(stage.around(_BOARD)), stage.announcement()]
    return frame
