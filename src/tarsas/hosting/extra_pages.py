"""A game's extra page, as a job for a worker."""

from collections.abc import Mapping

from tarsas.core.editions import Edition
from tarsas.games import find_game
from tarsas.spec.pages import PageParts
from tarsas.words.voice import Voice


def draw_page(edition: Edition, name: str, typed: Mapping[str, str], language: str) -> PageParts:
    spec = find_game(edition.game)
    return spec.pages()[name].draw(edition, typed, Voice((), language, spec.package))
