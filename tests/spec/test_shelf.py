"""Players see an edition's title and a line about it, never its id."""

import json
from dataclasses import replace

import pytest

from tarsas.games import all_games, find_game
from tarsas.table.opening import edition_text
from tarsas.words.catalogs import LANGUAGES
from tarsas.words.narrator import EditionWords, Preset
from tarsas.words.voice import Voice

BURGER = find_game("burger")


def with_words(**methods):
    return replace(BURGER, words=lambda: type("Narrator", (BURGER.words(),), methods))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games())
def test_every_shipped_edition_has_its_own_title_and_a_line_and_the_default_leads(game, language):
    spec = find_game(game)
    shelf = spec.shelf(Voice(language=language))
    assert sorted(shelf) == spec.shipped_editions() and next(iter(shelf)) == spec.default_edition
    assert len({words.title for words in shelf.values()}) == len(shelf)
    assert all(words.line for words in shelf.values())


def test_a_stored_copy_of_a_shipped_edition_keeps_its_title():
    stored = BURGER.edition_from_data(json.loads(edition_text(BURGER.shipped_edition("house"))))
    assert BURGER.edition_words(stored, Voice(language="hu")).title == "Gyors játék"


@pytest.mark.parametrize("name", ["Nagyi's diner", "house"])
def test_a_changed_edition_shows_its_own_name(name):
    data = BURGER.shipped_edition("house").as_data() | {"name": name}
    data["menu"]["cola"]["price"] += 10
    assert BURGER.edition_words(BURGER.edition_from_data(data), Voice()) == EditionWords(name)


def test_a_game_with_no_titles_gets_readable_ones():
    shelf = with_words(editions=lambda self: {}).shelf(Voice())
    assert list(shelf.values()) == [EditionWords("Classic"), EditionWords("House"), EditionWords("Reference")]


def test_a_preset_may_be_a_plain_pair():
    spec = with_words(presets=lambda self: [("Long", {"guests": 48})])
    assert spec.presets(Voice()) == [Preset("Long", {"guests": 48}, None)]
