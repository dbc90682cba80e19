"""The platform's own templates, in a visitor's language."""

import hashlib
import time
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel.dates import format_timedelta
from starlette.responses import HTMLResponse, Response

from tarsas.art.templating import environment
from tarsas.bots.names import bot_titles
from tarsas.players.player import FACES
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
            bot_titles=bot_titles,
            ago=partial(_ago, voice.language),
            until=lambda moment: voice.duration(max(0, moment - time.time())),
            FACES=FACES,
            identity=visitor.identity,
            **values,
        )
    )
    return visitor.remembered(HTMLResponse(html, status))


def _ago(language: str, moment: float) -> str:
    return format_timedelta(timedelta(seconds=moment - time.time() - 1), add_direction=True, locale=language)


@cache
def build() -> str:
    """Changes with any template, script or style. A page of another build would not fit our frames."""
    files = sorted(
        file for file in Path(__file__).parents[1].rglob("*") if file.suffix in (".html", ".js", ".css")
    )
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
