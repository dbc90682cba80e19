"""Scripts, styles and fonts. A request picks one from a fixed list, and never names a file."""

import hashlib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from pathlib import PurePath
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from tarsas.games import all_games

MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".otf": "font/otf"}
FONTS = {"regular.otf": "SourceSansPro-Regular.otf", "bold.otf": "SourceSansPro-Bold.otf"}


class Asset(NamedTuple):
    body: bytes
    tag: str


@cache
def _assets() -> Mapping[str, Asset]:
    fonts = resources.files("font_source_sans_pro").joinpath("files")
    bodies = {
        file.name: file.read_bytes() for file in resources.files("tarsas.web").joinpath("static").iterdir()
    }
    bodies |= {name: fonts.joinpath(file).read_bytes() for name, file in FONTS.items()}
    bodies |= {f"game-{game}.css": spec.art_file("style.css").encode() for game, spec in all_games().items()}
    return {name: Asset(body, f'"{hashlib.sha256(body).hexdigest()[:16]}"') for name, body in bodies.items()}


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _assets():
        raise HTTPException(404)
    body, tag = _assets()[name]
    # A browser asks each time whether its copy still holds, so an upgrade never leaves it with an old script.
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=MEDIA_TYPES[PurePath(name).suffix], headers=headers)
