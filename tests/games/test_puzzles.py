"""The shipped puzzles are what they claim to be."""

from collections import Counter
from random import Random

import pytest

import tarsas
from tarsas.games import find_game
from training import mine_puzzles
from training.puzzle_seam import lead

GAMES = pytest.mark.parametrize("game_id", ["burger", "goals"])


def at(game_id, puzzle):
    game = tarsas.new_game(game_id, puzzle.names, puzzle.edition, position=puzzle.position)
    for move in puzzle.moves:
        game.play(move)
    return game


@GAMES
def test_there_are_200_of_varied_themes_and_graded_difficulty(game_id):
    offered = find_game(game_id).puzzles()
    puzzles = offered.by_id.values()
    themes, ratings = Counter(it.theme for it in puzzles), [it.rating for it in puzzles]
    assert len(puzzles) >= 200 and themes.keys() == offered.themes.keys()
    assert max(themes.values()) <= len(puzzles) / 4
    assert sum(it < 900 for it in ratings) >= 20 and sum(it > 1050 for it in ratings) >= 20


@GAMES
def test_each_has_one_clearly_best_move_that_is_not_the_obvious_one(game_id):
    for puzzle in find_game(game_id).puzzles().by_id.values():
        legal, (best, ahead) = at(game_id, puzzle).legal(), lead(puzzle.chances)
        assert all(move in legal for move in puzzle.chances) and puzzle.obvious in puzzle.chances
        assert best == puzzle.best != puzzle.obvious and ahead >= mine_puzzles.CLEAR_LEAD - 1e-4


def test_a_match_puzzles_figures_are_the_exact_odds(full):
    offered = find_game("goals").puzzles()
    exact = [it for it in offered.by_id.values() if offered.themes[it.theme].is_exact]
    for puzzle in exact if full else exact[::10]:
        game = at("goals", puzzle)
        assert set(puzzle.chances) == set(game.legal())
        best = max(puzzle.chances.values())
        dark = best if game.view()["match"]["dark"] == game.actor else 1 - best
        assert tarsas.match_odds(game) == pytest.approx(dark, abs=1e-4)


@pytest.mark.full
@GAMES
def test_the_deep_search_gives_the_same_answer_with_other_secrets(game_id):
    offered, seam = find_game(game_id).puzzles(), mine_puzzles.SEAMS[game_id]
    for puzzle in [it for it in offered.by_id.values() if not offered.themes[it.theme].is_exact][:2]:
        game = at(game_id, puzzle)
        assert (
            lead(seam.prove(game.imagine(game.actor, Random(5)), puzzle.chances, Random(5)))[0] == puzzle.best
        )


@pytest.mark.full
def test_the_command_finds_shipped_puzzles_again():
    found = [it for number in range(3) for it in mine_puzzles.mine("goals", ["hold-fire"], 0, number)]
    assert found and all(it.best == find_game("goals").puzzles().by_id[it.id].best for it in found)
