"""Ratings, by openskill. The scale is Elo's: a lead of 200 points wins three games in four."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from tarsas.games import all_games

# For a game that has no ladder to measure its levels on.
USUAL_ANCHORS = {"random": 300, "easy": 700, "medium": 1100, "expert": 1500}
# A rating with more doubt than this is shown with a question mark.
SETTLED = 130


class Rating(NamedTuple):
    points: float = 800
    doubt: float = 200

    @property
    def is_settled(self) -> bool:
        return self.doubt <= SETTLED


NEWCOMER = Rating()
# `tau` is the doubt that each game adds, so that a rating can follow a player who improves.
_MODEL = PlackettLuce(*NEWCOMER, beta=400 / math.log(10) / math.sqrt(2), tau=12)


def anchor(points: float) -> Rating:
    """A bot's or a puzzle's, which is never stored and so never moves."""
    return Rating(points, 1)


def rating_of_bot(game: str, bot: str) -> Rating:
    ladder = all_games()[game].ladder()
    own = {**ladder.ratings, **{it.id: it.rating for it in ladder.opponents}} if ladder else {}
    # A later version may have dropped an opponent that an old table still seats.
    return anchor((USUAL_ANCHORS | own).get(bot, USUAL_ANCHORS["medium"]))


def rated(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """After a game in which they took these places. Equal places are a tie."""
    after = _MODEL.rate([[_MODEL.rating(*it)] for it in ratings], ranks=[float(it) for it in places])
    return [Rating(it.mu, it.sigma) for (it,) in after]
