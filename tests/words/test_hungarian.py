"""Articles and endings that depend on a value."""

import re
from pathlib import Path

import pytest

import tarsas
from tarsas.words.hungarian import settled

CATALOGS = sorted(Path(tarsas.__file__).parent.rglob("hu.po"))


@pytest.mark.parametrize(
    ("article", "values"),
    [
        (
            "az",
            [
                1,
                5,
                50,
                512,
                1000,
                "1\u00a0000\u00a0$",
                "5\u00a0000",
                "A4",
                "F5",
                "E1",
                "M",
                "Edzőtábor",
                "Utánpótlás",
            ],
        ),
        (
            "a",
            [
                0,
                2,
                10,
                11,
                15,
                100,
                "10\u00a0000\u00a0$",
                "15\u00a0000",
                "C5",
                "G",
                "K4",
                "Bank",
                "START",
                "TV",
                "Licit",
                "",
            ],
        ),
    ],
)
def test_the_article_follows_the_first_sound(article, values):
    assert {settled("a(z) {it}", {"it": value}) for value in values} == {f"{article} {{it}}"}


def test_a_number_as_a_name_takes_its_own_vowel():
    named = [settled("{n}-(e)s", {"n": n}).format(n=n) for n in (1, 2, 3, 4, 5, 6, 8, 10, 16, 20, 40, 100)]
    assert " ".join(named) == "1-es 2-es 3-as 4-es 5-ös 6-os 8-as 10-es 16-os 20-as 40-es 100-as"


def test_a_players_name_is_never_taken_for_a_mark():
    name = "a(z) {roll}-(e)s"
    values = {"name": name, "roll": 5}
    assert settled("A(z) {roll}-(e)s: {name}", values).format(**values) == f"Az 5-ös: {name}"


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.parts[-3])
@pytest.mark.parametrize(
    "dodge",
    [
        r"\bide (lép|ugr)\w*: |: \{\w+\}\. (győzelmi )?mező",
        r"\(\{(field|at|till|cell|roll|row|column|origin)\}\.?\)",
        r"\} (költséggel|összegig)|szabálykönyv|\blap(ot|ok|om|ja|ját|okat)?\b(?! foglal)",
        r"\(z\)(?! „?\{\w+\})|(?<!\}-)\(e\)",
    ],
)
def test_no_sentence_dodges_an_article_or_an_ending(catalog, dodge):
    sentences = re.findall(r"^msgstr.*", catalog.read_text("utf-8"), re.M)
    assert [sentence for sentence in sentences if re.search(dodge, sentence)] == []
