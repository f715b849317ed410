"""The one way that a click reaches its code."""

from collections.abc import Iterable
from typing import Any

from boardgames.screens.parts.requests import Request


class Acting:
    def parts(self) -> Iterable["Acting | None"]:
        """Those that take acts now. What is not listed cannot be reached."""
        return ()

    def act(self, verb: str, *values: Any) -> Request | None:
        """Call `act_<verb>`, or else pass the act to the parts."""
        if handler := getattr(self, f"act_{verb}", None):
            request: Request | None = handler(*values)
            return request
        asked = (part.act(verb, *values) for part in self.parts() if part)
        return next(filter(None, asked), None)
