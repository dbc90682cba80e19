"""A lesson being played, at a table that no store holds. The number of its tip is all the state it has."""

from collections.abc import Iterable
from random import Random

from tarsas.art.palette import COLOURS
from tarsas.games import begin
from tarsas.spec import GameSpec
from tarsas.table.changes import changed
from tarsas.table.state import Entry, Maker, SavedTable, Seat
from tarsas.table.table import Step, Table, saved_setup
from tarsas.words.lessons import LEARNER, RIVAL_NAME, Lesson, Tip
from tarsas.words.voice import Voice


class Practice:
    def __init__(self, spec: GameSpec, lesson: Lesson, voice: Voice, tips_done: int = 0) -> None:
        name = lesson.edition_for(spec.default_edition)
        self.lesson = lesson.on(name)
        self.tips_done = 0
        self.voice = voice.of(spec.package)
        edition, (first, second, *_) = spec.shipped_edition(name), COLOURS
        saved = SavedTable(
            id="lesson",
            game=spec.id,
            rules=spec.rules.revision,
            edition=name,
            options={},
            position=lesson.position,
            host=None,
            bot_seed=0,
            seats=(
                Seat(self.voice.say(lesson.learner), first, holder="learner"),
                Seat(RIVAL_NAME, second, "easy"),
            ),
        )
        # The lesson scripts every roll and draw, so these dice are never used.
        self.table = Table(changed(saved, saved, game=begin(saved_setup(saved, edition))), edition, Random(0))
        self._play(lesson.opening, watched=False)
        while self.tips_done < tips_done and not self.is_done:
            self.advance(watched=False)

    @property
    def tip(self) -> Tip:
        return self.lesson.tips[self.tips_done]

    @property
    def is_done(self) -> bool:
        return self.tips_done == len(self.lesson.tips) - 1

    def words(self) -> str:
        you, rival = (seat.name for seat in self.table.saved.seats)
        return self.voice.say(self.tip.text, you=you, rival=rival)

    def advance(self, watched: bool = True) -> list[Step]:
        """Does what the tip asks for, and plays all that follows it."""
        tip = self.tip
        self.tips_done += 1
        return self._play((tip.move, *tip.then) if tip.move else tip.then, watched)

    def _play(self, moves: Iterable[str], watched: bool) -> list[Step]:
        game, entries = self.table.game.copy(), []
        for move in moves:
            seat = game.actor if isinstance(game.actor, int) else None
            maker: Maker = "chance" if seat is None else "person" if seat == LEARNER else "bot"
            entries.append(Entry(maker, seat, move))
            game.play(move)
        saved = self.table.saved
        return self.table.absorb(changed(saved, saved, entries, game=game), watched)
