"""A game's picture of itself."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from tarsas import new_bot, new_game
from tarsas.games import all_games, begin, find_game
from tests.support.playing import NAMES, play_randomly, start
from tests.support.strange import STRANGE, strange_edition

EDITIONS = [
    pytest.param(game, edition, marks=() if edition == spec.default_edition else pytest.mark.full)
    for game, spec in all_games().items()
    for edition in spec.shipped_editions()
]


def words(game):
    """The picture's text, once it has proved to be a document that needs nothing from outside."""
    svg = game._repr_svg_()
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    ids = {part.get("id") for part in root.iter()}
    assert {link.removeprefix("#") for link in re.findall(r'href="([^"]*)"', svg)} <= ids
    assert "var(" not in svg
    return " ".join(root.itertext())


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_a_game_draws_itself_in_every_phase(name, edition):
    game, bot, dice, drawn = new_game(name, NAMES[:3], edition), new_bot("easy", 1), Random(1), set()
    while game.actor is not None:
        if game.state.phase not in drawn:
            drawn.add(game.state.phase)
            text = words(game)
            assert all(player in text for player in NAMES[:3])
        game.play(game.draw(dice) if game.actor == "chance" else bot.choose(game))
    assert re.search("wins the game|share the win", words(game))


@pytest.mark.parametrize("name", STRANGE)
def test_an_edition_of_any_shape_is_drawn(name, full):
    data, players = STRANGE[name]
    game, rng = begin(find_game(data["game"]).setup(strange_edition(name), NAMES[:players])), Random(1)
    for _ in range(5 if full else 1):
        assert NAMES[players - 1] in words(play_randomly(game, rng, 100))


def test_the_picture_keeps_missions_secret():
    def picture(mission, victory):
        position = {"players": [{"mission": mission, "victory": victory}, {}]}
        return start("goals", position=position)._repr_svg_()

    assert picture("tycoon", 5) == picture("arena", 5)
    assert picture("tycoon", 6) != picture("arena", 6)


@pytest.mark.parametrize("name", all_games())
def test_names_stay_text(name):
    assert "<b>&amp;" in words(new_game(name, ["<b>&amp;", "Béla\uffff"]))
