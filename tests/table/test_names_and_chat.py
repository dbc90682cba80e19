"""What people type at a table."""

import pytest

from tarsas.core.errors import BadInput
from tarsas.table import chat
from tarsas.table.names import check_reads_apart
from tests.support.seeding import identity, person

CYRILLIC_A, GREEK_A = "\N{CYRILLIC CAPITAL LETTER A}", "\N{GREEK CAPITAL LETTER ALPHA}"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["anna", "An\u200bna", "Anna\u00ad", "Anna\ufe0f", "\uff21nna", f"{CYRILLIC_A}nna", f"{GREEK_A}nna"],
)
def test_a_name_that_reads_like_another_is_refused(name):
    with pytest.raises(BadInput, match="reads the same as “Anna”"):
        check_reads_apart(name, ["Béla", "", "Anna"])


@pytest.mark.parametrize(
    ("name", "other"),
    [
        *[(f"An{blank}na", "Anna") for blank in "\u3164\u2800\u034f"],
        ("O\u2019Neil", "O'Neil"),
        ("Kovács\u2013Szabó", "Kovács-Szabó"),
        ("Ildi", "lldi"),
        ("Ildi", "ildi"),
        ("Нина", "нина"),
    ],
)
def test_blanks_quotes_dashes_and_case_tell_no_names_apart(name, other):
    with pytest.raises(BadInput, match="reads the same"):
        check_reads_apart(name, [other])


@pytest.mark.parametrize(
    ("name", "other"), [("Ádám", "Adam"), ("Tünde", "Tűnde"), ("Юля", "Оля"), ("🩷", "🩵")]
)
def test_names_that_read_apart_sit_together(name, other):
    assert check_reads_apart(name, [other]) is None


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Gól! 🩷", "Gól! 🩷"),
        (f"👨\u200d👩\u200d👧 ❤\ufe0f {SCOTLAND}",) * 2,
        ("\u200eszia\u200b", "szia"),
        ("a\x1b[2J\u202eb", "a\\x1b[2J\\u202eb"),
    ],
)
def test_chat_keeps_every_emoji_and_spells_out_only_what_could_steer_a_screen(table_at, typed, shown):
    table = table_at("burger", [person("Anna", "anna"), person("Béla", "bela")])
    assert chat.say(table, identity("anna"), typed).remarks[0].text == shown
