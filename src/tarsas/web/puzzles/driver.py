"""Sets one decision on the real board, and says what each try is worth."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from markupsafe import Markup

from tarsas.coach.review import LEAST_COST
from tarsas.table.table import Table
from tarsas.web.live.frames import Frame
from tarsas.web.live.open_page import LONGEST_DRAFT, Message, OpenPage
from tarsas.web.live.socket import Action
from tarsas.web.live.table_view import Desk, TableView
from tarsas.web.visitor import Visitor
from tarsas.words.shares import percent


class Figure(NamedTuple):
    """A move in words. One that was too poor to be weighed has no chance."""

    move: str
    words: str
    chance: float | None


class Solution(NamedTuple):
    is_right: bool
    best: Figure
    tried: Figure
    # The move that tempts, or that was made in the game.
    other: Figure
    why: str


class Driver(ABC):
    """A try changes nothing on the board, so that the player can go on to ask what other moves are worth."""

    # The kind of card that it draws, which is a macro of puzzle_card.html.
    card: str

    def __init__(self, visitor: Visitor, table: Table, other: str) -> None:
        assert isinstance(table.game.actor, int)
        self.visitor, self.table, self.seat, self._other = visitor, table, table.game.actor, other
        self.seats = frozenset([self.seat])
        self.table_view = TableView(table, visitor.voice, has_coach=False)
        self.solution: Solution | None = None
        self.first_try: Solution | None = None

    @abstractmethod
    async def chances(self, move: str) -> Mapping[str, float]:
        """After the best move, the other one and, if it is worth weighing, this one."""

    async def note_first_try(self, is_right: bool) -> None:  # noqa: B027 - most keep no score
        """Keeps the score."""

    def draw(self) -> Markup:
        return self.table_view.macros.of("puzzle_card.html", percent=percent)(self.card, self)

    def present(self, draft: str = "") -> Frame:
        return self.table_view.present(self.seats, Desk(draft))

    def show_present(self, page: OpenPage) -> None:
        frame = self.present(page.draft)
        frame.log = Markup()
        shown = page.frame(frame)
        shown["regions"].append(self.draw())
        page.send({"version": self.table.saved.version, "frames": [shown]})

    async def answer(self, action: Action, page: OpenPage) -> Message:
        if action.do == "draft":
            page.draft = action.value[:LONGEST_DRAFT]
        elif action.do in ("near-miss", "preview") and not self.solution:
            self.table.game.copy().play(action.value)
            return {"preview": f"{self._figure(action.value, {}).words.rstrip('.!')}?"}
        elif action.do in ("move", "pick", "near-miss", "preview"):
            await self.try_move(action.value)
        self.show_present(page)
        return {}

    async def try_move(self, move: str) -> None:
        """An illegal one raises its real refusal, and is no try."""
        game, coach = self.table.game, self.table.spec.coach()
        game.copy().play(move)
        chances = await self.chances(move)
        best = max(chances, key=chances.__getitem__)
        is_right = chances.get(move, -1) >= chances[best] - LEAST_COST
        best = move if is_right else best
        voice = self.table_view.voice.of(self.table.spec.package)
        known, worse = game.imagine(self.seat, Random(0)), self._other if is_right else move
        why = (coach.contrast(known, best, worse, voice) or coach.reason(known, best, voice)) if coach else ""
        figures = (self._figure(it, chances) for it in (best, move, self._other))
        self.solution = Solution(is_right, next(figures), next(figures), next(figures), why)
        if self.first_try is None:
            self.first_try = self.solution
            await self.note_first_try(is_right)

    def _figure(self, move: str, chances: Mapping[str, float]) -> Figure:
        known = self.table.game.imagine(self.seat, Random(0))
        return Figure(move, self.table_view.move_in_words(known, move), chances.get(move))
