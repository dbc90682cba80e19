"""The extra pages of Goals'n'money."""

from collections.abc import Mapping

from tarsas.games.goals.rules.edition import Edition
from tarsas.spec.pages import Page, PageParts
from tarsas.words.voice import Voice, later


def _calculator(edition: Edition, typed: Mapping[str, str], voice: Voice) -> PageParts:
    # It loads NumPy, which a server that only links to the page does without.
    from tarsas.games.goals.calculator import draw

    return draw(edition, typed, voice)


PAGES = {"calculator": Page(later("Match calculator"), _calculator, "calculator.css")}
