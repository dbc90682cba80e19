"""Every message that the extractor finds has a translation that fits it."""

from importlib import import_module
from inspect import signature
from string import Formatter

import pytest

from scripts.messages import MARKS, catalog_of, messages_of, packages
from tarsas.core.errors import BadInput
from tarsas.words.catalogs import LANGUAGES
from tarsas.words.voice import Voice

CATALOGS = pytest.mark.parametrize(
    ("package", "language"),
    [(package, language) for package in packages() for language in list(LANGUAGES)[1:]],
)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@CATALOGS
def test_no_message_is_untranslated_or_left_over(package, language):
    translated = {
        it.id for it in catalog_of(package, language) if it.id and all(forms(it.string)) and not it.fuzzy
    }
    assert translated == set(messages_of(package)), "run scripts/messages.py, and translate what it adds"


def with_subclasses(kind):
    return {kind}.union(*map(with_subclasses, kind.__subclasses__()))


def test_the_extractor_knows_every_kind_of_error_that_a_server_gives_a_sentence():
    """Some are raised too seldom for test_spoken.py to meet them."""
    import_module("tarsas.web.app")
    kinds = {it.__name__ for it in with_subclasses(BadInput) if "message" in signature(it).parameters}
    assert "BadInput" in kinds and kinds - MARKS == set()


@CATALOGS
def test_a_translation_has_the_blanks_of_its_message(package, language):
    for message in filter(lambda message: message.id, catalog_of(package, language)):
        for text in forms(message.string):
            assert blanks(text) == blanks(forms(message.id)[-1]), message.id


def test_hungarian_has_its_own_numbers_money_and_lists():
    voice = Voice(["Anna", "Béla", "Ödön"], "hu")
    assert voice.dollars(-25000) == "−25\xa0000\xa0$"
    assert voice.players(range(3)) == "Anna, Béla és Ödön"
