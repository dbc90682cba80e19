"""The coach of Goals'n'money: its chances, its verdicts, and the truth of its reasons."""

import re
from random import Random

import pytest

import tarsas
from tarsas.games import find_game
from tarsas.games.goals.bots import expert
from tarsas.words.voice import Voice
from tests.support.football import annas_turn, at_kickoff, at_lineup, new_round, on_field, skip_all, win
from tests.support.playing import play

SPEC = find_game("goals")
COACH = SPEC.coach()
STRONG = {"attack": 6, "defence": 6}
WEAK = {"attack": 0, "defence": 0}


def reason(game, move, language="en"):
    return COACH.reason(game, move, Voice(game.setup.names, language, SPEC.package))


def test_it_has_a_word_on_any_move_of_a_game_and_changes_nothing(full):
    game, rng, bot = (
        tarsas.new_game("goals", ["Anna", "Béla", "Cili"]),
        Random(2),
        tarsas.new_bot("medium", 2),
    )
    while game.actor is not None and (full or game.move_count < 70):
        before = game.view_for((0, 1, 2))
        assert sum(COACH.chances(game)) == pytest.approx(1)
        move = rng.choice(game.legal()) if game.actor == "chance" or rng.random() < 0.3 else bot.choose(game)
        if game.actor != "chance":
            chances = COACH.weigh(game, move, rng)
            assert move in chances
            assert all(tried in game.legal() and 0 <= chance <= 1 for tried, chance in chances.items())
            english, hungarian = reason(game, move), reason(game, move, "hu")
            assert english != hungarian
            assert re.fullmatch(r"[^.{}]+\.", english)
        assert game.view_for((0, 1, 2)) == before
        game.play(move)


def test_once_the_cup_is_won_the_winner_has_every_chance():
    game = win(at_kickoff({"victory": 10}, {"victory": 10}))
    assert game.actor is None
    assert list(COACH.chances(game)) == [1, 0]


def test_the_club_that_is_ahead_has_the_better_chance():
    level, ahead = (COACH.chances(new_round({"victory": victory}, {}))[0] for victory in (0, 9))
    assert level == pytest.approx(0.5)
    assert ahead > 0.8


def test_a_match_for_the_cup_is_worth_at_least_its_odds():
    game = at_kickoff({"victory": 10, "attack": 3}, {"victory": 10})
    assert COACH.chances(game)[0] == pytest.approx(tarsas.match_odds(game))
    assert max(COACH.weigh(game, game.legal()[0], Random(1)).values()) == pytest.approx(
        tarsas.match_odds(game), abs=1e-3
    )


def test_letting_the_leader_have_the_match_field_is_a_costly_decision():
    chances = COACH.weigh(annas_turn({"victory": 9}, STRONG | {"victory": 10}), "go 1", Random(1))
    assert chances["go 3"] > 5 * chances["go 1"]


def test_a_review_finds_no_fault_with_the_experts_move_at_an_ordinary_players_chances():
    game = annas_turn({}, {}, {})
    reviewed, experts = COACH.weigh(game, "go 1", Random(1)), expert.weigh(game, Random(1), ["go 1"])
    assert sorted(reviewed, key=reviewed.get) == sorted(experts, key=experts.get)
    assert max(reviewed.values()) == pytest.approx(COACH.chances(game)[0], abs=0.06)
    assert max(experts.values()) > COACH.chances(game)[0] + 0.1


def test_the_odds_in_a_reason_are_the_exact_ones():
    game = play(at_kickoff({"speed": 1}), "kickoff c1")
    odds = round(100 * tarsas.match_odds(play(game.copy(), "pass d1")))
    assert f"{odds}%" in reason(game, "pass d1")
    betting = skip_all(at_lineup(STRONG, {"attack": 5, "defence": 5}), "lineup")
    odds = tarsas.match_odds(betting)
    gain = round(odds * 3000 - (1 - odds) * 5000, -2)
    assert reason(betting, "bet dark 10000") == (
        f"The bet wins {odds:.0%} of the time, which makes +${gain:,.0f} on average."
    )


def test_a_field_is_explained_by_what_it_is_taken_for():
    odds = tarsas.match_odds(at_kickoff({"attack": 4}, {}))
    assert reason(annas_turn({"attack": 4}, {}), "go 3").endswith(f" {odds:.0%} of the time: Béla.")
    assert "no rival can use the field" in reason(annas_turn(WEAK, STRONG), "go 3")


def test_a_reason_names_the_mission_only_when_the_move_serves_it():
    def building(mission):
        return reason(on_field("stadium", {"mission": mission}), "build")

    assert "mission" in building("arena")
    assert "mission" not in building("academy")


def test_the_sums_and_fields_in_a_reason_are_those_that_follow():
    game = on_field("tv", {"stars": ["fw1", "fw2"]})
    gained = play(game.copy(), "collect").view(0)["players"][0]["cash"] - 25_000
    assert reason(game, "collect") == f"This lets you collect ${gained:,}."
    won = win(at_kickoff({"victory": 5, "goal_cards": 3, "stadium": 2, "mission": "arena"}))
    assert reason(won, "redeem 3") == "You go to field 10, with 1 goal card left."
