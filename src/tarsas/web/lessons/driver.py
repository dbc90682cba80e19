"""Runs a lesson: shows its tips, and answers what the learner does."""

import asyncio
import contextlib

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tarsas.art.templating import Macros
from tarsas.players.lessons import lesson_key
from tarsas.spec import GameSpec
from tarsas.store.database import Unavailable
from tarsas.table.table import Step
from tarsas.web.addressed import game_of
from tarsas.web.lessons.practice import Practice
from tarsas.web.live.frames import Frame
from tarsas.web.live.open_page import Message, OpenPage
from tarsas.web.live.socket import Action
from tarsas.web.live.table_view import Desk, TableView
from tarsas.web.rendering import PACKAGE
from tarsas.web.visitor import Visitor
from tarsas.words.lessons import LEARNER

SEATS = frozenset([LEARNER])
PLAYING = ("move", "pick", "preview")


class LessonDriver:
    """For the lesson in a page's path, at the `tip` in its query. So a page can come back to any server."""

    def __init__(self, connection: HTTPConnection, visitor: Visitor) -> None:
        self.spec, voice = game_of(connection), visitor.voice
        lessons = {str(number): lesson for number, lesson in enumerate(self.spec.lessons(), 1)}
        if (number := connection.path_params["number"]) not in lessons:
            raise HTTPException(404)
        self.number, lesson = int(number), lessons[number].on(self.spec.default_edition)
        tips = {str(done): done for done in range(len(lesson.tips))}
        self.practice = Practice(
            self.spec, lesson, voice, tips.get(connection.query_params.get("tip", ""), 0)
        )
        self.table_view = TableView(self.practice.table, voice, has_coach=False)
        self.title = self.practice.voice.say(lesson.title)
        self._say = voice.say
        self._macros = Macros(
            PACKAGE,
            "tip.html",
            say=voice.say,
            game=self.spec.id,
            number=self.number,
            lessons=len(lessons),
            title=self.title,
        )

    def draw(self, draft: str = "") -> Markup:
        practice, drafts = self.practice, self.practice.tip.drafts
        to_come = drafts[drafts.index(draft) + 1 :] if draft in drafts else drafts
        return self._macros("tip_card", practice, next(iter(to_come), None))

    def present(self, draft: str = "") -> Frame:
        return self._last_frame(self.practice.table.present(), draft)

    def show_present(self, page: OpenPage) -> None:
        frame = self.present(page.draft)
        frame.log = Markup()
        self._show(page, [frame])

    async def answer(self, action: Action, page: OpenPage) -> Message:
        """Only what the tip asks for changes anything. An illegal move raises its real refusal."""
        practice, tip, say = self.practice, self.practice.tip, self._say
        if action.version != practice.table.saved.version:
            return {}
        if practice.is_done:
            return _friendly_refusal(say("You have finished this lesson. The yellow button takes you on."))
        if tip.move is None:
            if action.do != "next":
                return _friendly_refusal(say("One moment! Read the tip, and then press Next."))
            if action.value == str(practice.tips_done):
                await self._advance(page)
        elif action.do == "draft" and action.value in ("", *tip.drafts):
            page.draft = action.value
            self.show_present(page)
        # No move here can do harm, so none has to be confirmed.
        elif action.do in PLAYING and action.value == tip.move:
            await self._advance(page)
        elif action.do != "next":
            if action.do in PLAYING:
                practice.table.game.copy().play(action.value)
            return _friendly_refusal(
                say("You can do that in a real game! For now, try the one with the arrow.")
            )
        return {}

    async def _advance(self, page: OpenPage) -> None:
        page.draft, steps = "", self.practice.advance()
        if self.practice.is_done:
            # A lesson goes on without the database.
            with contextlib.suppress(Unavailable):
                await tick(page.visitor, self.spec, self.number)
        if steps:
            frames = [self.table_view.frame(step, SEATS, newest=False) for step in steps[:-1]]
            self._show(page, [*frames, self._last_frame(steps[-1])])
        else:
            self.show_present(page)

    def _last_frame(self, step: Step, draft: str = "") -> Frame:
        """It has controls only when the tip asks for a move."""
        newest = self.practice.tip.move is not None or self.practice.table.is_over
        frame = self.table_view.frame(step, SEATS, newest=newest, desk=Desk(draft))
        frame.pause = 0
        return frame

    def _show(self, page: OpenPage, frames: list[Frame]) -> None:
        """The tip rides on the last frame, and so speaks only when playback has got there."""
        shown = [page.frame(frame) for frame in frames]
        shown[-1]["regions"].append(self.draw(page.draft))
        page.send({"version": self.practice.table.saved.version, "frames": shown})


async def tick(visitor: Visitor, spec: GameSpec, number: int) -> None:
    if visitor.has_cookie:
        await asyncio.to_thread(
            visitor.progress.change, visitor.identity.owner, lesson_key(spec, number), lambda _: True
        )


def _friendly_refusal(text: str) -> Message:
    return {"refused": text, "friendly": True}
