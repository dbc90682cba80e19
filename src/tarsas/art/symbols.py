"""The symbols that a game has drawn, any of which an edition may give to a thing."""

import re


def symbols_in(sprite: str) -> list[str]:
    """The names in the text of a `symbols.svg`."""
    return re.findall(r'<symbol id="s-([^"]+)"', sprite)
