"""A lesson being played, at a table that no store holds. The number of its tip is all the state it has."""

from tarsas.art.palette import COLOURS
from tarsas.spec import GameSpec
from tarsas.table.scripted import SOLVER, play_script, scripted_table
from tarsas.table.state import Seat
from tarsas.table.table import Step
from tarsas.words.lessons import RIVAL_NAME, Lesson, Tip
from tarsas.words.voice import Voice


class Practice:
    def __init__(self, spec: GameSpec, lesson: Lesson, voice: Voice, tips_done: int = 0) -> None:
        name = lesson.edition_for(spec.default_edition)
        self.lesson = lesson.on(name)
        self.tips_done = 0
        self.voice = voice.of(spec.package)
        edition, (first, second, *_) = spec.shipped_edition(name), COLOURS
        seats = Seat(self.voice.say(lesson.learner), first, holder=SOLVER), Seat(RIVAL_NAME, second, "easy")
        self.table = scripted_table(spec, edition, seats, lesson.position)
        play_script(self.table, lesson.opening)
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
        return play_script(self.table, (tip.move, *tip.then) if tip.move else tip.then, watched)
