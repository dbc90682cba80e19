import os
import pickle
import signal
from collections import Counter
from types import SimpleNamespace

import pytest

from tarsas.bots.entrants import level_entrant
from tarsas.games import find_game
from tarsas.lab.lead import Lead
from tarsas.lab.plan import place_of, series_of
from tarsas.lab.playing import play_job
from tarsas.lab.report import LabReport
from tarsas.lab.running import gather
from tarsas.spec.study import Notes
from tarsas.workers.pickling import pickled
from tests.support.lab import plan_of, results_of
from tests.support.strange import STRANGE, strange_edition


def test_the_tables_take_turns_until_each_has_had_its_games():
    places = [place_of(job, [3, 1, 2]) for job in range(6)]
    assert places == [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2)]


def test_a_table_has_its_seed_whatever_else_is_played_and_in_both_editions():
    spec = find_game("burger")
    (alone,) = series_of(plan_of("burger", players=(3,), parts=("balance",)))
    many = series_of(plan_of("burger", spec.edition("reference"), spec.edition("house"), players=(2, 3)))
    seeds = Counter(table.contest.seed for table in many)
    assert seeds[alone.contest.seed] == 2 and set(seeds.values()) == {2}


@pytest.mark.parametrize("game", ["burger", "goals"])
def test_what_is_noted_is_what_is_declared_and_the_order_of_games_does_not_show(game):
    plan = plan_of(game, players=(3,), games=2, bots=(level_entrant("easy"), level_entrant("medium")))
    series = pickle.loads(pickled(series_of(plan)))
    games = [play_job(series, job) for job in range(sum(it.games for it in series))]
    results = results_of(plan, games)
    noted = {key for played in games for key in (*played.notes.sums, *played.notes.values)}
    assert noted == {(figure.measure.id, figure.item) for figure in results.figures()}
    assert {measure for measure, _ in noted} == {
        it.id for topic in results.topics[0].values() for it in topic
    }
    assert LabReport(results_of(plan, games[::-1])).csv() == LabReport(results).csv()


def test_a_game_with_no_study_still_gets_seats_length_lead_and_skill(monkeypatch):
    monkeypatch.setitem(vars(find_game("burger")), "study", lambda: None)
    results = results_of(plan_of("burger", games=2))
    figures = {(it.measure.id, it.item): it.estimate.value for it in results.figures()}
    assert figures["seats", "1"] + figures["seats", "2"] == figures["skill", ""] == 1
    assert figures["moves", ""] > 100 and ("lead-changes", "") in figures
    assert not any("guest" in measure for measure, _ in figures)
    assert figures["mechanisms", "move"] == figures["mechanisms", "call"] == 1
    assert ("mechanisms", "roll") not in figures
    assert 0 < figures["decisions-at-stake", ""] <= figures["decisions", ""] < figures["moves", ""] / 2
    assert "Wins by seat" in LabReport(results).html()


def test_an_unfinished_game_is_reported_and_gives_nobody_a_win():
    results = results_of(plan_of("goals", parts=("balance", "skill"), max_moves=60))
    assert {"seats", "skill", "moves", "star-worth"}.isdisjoint(it.measure.id for it in results.figures())
    assert "left out of all wins: 2 of 2 games" in LabReport(results).html()


def test_games_that_never_end_are_a_fault():
    results = results_of(plan_of("goals", parts=("balance",), games=12, max_moves=60))
    summary = LabReport(results).summary
    assert summary.grade == "Needs work"
    assert summary.points[0].shown[0].text.startswith("100% of the games reach the move limit")


@pytest.mark.full
@pytest.mark.parametrize("name", STRANGE)
def test_any_edition_can_be_studied(name):
    edition = strange_edition(name)
    plan = plan_of(edition.game, edition, bots=(level_entrant("medium"),), max_moves=1500)
    results = results_of(plan)
    assert results.played == results.planned
    page = LabReport(results).html()
    assert "cards-in-use" in page and "<b>&amp;" not in page


@pytest.mark.parametrize(
    ("standings", "winners", "changes", "comeback", "from_last"),
    [
        ("000 100 110 210 310", (0,), 0, 0, 0),
        ("000 100 210 230 234", (2,), 2, 1, 1),
        ("000 100 210 220 230", (1,), 1, 1, 0),
        ("000 000 000 100 110", (0, 1), 0, 0, 0),
        ("000 100 100 100 110", (0, 1), 0, 0.5, 0.5),
    ],
)
def test_lead_changes_and_comebacks(standings, winners, changes, comeback, from_last):
    lead, notes = Lead(), Notes()
    setup = SimpleNamespace(rules=SimpleNamespace(scores=lambda state: [(int(it),) for it in state]))
    for move, state in enumerate(standings.split()):
        lead.look(SimpleNamespace(setup=setup, state=state, move_count=move))
    lead.note(4, winners, notes)
    assert [total for total, _ in notes.sums.values()] == [changes, comeback, from_last]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_never_leaves_a_game_half_counted():
    counted = []

    def add(played):
        signal.raise_signal(signal.SIGINT)
        counted.append(played)

    with pytest.raises(KeyboardInterrupt):
        gather(["first", "second"], SimpleNamespace(add=add))
    assert counted == ["first"]
