"""The name by which screens showed the whole table."""

from markupsafe import Markup

from boardgames.draw.svg import Picture


def table_html(table: Picture) -> Markup:
    return table.live()
