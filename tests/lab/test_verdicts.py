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


def kitchen(**changes):
    return find_game("burger").edition_from_data(find_game("burger").edition("classic").as_data() | changes)


def test_a_kitchen_where_every_guest_wants_one_coffee_is_trivial():
    summary = summary_of(edition_file("burger", "trivial-burger"), ["balance"])
    assert summary.reason == "Its core is missing, and most of the game goes unused."
    assert shown(summary).startswith("Gathering an order of several cards comes into 0% of the games.")


def test_a_kitchen_of_one_card_orders_is_trivial_however_long_its_menu():
    menu, snacks = kitchen().as_data()["menu"], ["coffee", "cola", "fries", "light-cola", "ice-cream"]
    guests = {f"g{number}": [snacks[number % 5]] for number in range(48)}
    long, short = (
        summary_of(kitchen(guests=guests, menu={dish: menu[dish] for dish in dishes}), ["balance"])
        for dishes in (menu, snacks)
    )
    assert long == short and short.grade == "Trivial"


def test_a_long_menu_of_rare_dishes_is_not_trivial():
    menu = {f"d{number}": {"price": 500, "needs": ["bun", "patty"]} for number in range(500)}
    edition = kitchen(menu=menu, guests={f"g{dish}": [dish] for dish in menu})
    summary = summary_of(edition, ["balance"])
    assert summary.grade != "Trivial" and "D1" not in shown(summary)


def test_a_board_where_every_field_is_a_match_is_trivial():
    summary = summary_of(all_matches(), ["balance"])
    assert summary.grade == "Trivial"
    assert shown(summary).startswith("Building a team comes into 0% of the games.")
    assert "Seldom or never used: Stars on the pitch, Teamwork passes" in shown(summary)


@pytest.mark.full
@pytest.mark.parametrize("game", ["burger", "goals"])
@pytest.mark.parametrize("name", ["classic", "house"])
def test_no_shipped_game_is_trivial(game, name):
    assert summary_of(find_game(game).edition(name)).grade != "Trivial"


def test_a_few_games_show_that_coffee_alone_is_worse_than_the_house_edition():
    editions = find_game("burger").edition("house"), edition_file("burger", "trivial-burger")
    plan = plan_of("burger", *editions, bots=(level_entrant("medium"),), games=6, parts=("balance",))
    comparison = LabReport(results_of(plan)).comparison
    assert comparison.grade == "Worse"
    assert {"One-card guests", "Few burgers", "Bun cards"} <= {it.title for it in comparison.worse}


@pytest.mark.full
def test_its_decisions_alone_show_a_board_of_matches_to_be_trivial_for_four():
    """Two clubs play every match, and so have its passes and shots to think about."""
    summary = summary_of(all_matches(), ["decisions"], players=4)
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
    summary = summary_of_notes([sound_game([it >= unused for it in range(4)], mattering, left_out)] * games)
    assert summary.grade == grade and summary.points


def sound_game(used, mattering=20, left_out=None):
    notes = Notes()
    for number, is_used in enumerate(used):
        notes.add(MECHANISMS, is_used, f"verb{number}")
    sums = [(MATTERING, mattering, ""), ("seats", 0.5, "1"), ("skill", 1, ""), ("unfinished", 0, "")]
    for measure, amount, item in sums:
        if measure != left_out:
            notes.add(measure, amount, item)
    return Played(0, True, notes)


def summary_of_notes(games):
    return LabReport(results_of(plan_of("burger"), games)).summary


@pytest.mark.parametrize("rare", [1, 20])
def test_mechanisms_near_the_line_are_in_doubt_on_either_side_of_it(rare, monkeypatch):
    """Of 300 games at a true 12%, 99 runs in 100 use it in 22 to 51."""
    monkeypatch.setitem(vars(find_game("burger")), "study", lambda: None)

    def summary(uses, games=300):
        return summary_of_notes(sound_game([at < uses] * rare + [True] * (28 - rare)) for at in range(games))

    for uses in (22, 29, 30, 36, 51):
        near = summary(uses)
        assert (near.grade, near.points[0].heading) == ("No clear fault", "In doubt")
        assert shown(near).startswith("Perhaps too seldom used: ")
        assert (f"{28 - rare} of 28", "mechanisms in use") in near.vitals
    assert summary(3).grade == ("Needs work" if rare == 1 else "Trivial")
    assert summary(60).grade == summary(150, games=1000).grade == "Sound"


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
