"""A game's tutorial: the list of its lessons, a lesson's page, and that page's socket."""

import asyncio
import contextlib
from collections import defaultdict

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from tarsas.core.errors import BadInput, IllegalMove
from tarsas.core.models import parse
from tarsas.reading.files import parse_json
from tarsas.web.lessons.driver import SEATS, LessonDriver, taught_game
from tarsas.web.live.open_page import Message, OpenPage
from tarsas.web.rendering import page
from tarsas.web.table.actions import Action
from tarsas.web.table.joining import send_queued
from tarsas.web.visitor import Visitor


async def contents(request: Request) -> Response:
    visitor, spec = Visitor(request), taught_game(request)
    say = visitor.voice.of(spec.package).say
    lessons = [(say(lesson.title), say(lesson.summary)) for lesson in spec.lessons()]
    return page(visitor, "lessons.html", spec=spec, lessons=lessons, cover=Markup(spec.art_file("cover.svg")))


async def lesson_page(request: Request) -> Response:
    visitor = Visitor(request)
    coach = LessonDriver(request, visitor)
    table, table_view, frame = coach.practice.table, coach.table_view, coach.present()
    # A lesson has no people, so the regions about people stay empty. The coach has the vote's place.
    drawn = defaultdict(Markup, {region.id: frame.draw(region) for region in frame.regions})
    drawn["vote"] = coach.draw()
    drawn["talk"] = table_view.macros("talk", table_view.log(table.recent, SEATS), Markup())
    return page(
        visitor,
        "lesson.html",
        table=table,
        title=coach.title,
        number=coach.number,
        drawn=drawn,
        layout=table_view.artist.layout(drawn),
        symbols=Markup(table.spec.art_file("symbols.svg")),
        big_screen=False,
        is_host=False,
    )


async def lesson_socket(socket: WebSocket) -> None:
    visitor = Visitor(socket)
    with contextlib.suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with visitor.limiter.open_page(visitor.address):
                await _teach(socket, LessonDriver(socket, visitor), OpenPage(visitor, False, False, 0))
        except (BadInput, HTTPException) as error:
            await socket.send_json(
                {"refused": visitor.voice.error(error)} if isinstance(error, BadInput) else {"go": "/"}
            )
            await socket.close()


async def _teach(socket: WebSocket, coach: LessonDriver, learner: OpenPage) -> None:
    coach.show_present(learner)
    sender = asyncio.create_task(send_queued(socket, learner))
    try:
        while (received := await socket.receive())["type"] == "websocket.receive":
            learner.send(_answer(received.get("text") or "", coach, learner))
    finally:
        sender.cancel()


def _answer(text: str, coach: LessonDriver, learner: OpenPage) -> Message:
    visitor, asked = learner.visitor, "?"
    try:
        action = parse(Action, parse_json(text, "The message"), "message")
        asked = action.do[:20]
        visitor.limiter.request(visitor.address)
        answer = coach.answer(action, learner)
    except IllegalMove as error:
        assert error.reason is not None
        answer = {"refused": coach.table_view.narrator.explain(error.reason)}
    except BadInput as error:
        answer = {"refused": visitor.voice.error(error)}
    return answer | {"answered": asked}


ROUTES: list[BaseRoute] = [
    Route("/learn/{game}", contents),
    Route("/learn/{game}/{number}", lesson_page),
    WebSocketRoute("/learn/{game}/{number}/live", lesson_socket),
]
