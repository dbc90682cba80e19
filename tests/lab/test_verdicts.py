"""What the lab makes of hollow editions and of real ones."""

from random import Random

import pytest

from tarsas import new_game
from tarsas.bots.entrants import level_entrant
from tarsas.games import find_game
from tarsas.lab.decisions import MATTERING, losses
from tarsas.lab.playing import Played
from tarsas.lab.report import LabReport
from tarsas.spec.study import MECHANISMS, Notes
from tests.support.lab import edition_file, plan_of, results_of
from tests.support.playing import edition_data


def summary_of(edition, parts=("balance", "decisions"), players=2):
    plan = plan_of(
        edition.game,
        edition,
        bots=(level_entrant("medium"),),
        players=(players,),
        games=12,
        trials=12,
        parts=parts,
    )
    return LabReport(results_of(plan)).summary


def shown(summary):
    return " ".join(finding.text for finding in summary.points[0].shown)


def all_matches():
    return find_game("goals").edition_from_data(
        edition_data("goals", {"board.columns": [["match"] * 6] * 12})
    )


def test_a_kitchen_where_every_guest_wants_one_coffee_is_trivial():
    summary = summary_of(edition_file("burger", "trivial-burger"), ["balance"])
    assert summary.grade == "Trivial"
    assert shown(summary).startswith("Seldom or never used: Orders of several cards, ")


def test_a_board_where_every_field_is_a_match_is_trivial():
    summary = summary_of(all_matches(), ["balance"])
    assert summary.grade == "Trivial"
    assert shown(summary).startswith("Seldom or never used: Stars on the pitch, Teamwork passes")


@pytest.mark.full
def test_its_decisions_alone_show_a_board_of_matches_to_be_trivial():
    summary = summary_of(all_matches(), ["decisions"])
    assert (summary.grade, summary.reason) == ("Trivial", "Few decisions matter.")


@pytest.mark.full
@pytest.mark.parametrize(("game", "grade"), [("burger", "No clear fault"), ("goals", "Needs work")])
def test_a_real_game_is_not_trivial(game, grade):
    summary = summary_of(edition_file(game, f"{game}-trial"))
    assert summary.grade == grade and int(summary.vitals[0][0]) > 10


@pytest.mark.parametrize(
    ("game", "faults"),
    [
        (
            "burger",
            ["34 of 48 guests want one card", "10 of 48 guests want a burger", "orders hold a burger"],
        ),
        ("goals", ["columns 1, 4 and 6", "$30,000 credit limit", "200% of the price", "card is spent in"]),
    ],
)
def test_the_first_screen_names_what_is_wrong_with_a_house_edition(game, faults):
    summary = summary_of(find_game(game).edition("house"), ["balance"], players=4)
    assert summary.grade == "Needs work"
    assert [fault for fault in faults if fault not in shown(summary)] == []


@pytest.mark.parametrize(
    ("games", "unused", "mattering", "left_out", "grade"),
    [
        (100, 0, 20, None, "Sound"),
        (100, 0, 20, "skill", "No clear fault"),
        (4, 3, 2, None, "No clear fault"),
        (100, 2, 20, None, "Needs work"),
        (100, 3, 20, None, "Trivial"),
        (100, 0, 2, None, "Trivial"),
    ],
)
def test_the_grades(games, unused, mattering, left_out, grade, monkeypatch):
    monkeypatch.setitem(vars(find_game("burger")), "study", lambda: None)
    notes = Notes()
    for number in range(4):
        notes.add(MECHANISMS, number >= unused, f"verb{number}")
    for measure, amount, item in [(MATTERING, mattering, ""), ("seats", 0.5, "1"), ("skill", 1, "")]:
        if measure != left_out:
            notes.add(measure, amount, item)
    summary = LabReport(results_of(plan_of("burger"), [Played(0, True, notes)] * games)).summary
    assert summary.grade == grade and summary.points


@pytest.mark.parametrize("coach", [find_game("burger").coach(), None], ids=["coach", "playouts"])
@pytest.mark.parametrize(("served", "is_at_stake"), [([], True), (["g35"], False)])
def test_an_obvious_move_loses_nothing_and_nothing_is_at_stake_in_a_game_that_is_won(
    coach, served, is_at_stake
):
    """Both hold the last guest's coffee, a step from the till."""
    players = [{"at": "E4", "hand": {"coffee": 1}, "served": served}, {"at": "E5", "hand": {"coffee": 1}}]
    game = new_game(
        "burger",
        ["Anna", "Béla"],
        "reference",
        position={"guests": {"G4": "g01"}, "to_come": 0, "players": players},
    )
    game.play("roll 1")
    obvious, careless = losses(game, coach, Random(1))
    assert obvious == 0 and (careless > 0.1 if is_at_stake else careless == 0)
