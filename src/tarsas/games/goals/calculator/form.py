"""One team as it was typed. The form is drawn again from this, so that a mistake costs nothing else."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from tarsas.core.errors import quoted
from tarsas.core.moves import typed_number
from tarsas.games.goals.calculator.candidates import GivenTeam
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.words.lexicon import Lexicon

# Eleven, and a bench.
MOST_STARS = 14
MOST_CARDS = 999


class NumberInput(NamedTuple):
    field: str
    stat: str
    typed: str
    most: int


class StarRow(NamedTuple):
    star_field: str
    star: str
    spot_field: str
    spot: str


class TeamForm:
    """`team` holds all that could be read, and `problems` a sentence for each field that could not."""

    def __init__(
        self, side: int, typed: Mapping[str, str], words: Lexicon, taken: Collection[str] = ()
    ) -> None:
        self.side, self._words, self._taken = side, words, taken
        self.problems: dict[str, str] = {}
        levels, name = words.edition.team, SIDES[side]
        self.team = GivenTeam(Club(levels.start_level), {})
        tops = dict.fromkeys(("attack", "defence"), levels.top_level)
        tops |= dict.fromkeys(("teamwork", "speed"), MOST_CARDS)
        self.figures = [
            NumberInput(
                field := f"{name}-{stat}", stat, typed.get(field, str(getattr(self.team.club, stat))), most
            )
            for stat, most in tops.items()
        ]
        fields = [(f"{name}-star-{n}", f"{name}-spot-{n}") for n in range(1, MOST_STARS + 1)]
        self.rows = [
            StarRow(star, typed.get(star, "").lower(), spot, typed.get(spot, "").lower())
            for star, spot in fields
        ]
        for figure in self.figures:
            self._read_figure(figure)
        for row in self.rows:
            if row.star and self._read_star(row) and row.spot:
                self._read_spot(row)

    def _read_figure(self, figure: NumberInput) -> None:
        if (number := typed_number(figure.typed)) is not None and number <= figure.most:
            setattr(self.team.club, figure.stat, number)
            return
        self.problems[figure.field] = self._words.voice.say(
            "{stat}: give a whole number from 0 to {most}, not {typed}.",
            stat=self._words.stat(figure.stat),
            most=figure.most,
            typed=self._quoted(figure.typed),
        )

    def _read_star(self, row: StarRow) -> bool:
        words, say, club = self._words, self._words.voice.say, self.team.club
        if row.star not in words.edition.footballers:
            problem = say("This edition has no star {name}.", name=self._quoted(row.star))
        elif row.star in (*club.stars, *self._taken):
            problem = say(
                "{star} is picked twice, but there is only one such card.", star=words.star(row.star)
            )
        else:
            club.stars += (row.star,)
            return True
        self.problems[row.star_field] = problem
        return False

    def _read_spot(self, row: StarRow) -> None:
        words, say, placed = self._words, self._words.voice.say, self.team.placed
        posts = words.edition.pitch.posts[self.side][words.edition.footballers[row.star].role]
        if row.spot not in words.edition.pitch.passes:
            problem = say("The pitch has no spot {name}.", name=self._quoted(row.spot))
        elif row.spot not in posts:
            problem = say(
                "{star} ({role}) can stand only here: {spots}.",
                star=words.star(row.star),
                role=words.role(row.star).lower(),
                spots=", ".join(map(words.spot, posts)) or "–",
            )
        elif row.spot in placed:
            problem = say(
                "{star} holds {spot} already.", star=words.star(placed[row.spot]), spot=words.spot(row.spot)
            )
        else:
            placed[row.spot] = row.star
            return
        self.problems[row.spot_field] = problem

    def _quoted(self, typed: str) -> str:
        return self._words.voice.in_own_quotes(quoted(typed))
