"""The files of a game's art, read without loading its code. One that a game lacks is the shared one."""

import re
from functools import cache
from importlib import resources
from pathlib import Path

SHARED = "tarsas.art"


def template_folders(package: str) -> list[Path]:
    """The package's own, which need not exist, and then the shared one."""
    places = (it.rpartition(".") for it in (package, SHARED))
    return [Path(str(resources.files(parent)), name, "templates") for parent, _, name in places]


@cache
def art_file(package: str, name: str) -> str:
    """Empty if there is no such file."""
    files = (folder / name for folder in template_folders(package))
    return next((file.read_text("utf-8") for file in files if file.is_file()), "")


@cache
def symbols_of(package: str) -> list[str]:
    """The symbols that a game has drawn, any of which an edition may give to a thing."""
    return re.findall(r'<symbol id="s-([^"]+)"', art_file(package, "symbols.svg"))
