"""One game as a single page. It loads none of Jupyter's libraries, which take seconds."""

import os
from pathlib import Path

from bs4 import BeautifulSoup
from markupsafe import Markup

from boardgames.core import files
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.charts import with_pictures
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.pages import page
from boardgames.lessons.panels import reword_hints
from boardgames.lessons.recording import recording
from boardgames.lessons.site import check_ours
from boardgames.screens.parts.controls import folded
from boardgames.screens.stepping.charts import charts_at
from boardgames.screens.stepping.steps import exhibit_of


def export_game(game: Game, path: str | os.PathLike[str]) -> Path:
    """Write one game as a page that steps through it, to send to a class."""
    target, figure = files.expand(path), Figure(game)
    check_ours(target)  # These two before the slow part.
    files.make_folder(target.parent)
    title = game.title or say("export.game", game=game.name, players=game.players)
    shown = exhibit_of(game)
    still = BeautifulSoup(tag("div", shown.still(), class_="boardgames-still"), "html.parser")
    reword_hints(still, "export.no-script")
    # The last step's charts would give a question's answer away.
    charts = not game.setup.ask and with_pictures(join(charts_at(figure, figure.indexes[-1])))
    content: Content = [
        tag("h1", title),
        recording(shown),
        Markup(still.decode()),
        charts and folded(say("export.charts"), charts),
    ]
    files.write_bytes(target, page(title, tag("main", content, class_="bg-alone")))
    return target
