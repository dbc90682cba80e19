"""A game's tutorial: the list of its lessons, a lesson's page, and that page's socket."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from tarsas.web.addressed import game_of
from tarsas.web.lessons.driver import SEATS, LessonDriver
from tarsas.web.live.assembly import assembled
from tarsas.web.live.open_page import OpenPage
from tarsas.web.live.socket import Responder, attend
from tarsas.web.rendering import page
from tarsas.web.visitor import Visitor


async def contents(request: Request) -> Response:
    visitor, spec = Visitor(request), game_of(request)
    say = visitor.voice.of(spec.package).say
    lessons = [(say(lesson.title), say(lesson.summary)) for lesson in spec.lessons()]
    return page(visitor, "lessons.html", spec=spec, lessons=lessons)


async def lesson_page(request: Request) -> Response:
    visitor = Visitor(request)
    driver = LessonDriver(request, visitor)
    view = driver.table_view
    # A lesson has no people, so the regions about people stay empty. The tip has the vote's place.
    own = defaultdict(Markup, vote=driver.draw())
    log = view.log(view.table.recent, SEATS)
    return assembled(
        visitor, "lesson.html", view, driver.present(), log, own, title=driver.title, number=driver.number
    )


@asynccontextmanager
async def join_lesson(socket: WebSocket, learner: OpenPage) -> AsyncIterator[Responder]:
    driver = LessonDriver(socket, learner.visitor)
    driver.show_present(learner)
    yield Responder(partial(driver.answer, page=learner), lambda: driver.table_view)


ROUTES: list[BaseRoute] = [
    Route("/learn/{game}", contents),
    Route("/learn/{game}/{number}", lesson_page),
    WebSocketRoute("/learn/{game}/{number}/live", partial(attend, join_lesson)),
]
