"""The calculator's line-ups and odds, against the engine's own."""

from importlib import import_module

import pytest

import tarsas
from tarsas.games import find_game
from tarsas.games.goals.calculator.candidates import GivenTeam, every_lineup
from tarsas.games.goals.calculator.placing import PlacingGame
from tarsas.games.goals.rules.club import Club
from tarsas.words.shares import shares
from tarsas.words.voice import Voice
from tests.support.football import at_lineup, phase
from tests.support.playing import play
from tests.support.strange import STRANGE, strange_edition

forecasts = import_module("tarsas.games.goals.calculator.forecast")
REFERENCE = find_game("goals").shipped_edition("reference")


def team(placed=(), **figures):
    club = Club(2)
    for key, value in figures.items():
        setattr(club, key, tuple(value) if key == "stars" else value)
    return GivenTeam(club, dict(placed))


def played_out(game, order):
    """The engine refuses a placing that is out of turn."""
    for side, spot, star in order:
        assert game.actor == side
        game.play(f"place {star} {spot}")
    assert phase(game) != "lineup"
    return tarsas.match_odds(game)


def minimax(game):
    if phase(game) != "lineup":
        return tarsas.match_odds(game)
    values = [minimax(play(game.copy(), move)) for move in game.legal() if move != "skip"]
    return (max, min)[game.actor](values)


@pytest.mark.parametrize(
    ("dark", "light"),
    [
        ({"stars": ["fw12"]}, {"stars": ["df14"], "speed": 1}),
        pytest.param({"stars": ["fw12", "gk1"], "teamwork": 1}, {"stars": ["df14"]}, marks=pytest.mark.full),
        pytest.param(
            {"stars": ["df7", "fw9"], "attack": 3}, {"stars": ["fw12", "gk2", "gk3"]}, marks=pytest.mark.full
        ),
    ],
)
def test_small_squads_get_the_minimax_of_every_order_that_the_rules_allow(dark, light):
    found = forecasts.forecast(REFERENCE, [team(**dark), team(**light)])
    assert found.is_proven and found.is_exact
    assert found.dark_wins == pytest.approx(minimax(at_lineup(dark, light)), abs=1e-9)
    assert found.dark_wins == pytest.approx(played_out(at_lineup(dark, light), found.order), abs=1e-9)


def test_a_keeper_goes_first_so_that_the_rival_must_show_their_hand():
    """Dark wins if the two take different spots, so whoever chooses last wins."""
    light, odds = [{"e1": "df"}, {"e2": "df"}], [[0, 1], [1, 0]]
    order = PlacingGame([[{"e1": "fw"}, {"e2": "fw"}], light], odds).best_play([{}, {}])
    assert list(order) == [(0, "e1", "fw"), (1, "e1", "df")]
    order = PlacingGame([[{"e1": "fw", "goal": "gk"}, {"e2": "fw", "goal": "gk"}], light], odds).best_play(
        [{}, {}]
    )
    assert list(order) == [(0, "goal", "gk"), (1, "e1", "df"), (0, "e2", "fw")]


def test_a_star_whose_spot_is_given_stays_and_is_answered():
    found = forecasts.forecast(REFERENCE, [team({"d2": "fw16"}, stars=["fw16"]), team(stars=["df16"])])
    game = play(at_lineup({"stars": ["fw16"]}, {"stars": ["df16"]}), "place fw16 d2")
    assert found.lineups[0] == {"d2": "fw16"}
    assert found.dark_wins == pytest.approx(minimax(game), abs=1e-9)


@pytest.mark.full
def test_full_squads_are_searched_within_the_budget_and_their_odds_are_exact(monkeypatch):
    dark = {"stars": ["yo1", "gk5", *(f"fw{n}" for n in range(1, 8)), "df1", "df9"], "teamwork": 3}
    light = {"stars": ["gk2", *(f"df{n}" for n in range(10, 15)), "fw10", "fw11"], "defence": 1, "speed": 2}
    work, solve = [], forecasts.kickoff_odds

    def counted(pitch, fixtures, cards):
        work.append(len(fixtures) * forecasts._cost(REFERENCE, cards))
        return solve(pitch, fixtures, cards)

    monkeypatch.setattr(forecasts, "kickoff_odds", counted)
    found = forecasts.forecast(REFERENCE, [team(**dark), team(**light)])
    assert not found.is_proven and found.is_exact
    assert sum(work[:-1]) <= forecasts.BUDGET and max(work) <= forecasts.BATCH
    assert found.lineups[0]["dark-goal"] == "gk5" and len(found.lineups[0]) == 8
    assert found.dark_wins == pytest.approx(played_out(at_lineup(dark, light), found.order), abs=1e-9)


@pytest.mark.full
@pytest.mark.parametrize(
    ("dark", "light"), [(["fw12", "df7"], ["df14", "fw5"]), (["fw9", "fw15", "gk1"], ["df5", "df12"])]
)
def test_the_search_comes_within_two_points_of_the_proof(monkeypatch, dark, light):
    teams = [team(stars=dark), team(stars=light)]
    proven = forecasts.forecast(REFERENCE, teams)
    monkeypatch.setattr(forecasts, "every_lineup", lambda *_: [{}] * 10**4)
    searched = forecasts.forecast(REFERENCE, teams)
    assert proven.is_proven and not searched.is_proven
    assert searched.dark_wins == pytest.approx(proven.dark_wins, abs=0.02)


def test_a_search_picks_the_better_keeper_and_gives_the_odds_of_what_it_shows(monkeypatch):
    monkeypatch.setattr(forecasts, "BUDGET", 60_000)
    dark, light = {"stars": ["yo1", "gk5", "fw1", "fw9"], "speed": 1}, {"stars": ["df10", "df1", "fw10"]}
    found = forecasts.forecast(REFERENCE, [team(**dark), team(**light)])
    assert not found.is_proven and found.lineups[0]["dark-goal"] == "gk5"
    assert found.dark_wins == pytest.approx(played_out(at_lineup(dark, light), found.order), abs=1e-9)


def test_every_lineup_fields_as_many_as_fit():
    lineups = every_lineup(REFERENCE, 0, team({"e1": "fw1"}, stars=["gk1", "gk2", "fw1", "fw2", "df1"]), 1000)
    assert len({frozenset(it.items()) for it in lineups}) == len(lineups) == 2 * 4 * 5
    assert all(len(it) == 4 and it["e1"] == "fw1" for it in lineups)


@pytest.mark.parametrize("name", [name for name, (data, _) in STRANGE.items() if data["game"] == "goals"])
def test_a_strange_edition_is_drawn_with_its_text_as_text(name):
    edition = strange_edition(name)
    first, second, *_ = edition.stars
    page = find_game("goals").pages()["calculator"]
    sheet = page.draw(
        edition, {"dark-star-1": first, "light-star-1": second}, Voice().of("tarsas.games.goals")
    )
    assert not sheet.is_refused and f'data-star="{second}"' in sheet.answer
    assert "<b>&amp;" not in sheet.answer + sheet.fields


def test_only_what_is_certain_shows_as_a_hundred_percent():
    assert shares(0.99999, Voice()) == ["99.9%", "0.1%"]
    assert shares(0, Voice(language="hu")) == ["0,0%", "100,0%"]
