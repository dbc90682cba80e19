"""Scripts, styles and fonts. A request picks one from a fixed list, and never names a file."""

import asyncio
import hashlib
import io
from collections.abc import Mapping
from functools import cache
from importlib import resources
from pathlib import PurePath
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tarsas.games import all_games

MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}
FONTS = {"regular.woff": "SourceSansPro-Regular.ttf", "bold.woff": "SourceSansPro-Bold.ttf"}
SERVICE_WORKER = "service_worker.js"
# Latin with the letters of Central Europe, punctuation, arrows and the minus sign.
LETTERS = [*range(0x20, 0x180), *range(0x2010, 0x2030), *range(0x2190, 0x2194), 0x2212]


class Asset(NamedTuple):
    body: bytes
    tag: str


@cache
def _assets() -> Mapping[str, Asset]:
    bodies = {
        file.name: file.read_bytes() for file in resources.files("tarsas.web").joinpath("static").iterdir()
    }
    bodies |= {f"game-{game}.css": spec.art_file("style.css").encode() for game, spec in all_games().items()}
    bodies |= {
        f"game-{game}-phone.css": spec.art_file("phone.css").encode() for game, spec in all_games().items()
    }
    return {name: _tagged(body) for name, body in bodies.items()}


def _tagged(body: bytes) -> Asset:
    return Asset(body, f'"{hashlib.sha256(body).hexdigest()[:16]}"')


@cache
def _font(name: str) -> Asset:
    """Only the letters that the pages use: a sixth of the whole."""
    from fontTools import subset, ttLib

    whole = resources.files("font_source_sans_pro").joinpath("files", FONTS[name]).read_bytes()
    font = ttLib.TTFont(io.BytesIO(whole), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    cutter.populate(unicodes=LETTERS)
    cutter.subset(font)
    font.flavor, cut = "woff", io.BytesIO()
    font.save(cut)
    return _tagged(cut.getvalue())


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _assets() and name not in FONTS:
        raise HTTPException(404)
    body, tag = await asyncio.to_thread(_font, name) if name in FONTS else _assets()[name]
    # A browser asks each time whether its copy still holds, so an upgrade never leaves it with an old script.
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if name == SERVICE_WORKER:
        headers["Service-Worker-Allowed"] = "/"
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=MEDIA_TYPES[PurePath(name).suffix], headers=headers)


async def manifest(request: Request) -> Response:
    """With it, a phone can put Társas on its home screen. An iPhone gives notices only to such a page."""
    icons = [
        {"src": f"/static/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    colours = {"theme_color": "#2b2140", "background_color": "#fff8ec"}
    app = {"name": "Társas", "start_url": "/", "scope": "/", "display": "standalone", "icons": icons}
    return JSONResponse(app | colours, media_type="application/manifest+json")
