"""The table of Goals'n'money in words, for those who cannot see it."""

from collections.abc import Iterator

from tarsas.games.goals.rules.club import FIGURES
from tarsas.games.goals.rules.pitch import GOALS, SIDES
from tarsas.games.goals.rules.view import MatchView, View
from tarsas.games.goals.words.commentary import PERIODS
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Section
from tarsas.words.voice import later

LINES = {
    "solid": later("{spot} (solid)"),
    "dotted": later("{spot} (dotted)"),
    "double": later("{spot} (double)"),
}


def describe(view: View, words: Lexicon) -> Iterator[Section]:
    say, edition = words.voice.say, words.edition
    if match := view["match"]:
        yield Section(say("The match"), list(_match(match, words)))
    for round_ in (view["round"], view["round"] + 1):
        taken = (
            {view["players"][seat]["row"]: seat for seat in view["moved"]} if round_ == view["round"] else {}
        )
        fields = [
            say("{field}: {name} stands here", field=words.field(kind), name=words.voice.names[taken[row]])
            if row in taken
            else words.field(kind)
            for row, kind in enumerate(edition.column(round_), 1)
        ]
        yield Section(words.round(round_), fields)
    offers = [
        say(
            "{star} for {price}",
            star=words.star_in_full(star),
            price=words.voice.dollars(edition.stars[star].price),
        )
        for star in view["market"]
    ]
    yield Section(say("Market"), offers)
    for club in view["players"]:
        figures = [(stat, words.figure(stat, club[stat])) for stat in FIGURES]
        facts = [say("{stat}: {demands}", stat=words.stat(stat), demands=figure) for stat, figure in figures]
        yield Section(club["name"], [*facts, *map(words.star_in_full, club["stars"])])


def _match(match: MatchView, words: Lexicon) -> Iterator[str]:
    voice, pitch = words.voice, words.edition.pitch
    say, names = voice.say, {side: voice.names[match[side]] for side in SIDES}
    yield say("Match: {dark} (dark) against {light} (light)", dark=names["dark"], light=names["light"])
    yield say(
        "{period}, step {step}: {dark}–{light}.",
        period=say(PERIODS[match["period"]]),
        step=match["step"],
        dark=match["score"]["dark"],
        light=match["score"]["light"],
    )
    if ball := match["ball"]:
        lines = voice.all_of(
            say(LINES[line], spot=words.spot(spot)) for spot, line in pitch.passes[ball].items()
        )
        yield say(
            "{name} has the ball: {spot}. Lines lead to {lines}.",
            name=names[match["holder"]],
            spot=words.spot(ball),
            lines=lines,
        )
    for side, formation in zip(SIDES, pitch.formations, strict=True):
        yield say(
            "{name} shoots from {spots}.",
            name=names[side],
            spots=voice.one_of(map(words.spot, formation.shoots_from)),
        )
        for spot in (*GOALS, *pitch.spots):
            if star := match["lineup"][side].get(spot):
                yield say(
                    "{name} places {star}: {spot}.",
                    name=names[side],
                    star=words.star_in_full(star),
                    spot=words.spot(spot),
                )
