"""The platform's own templates, in a visitor's language."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from starlette.responses import HTMLResponse, Response

from tarsas.art.templating import environment
from tarsas.bots.names import BOT_TITLES
from tarsas.web.visitor import Visitor
from tarsas.words.catalogs import LANGUAGES

PACKAGE = "tarsas.web"


def page(visitor: Visitor, template: str, status: int = 200, **values: Any) -> Response:
    voice = visitor.voice
    html = (
        environment(PACKAGE)
        .get_template(template)
        .render(
            voice=voice,
            say=voice.say,
            theme=visitor.theme,
            big_screen=visitor.is_big_screen,
            address_of=visitor.address_of,
            was_posted=visitor.has_posted,
            build=build(),
            LANGUAGES=LANGUAGES,
            BOT_TITLES=BOT_TITLES,
            **values,
        )
    )
    return visitor.remembered(HTMLResponse(html, status))


@cache
def build() -> str:
    """Changes with any template, script or style. A page of another build would not fit our frames."""
    files = sorted(
        file for file in Path(__file__).parents[1].rglob("*") if file.suffix in (".html", ".js", ".css")
    )
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
