"""The report's words, charts and rows, for games whose outcomes the tests lay down."""

import csv
import io
import re

import pytest

from tarsas.games import find_game
from tarsas.lab.playing import Played
from tarsas.lab.report import LabReport
from tarsas.lab.scales import Scale
from tarsas.spec.study import Notes
from tests.support.lab import plan_of, results_of
from tests.support.playing import edition_data

GOALS = find_game("goals")


def games(table, measure, item="", **counts):
    """`yes` games in which it happened, and `no` in which it did not."""
    for happened in [True] * counts.get("yes", 0) + [False] * counts.get("no", 0):
        notes = Notes()
        notes.add(measure, happened, item)
        yield Played(table, True, notes)


def report(played, *editions, players=(2,)):
    return LabReport(results_of(plan_of("goals", *editions, players=players, parts=("balance",)), played))


def said(made, edition=0):
    return {heading: [it.text for it in found] for heading, found in made.findings(edition).items()}


def rows(made):
    return list(csv.DictReader(io.StringIO(made.csv().removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("yes", "no", "heading", "verdict"),
    [
        (30, 70, "Off the aim", "missed"),
        (12, 88, "In doubt", "doubtful"),
        (8, 92, "Likely fine", "likely"),
        (2, 98, "On the aim", "met"),
    ],
)
def test_only_a_whole_interval_settles_an_aim(yes, no, heading, verdict):
    made = report(games(0, "penalties", yes=yes, no=no))
    assert said(made) == {heading: [f"Penalties decide {yes}% of the matches. The aim is under 10%."]}
    assert {row["verdict"] for row in rows(made)} == {verdict}


def test_a_handful_of_games_settles_nothing():
    made = report([*games(0, "penalties", yes=3), *games(0, "field-worth", "sale", yes=5)])
    assert list(said(made)) == ["In doubt", "Also seen"]
    assert "Sale" not in said(made)["Also seen"][0]


def test_a_miss_at_one_player_count_is_not_lost_among_the_others():
    played = [*games(0, "two-matches", yes=500), *games(1, "two-matches", yes=20, no=20)]
    (text,) = said(report(played, players=(2, 6)))["Off the aim"]
    assert "in 96% of the games" in text and text.endswith("Clearly off: 50% (6 players).")


def test_a_seat_is_judged_against_its_tables_fair_share():
    played = [*games(0, "seats", "1", yes=50, no=50), *games(1, "seats", "1", yes=50, no=50)]
    made = report(played, players=(2, 4))
    assert [(row["players"], row["fair"], row["aim_high"], row["verdict"]) for row in rows(made)] == [
        ("2", "0.5", "0.54", "likely"),
        ("4", "0.25", "0.29", "missed"),
    ]
    assert "50% (Seat 1, 4 players), where 25% would be fair" in said(made)["Off the aim"][0]


def test_worth_is_counted_from_the_fair_share_of_the_tables_where_it_came_up():
    played = [*games(0, "field-worth", "tv", yes=5, no=5), *games(1, "field-worth", "tv", yes=15, no=15)]
    values = [(row["players"], row["value"]) for row in rows(report(played, players=(2, 4)))]
    assert values == [("2", "0"), ("4", "0.25"), ("all", "0.1875")]


def test_a_comparison_names_only_clear_differences():
    played = [*games(0, "penalties", yes=30, no=70), *games(1, "penalties", yes=5, no=95)]
    played += [*games(0, "challenger", yes=50, no=50), *games(1, "challenger", yes=58, no=42)]
    made = report(played, GOALS.edition("reference"), GOALS.edition("reference"))
    assert [it.text for it in made.differences()] == [
        "Matches that go to penalties, reference A against reference B: 30% against 5%."
    ]
    assert [list(said(made, edition)) for edition in (0, 1)] == [
        ["Off the aim", "Also seen"],
        ["Likely fine", "Also seen"],
    ]


def test_a_chart_draws_the_figure_its_interval_and_the_aim_to_scale():
    page = report(games(0, "two-matches", yes=90, no=10)).html()
    assert '<line class="reach" x1="82.6%" x2="94.5%"' in page
    assert '<svg x="90.0%"' in page and '<rect class="aim" x="90.0%" width="10.0%"' in page
    assert not re.search(r"<script|<link|src=|url\(|https?:|href=\"[^#]", page)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '"=1', "a;=1+1", "<script>{0}</script>"])
def test_an_editions_words_stay_text(name):
    changes = {"name": name, "labels": {"tycoon": {"name": {"en": name}}}}
    made = report(
        games(0, "mission-met", "tycoon", yes=19), GOALS.edition_from_data(edition_data("goals", changes))
    )
    row = rows(made)[0]
    assert row["edition"].replace("'", "") == row["name"].replace("'", "") == name
    assert not re.search(r'(^|[,;])"*[=+@-]', made.csv(), re.MULTILINE)
    assert "<script>" not in made.html()
    assert name in said(made)["Off the aim"][0]


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([0], [0, 0.2, 0.4, 0.6, 0.8, 1]),
        ([-0.17, 0.3], [-0.2, -0.1, 0, 0.1, 0.2, 0.3]),
        ([2040, float("inf")], [0, 500, 1000, 1500, 2000, 2500]),
    ],
)
def test_an_axis_has_round_ends_that_take_in_zero(values, ticks):
    assert Scale(values).ticks == pytest.approx(ticks)
