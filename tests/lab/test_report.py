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


def changed(changes):
    return GOALS.edition_from_data(edition_data("goals", changes))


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
    played = [*games(0, "card-spent", yes=500), *games(1, "card-spent", yes=10, no=30)]
    (text,) = said(report(played, players=(2, 6)))["Off the aim"]
    assert "in 94% of the matches" in text and text.endswith("Clearly off: 25% (6 players).")


def test_a_seat_is_judged_against_its_tables_fair_share():
    played = [*games(0, "seats", "1", yes=50, no=50), *games(1, "seats", "1", yes=50, no=50)]
    made = report(played, players=(2, 4))
    assert [(row["players"], row["fair"], row["aim_high"], row["verdict"]) for row in rows(made)] == [
        ("2", "0.5", "0.56", "likely"),
        ("4", "0.25", "0.31", "missed"),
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
    assert [it.text for it in made.comparison.differences] == ["Matches that go to penalties: 30% → 5%."]
    assert made.title == "Goals'n'money: reference A → reference B"
    assert [list(said(made, edition)) for edition in (0, 1)] == [
        ["Off the aim", "Also seen"],
        ["Likely fine", "Also seen"],
    ]


def verdicts(played, players, measure):
    made = report(played, players=players)
    return {(row["item"], row["players"]): row["verdict"] for row in rows(made) if row["measure"] == measure}


def test_ten_lucky_trials_do_not_brand_a_strategy_but_fifty_do():
    def trials(wins, losses):
        played = [*games(0, "strategies", "borrow-everything", yes=wins, no=losses)]
        for track in ("never-borrow", "bet-everything"):
            played += games(0, "strategies", track, yes=2, no=8)
        return report(played, players=(4,))

    lucky = trials(7, 3)
    # Its own interval lies above the aim.
    assert float(rows(lucky)[0]["low"]) > float(rows(lucky)[0]["aim_high"]) == 0.3
    assert list(said(lucky)) == ["In doubt"] and lucky.summary.grade == "No clear fault"
    assert list(said(trials(20, 30))) == ["In doubt"]
    assert "Clearly off: 70% (Borrow everything" in said(trials(35, 15))["Off the aim"][0]


def test_a_miss_that_is_clear_alone_is_in_doubt_among_many():
    played = [*games(0, "mission-met", "tycoon", yes=42, no=8)]
    assert verdicts(played, (2,), "mission-met")["tycoon", "all"] == "missed"
    for others in (games(0, "mission-met", "arena", yes=5, no=5), games(0, "penalties", no=10)):
        assert verdicts([*played, *others], (2,), "mission-met")["tycoon", "all"] == "doubtful"


@pytest.mark.parametrize(
    ("measure", "item", "happened", "judged"),
    [
        ("contested-auctions", "", "no", "3456"),
        ("left-out", "", "yes", "6"),
    ],
)
def test_an_aim_is_judged_only_at_its_own_player_counts(measure, item, happened, judged):
    played = [it for table in range(5) for it in games(table, measure, item, **{happened: 30})]
    found = verdicts(played, (2, 3, 4, 5, 6), measure)
    assert {players: it for (_, players), it in found.items() if it} == dict.fromkeys(judged, "missed")


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_strategy_that_always_wins_is_a_fault_at_any_table(players):
    summary = report(games(0, "strategies", "bet-everything", yes=200), players=(players,)).summary
    assert summary.grade == "Needs work"
    assert f"wins 100% (Bet everything, {players} players)" in summary.points[0].shown[0].text


def test_a_strategy_that_is_a_little_ahead_at_every_table_is_caught_over_all_of_them():
    wins = enumerate((22, 17, 15, 13, 12))
    played = [it for at, yes in wins for it in games(at, "strategies", "never-borrow", yes=yes, no=30 - yes)]
    assert verdicts(played, (2, 3, 4, 5, 6), "strategies")["never-borrow", "all"] == "missed"


def test_a_tracks_own_limit_holds_at_four_and_a_margin_over_a_fair_share_elsewhere():
    tracks = ("only-steal", "only-cheap-guests")
    played = [it for at in (0, 1) for track in tracks for it in games(at, "strategies", track, no=1)]
    made = LabReport(results_of(plan_of("burger", players=(2, 4), parts=("balance",)), played))
    assert [row["aim_high"] for row in rows(made)] == ["0.55", "0.3", "0.425", "0.55", "0.15", "0.425"]


def test_a_favourite_may_be_stronger_among_five_clubs():
    notes = Notes()
    notes.sample("favourite", 82)
    played = [Played(table, True, notes) for table in (0, 1)] * 20
    assert verdicts(played, (4, 5), "favourite") == {("", "4"): "missed", ("", "5"): "met"}


def test_one_of_many_fields_is_not_singled_out_by_luck():
    played = [*games(0, "field-worth", "tv", yes=62, no=38)]
    assert "more often with TV" in said(report(played))["Also seen"][0]
    played += [it for kind in ("bank", "sale", "camp") for it in games(0, "field-worth", kind, yes=5, no=5)]
    assert "TV" not in said(report(played))["Also seen"][0]


@pytest.mark.parametrize(
    ("penalties", "changes", "grade", "shown"),
    [
        ((30, 5), {}, "Better", ["Matches that go to penalties: 30% → 5%."]),
        ((5, 30), {}, "Worse", ["Matches that go to penalties: 5% → 30%."]),
        ((30, 24), {}, "No better or worse", []),
        ((30, 5), {"team.top_level": 3}, "Mixed", ["Matches that go to", "Levels end at 3"]),
    ],
)
def test_a_comparison_says_whether_the_game_got_better(penalties, changes, grade, shown):
    played = [it for at, yes in enumerate(penalties) for it in games(at, "penalties", yes=yes, no=100 - yes)]
    summary = report(played, changed({}), changed(changes)).summary
    texts = [it.text for points in summary.points for it in points.shown]
    assert summary.grade == grade
    assert all(text.startswith(start) for text, start in zip(texts, shown, strict=True))


def test_a_difference_within_the_aim_is_neither_better_nor_worse():
    played = [*games(0, "card-spent", yes=65, no=35), *games(1, "card-spent", yes=100)]
    summary = report(played, changed({}), changed({})).summary
    assert summary.grade == "No better or worse" and "plays differently" in summary.reason


def test_mending_a_fault_of_the_file_needs_no_games_to_be_better():
    assert list(report([], changed({"loans.credit_limit": 30_000}), changed({})).summary.lines()) == [
        "Better. It is better in 1 way. The verdict “Needs work” becomes “No clear fault”.",
        "",
        "Changed in the files: loans.credit_limit: 30000 → none.",
        "",
        "Better:",
        "- Mended: a low credit limit.",
    ]


def test_a_fault_that_both_editions_have_is_compared_by_its_size():
    narrow, alike = (changed({"board.columns.0": it}) for it in (["camp", "tv"] * 3, ["camp"] * 6))
    for editions, grade, start in [
        ((narrow, alike), "Worse", "Graver: one kind of field fills column 1"),
        ((alike, narrow), "Better", "Milder: there are under 4 kinds"),
    ]:
        summary = report([], *editions).summary
        ((finding,),) = (points.shown for points in summary.points)
        assert summary.grade == grade and finding.text.startswith(start)


def test_each_lost_mechanism_counts_but_not_one_that_slips_over_the_line():
    played = [
        *games(0, "mechanisms", "field:sale", yes=13, no=87),
        *games(1, "mechanisms", "field:sale", yes=7, no=93),
    ]
    for lost in ("loans", "bets", "stars"):
        played += [*games(0, "mechanisms", lost, yes=6), *games(1, "mechanisms", lost, no=6)]
    summary = report(played, changed({"team.top_level": 3}), changed({})).summary
    assert summary.grade == "Mostly worse" and "better in 1 way, and worse in 3 ways" in summary.reason


def test_a_chart_draws_the_figure_its_interval_and_the_aim_to_scale():
    page = report(games(0, "card-spent", yes=90, no=10)).html()
    assert '<line class="reach" x1="82.6%" x2="94.5%"' in page
    assert '<svg x="90.0%"' in page and '<rect class="aim" x="60.0%" width="40.0%"' in page
    assert not re.search(r"<script|<link|src=|url\(|https?:|href=\"[^#]", page)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '"=1', "a;=1+1", "<script>{0}</script>"])
def test_an_editions_words_stay_text(name):
    changes = {"name": name, "labels": {"tycoon": {"name": {"en": name}}}}
    made = report(games(0, "mission-met", "tycoon", yes=19), changed(changes))
    row = rows(made)[0]
    assert row["edition"].replace("'", "") == row["name"].replace("'", "") == name
    assert not re.search(r'(^|[,;])"*[=+@-]', made.csv(), re.MULTILINE)
    assert "<script>" not in made.html()
    assert "<script>" not in report([], changed({}), changed(changes)).html()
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
