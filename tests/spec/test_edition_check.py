"""The check of an edition's file: every problem at once, each with its line and what to do."""

from pathlib import Path

import pytest

from tarsas.games import find_game
from tarsas.reading.files import parse_toml
from tarsas.spec.edition_check import MOST_FINDINGS, check_edition
from tarsas.words.voice import Voice
from tests.support.playing import GONE, edition_data, start
from tests.support.strange import checked

SAMPLES = Path(__file__).parents[1] / "samples"
NO_JOKER = [["match", "tv", "income", "bank", "sale", "purchase"]] * 3


def told(findings):
    return [finding.text for finding in findings]


def test_faults_of_every_kind_are_listed_at_once_each_at_its_line():
    text = (SAMPLES / "goals-edition-1.toml").read_text("utf-8")
    faults = [
        ('"chance", "speed", "bank"]', '"chanse", "speed", "bank"]', "did you mean “chance”?"),
        ("instalment_percent", "installment_percent", "did you mean “instalment_percent”?"),
        ("start_level = 2", "start_level = 7", "it is above top_level; make it 6 or less"),
        ('centre = ["c1"', 'centre = ["cc1"', "“cc1” is not a spot; did you mean “c1”?"),
        ("price = 22000, wage = 4000 }\nfw1", 'price = "22e", wage = 4000 }\nfw1', "write digits alone"),
        ('"stars", most = true', '"stars", most = 1', "all-stars[0].most: must be true or false"),
        ('"contract", at_least = 2', '"victory", at_least = 7', "no one can meet it"),
        ("c21 = { notes", "c21 = { victory", "unknown key “victory”; choose from cash, notes"),
    ]
    lines = [text[: text.index(old)].count("\n") + 1 for old, _, _ in faults]
    for old, new, _ in faults:
        text = text.replace(old, new)
    found = check_edition(find_game("goals"), parse_toml(text, "file"), text, "edition")
    assert found.edition is None
    assert [finding.line for finding in found.problems] == lines
    for finding, (_, _, words) in zip(found.problems, faults, strict=True):
        assert words in finding.text


def test_a_faulty_cell_is_found_on_its_row_of_the_grid():
    text = (SAMPLES / "burger-edition-1.toml").read_text("utf-8").replace("light-cola\n", "light?\n")
    found = check_edition(find_game("burger"), parse_toml(text, "file"), text, "edition")
    assert [text.split("\n")[line - 1].split()[0] for line, _ in found.problems] == ["chicken", "light-cola"]


def mission(*conditions, **changes):
    keys = ("stat", "at_least", "at_most")
    listed = [{k: v for k, v in zip(keys, it, strict=False) if v is not None} for it in conditions]
    return {"missions": {name: listed if name == "a" else [] for name in "abc"}, "contracts": [], **changes}


@pytest.mark.parametrize(
    ("conditions", "beyond", "changes", "cause"),
    [
        ([("attack", 5)], [("attack", 6)], {}, "after a match, which costs a level"),
        ([("stadium", 3)], [("stadium", 4)], {}, "the most is 3 (see fields.stadium.top_level)"),
        ([("victory", 6)], [("victory", 7)], {}, "a mission is checked on field 6"),
        ([("victory", None, 6)], [("victory", None, 5)], {}, "at least 6 and at most 5"),
        ([("contract", 0)], [("contract", 1)], {}, "no higher contract can be signed"),
        ([("keepers", 8)], [("keepers", 9)], {}, "the most is 8"),
        ([("cash", 1001, 2000)], [("cash", 1001, 1999)], {}, "at least 2000 and at most 1999"),
        ([("keepers", 2), ("stars", 0, 2)], [("keepers", 2), ("attackers", 1), ("stars", 0, 2)], {}, "stars"),
        ([("stars", 38)], [("youths", 1)], {"board.columns": NO_JOKER}, "offer no more such cards"),
        ([("speed", 0)], [("speed", 1)], {"board.columns": NO_JOKER}, "the board has no “speed” field"),
    ],
)
def test_a_mission_that_no_one_can_meet_fails_the_check_but_plays(conditions, beyond, changes, cause):
    assert checked(edition_data("goals", mission(*conditions, **changes))).edition
    (problem,) = told(checked(edition_data("goals", mission(*beyond, **changes))).problems)
    assert problem.startswith("missions.a: no one can meet it") and cause in problem
    assert start("goals", changes=mission(*beyond, **changes)).legal()


BEHIND_A_TILL = {
    "board": {"grid": "START . tea . TILL cake STOP", "start_exit": "A2", "stop_exit": "A4"},
    "menu": {"tea": {"price": 1, "needs": ["tea"]}},
    "guests": {guest: ["tea"] for guest in "abc"},
}


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("burger", BEHIND_A_TILL, "a pawn on A6 could be shut in for good"),
        ("burger", {"print": {"ingredients": {"bnu": {"singles": 1}}}}, "did you mean “bun”?"),
        ("goals", {"contracts.0.conditions": [{"stat": "contract", "at_least": 1}]}, "an earlier contract"),
        ("goals", {"print": {"money": {"5000": 9}}}, "print.money: change could not be given"),
        ("goals", {"board.columns.4": ["match"] * 5}, "column 5 has 5 rows, too few for 6 players"),
        ("goals", {"missions": {"a": [], "b": []}}, "there are 4 cards, too few for 6 players"),
    ],
)
def test_what_a_designer_cannot_have_meant_fails_the_check_but_plays(game, changes, cause):
    assert cause in told(checked(edition_data(game, changes)).problems)[0]
    assert start(game, changes=changes).legal()


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        (
            "burger",
            {"labels": {"bnu": {}}},
            "labels.bnu: nothing in the edition has this id; did you mean “bun”?",
        ),
        ("burger", {"labels": {"bun": {"symbol": "onoin"}}}, "did you mean “onion”?"),
        ("burger", {"labels": {"bun": {"symbol": "cola"}}}, "“cola” has this symbol too"),
        ("burger", {"menu.pizza": {"price": 1, "needs": ["dough"]}}, "menu.pizza: no guest orders it"),
        ("goals", {"board.columns": [["match"] * 2] * 3, **mission()}, "too few for 3 players"),
        ("goals", {"pitch.places": {"a1": [0, 0]}}, "these spots have no place"),
        ("goals", {"pitch.places": {"a1": [0, 0], "b1": [9, 9]}}, "a1 and b1 cover each other"),
    ],
)
def test_what_is_only_doubtful_gets_a_note(game, changes, cause):
    found = checked(edition_data(game, changes))
    assert found.edition and any(cause in note for note in told(found.notes))


def test_a_misspelt_or_missing_table_is_one_problem():
    data = edition_data("goals", {"loans": GONE})
    data["strs"] = data.pop("stars")
    assert told(checked(data).problems) == [
        "loans is missing; add it",
        "unknown key “strs”; did you mean “stars”?",
    ]


def test_a_flood_of_problems_is_cut_short_and_a_long_menu_still_gives_the_right_suggestion():
    menu = {f"dish-{n}": {"price": 1, "needs": ["bun"]} for n in range(300)}
    guests = {f"g{n}": [f"dsh-{n}"] for n in range(300)}
    problems = told(checked(edition_data("burger", {"menu": menu, "guests": guests})).problems)
    assert problems[MOST_FINDINGS - 1 :] == [
        "guests.g199: “dsh-199” is not on the menu; did you mean “dish-199”?",
        "and more",
    ]


def test_a_debt_that_a_steep_instalment_has_run_up_can_still_be_written():
    assert Voice().dollars(10**30 + 1000) == "$1" + ",000" * 8 + ",001,000"
