"""Ratings against fixed anchors, and how a player stands with puzzles."""

from datetime import date, timedelta
from random import Random

import pytest

from tarsas.games import find_game
from tarsas.players.puzzling import Puzzling, of_the_day
from tarsas.players.ratings import NEWCOMER, anchor, rated, rating_of_bot

PUZZLES = list(find_game("burger").puzzles().by_id.values())
MONDAY = date(2027, 1, 4)


def test_one_who_wins_three_games_in_four_settles_200_points_above_the_bot():
    rating, bot, seen = NEWCOMER, rating_of_bot("goals", "medium"), []
    for game in range(400):
        rating = rated([rating, bot], [1, 2] if game % 4 else [2, 1])[0]
        seen.append(rating.points)
    assert sum(seen[-100:]) / 100 == pytest.approx(bot.points + 200, abs=25) and rating.is_settled


def test_a_table_of_several_is_rated_by_places_with_ties():
    first, second, also_second, last = rated([NEWCOMER] * 4, [1, 2, 2, 4])
    assert first.points > second.points == pytest.approx(also_second.points) and second.points > last.points


def test_a_win_against_a_far_weaker_bot_brings_next_to_nothing():
    assert rated([anchor(1500)._replace(doubt=80), anchor(600)], [1, 2])[0].points < 1501


def test_a_streak_counts_days_solved_at_the_first_try_and_ends_with_a_miss_or_a_gap():
    standing = Puzzling()
    for day, is_solved, streak in (
        (0, 1, 1),
        (1, 1, 2),
        (1, 0, 2),
        (0, 1, 2),
        (2, 0, 0),
        (2, 1, 0),
        (3, 1, 1),
        (5, 1, 1),
    ):
        today = MONDAY + timedelta(day)
        standing = standing.after(of_the_day(PUZZLES, today), bool(is_solved), today)
        assert standing.streak_on(today) == streak
    assert (standing.best_streak, standing.streak_on(today + timedelta(2))) == (2, 0)


def test_no_puzzle_has_a_second_day_before_all_have_had_one():
    assert len({of_the_day(PUZZLES, MONDAY + timedelta(it)).id for it in range(len(PUZZLES))}) == len(PUZZLES)


@pytest.mark.parametrize("strength", [700, 1300])
def test_a_run_follows_the_players_level_and_never_ends(strength):
    standing, rng, met = Puzzling(), Random(1), []
    for _ in range(len(PUZZLES) + 2):
        met.append(puzzle := standing.next_of(PUZZLES, rng))
        standing = standing.after(puzzle, puzzle.rating < strength, None)
    assert sum(it.rating for it in met[10:25]) / 15 == pytest.approx(strength, abs=200)
    assert len({it.id for it in met}) == len(PUZZLES) and met[-2:] == met[:2]
