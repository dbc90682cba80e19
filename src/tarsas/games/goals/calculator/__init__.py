"""The match calculator: two teams, their best line-ups, and the odds of the match between those."""

from collections.abc import Mapping

from tarsas.games.goals.art import Artist
from tarsas.games.goals.calculator.forecast import forecast
from tarsas.games.goals.calculator.form import TeamForm
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import DARK, LIGHT
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.pages import PageParts
from tarsas.words.shares import shares
from tarsas.words.voice import Voice


def draw(edition: Edition, typed: Mapping[str, str], voice: Voice) -> PageParts:
    words = Lexicon(edition, voice)
    dark = TeamForm(DARK, typed, words)
    forms = dark, TeamForm(LIGHT, typed, words, taken=dark.team.club.stars)
    macros = Artist(edition, voice, ()).macros.of("calculator.html", shares=shares)
    teams, is_refused = [form.team for form in forms], any(form.problems for form in forms)
    answer = macros("problems", forms) if is_refused else macros("answer", teams, forecast(edition, teams))
    return PageParts(answer, macros("fields", forms), macros("notes"), is_refused)
