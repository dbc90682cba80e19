"""The art of a game that brings none: its board in words, and a button for each move."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tarsas.art.controls import Bar, Button, Group
from tarsas.art.scene import Artist, Moment, Region
from tarsas.core.editions import Edition
from tarsas.words.narrator import Narrator

# A run of sums can be endless. Of so long a list the bar offers both ends, where `skip` and the limits are.
MOST_BUTTONS = 200


class PlainArtist(Artist):
    shares_drawings = False

    def __init__(self, package: str, edition: Edition, narrator: Narrator, colours: Sequence[str]) -> None:
        self.package = package
        super().__init__(edition, narrator.voice, colours)
        self._narrator = narrator

    def board_regions(self, moment: Moment) -> Iterator[Region]:
        yield Region("board", "board", (list(self._narrator.describe(moment.view)),))
        for seat, is_bot in enumerate(moment.bots):
            yield Region(
                f"player-{seat}", "player", (seat, self._narrator.figures(moment.view, seat), is_bot)
            )

    def controls(self, moment: Moment, seat: int) -> Bar:
        moves = moment.legal
        if len(moves) > MOST_BUTTONS:
            moves = [*islice(moves, MOST_BUTTONS // 2), *moves[-MOST_BUTTONS // 2 :]]
        buttons = tuple(Button(move, move) for move in moves)
        return Bar(seat, self.voice.say("Your move"), moment.caption, (Group(buttons),))
