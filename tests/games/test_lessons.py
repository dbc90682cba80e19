"""Every lesson's script, played by the rules alone. `pytest -s -k minutes` prints each tutorial's length."""

import re
from dataclasses import replace

import pytest

from tarsas.games import all_games, find_game, new_game
from tarsas.web.live.scenery import Scenery
from tarsas.web.pages.practice import Practice
from tarsas.words.catalogs import LANGUAGES
from tarsas.words.lessons import LEARNER, RIVAL_NAME
from tarsas.words.voice import Voice

LESSONS = [
    pytest.param(spec, lesson, id=f"{spec.id}-{number}")
    for spec in all_games().values()
    for number, lesson in enumerate(spec.lessons(), 1)
]
# A child of ten and a teenager, reading something new.
WORDS_A_MINUTE = {"burger": 140, "goals": 170}
SECONDS_A_CLICK = 3
LONGEST_TIP = 125


def played(spec, lesson, tips_done=1000):
    return Practice(spec, lesson, Voice(), tips_done)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("spec", "lesson"), LESSONS)
def test_a_script_is_legal_and_leaves_the_learners_moves_to_the_learner(spec, lesson, language):
    name = Voice(language=language).of(spec.package).say(lesson.learner)
    game = new_game(spec.id, [name, RIVAL_NAME], "reference", position=lesson.position)
    for move in lesson.opening:
        game.play(move)
    for tip in lesson.tips:
        if tip.move:
            assert game.actor == LEARNER, tip.text
            game.play(tip.move)
        for move in tip.then:
            assert game.actor != LEARNER, tip.text
            game.play(move)
    assert any(tip.move for tip in lesson.tips)
    assert (lesson.tips[-1].move, lesson.tips[-1].then) == (None, ())


@pytest.mark.parametrize(("spec", "lesson"), LESSONS)
def test_a_tip_is_short(spec, lesson):
    for done in range(len(lesson.tips)):
        words = played(spec, lesson, done).words()
        assert len(words) <= LONGEST_TIP, words


@pytest.mark.parametrize(("spec", "lesson"), LESSONS)
def test_a_score_that_the_coach_quotes_is_the_one_on_the_table(spec, lesson):
    for done in range(len(lesson.tips)):
        practice = played(spec, lesson, done)
        if quoted := re.search(r"(\d+) (?:against|beat) (\d+)", practice.words()):
            duel = practice.table.game.view(None)["match"]["duel"]
            assert quoted.groups() == (str(duel["dark"]["total"]), str(duel["light"]["total"]))


@pytest.mark.parametrize("game", all_games())
def test_the_last_lesson_wins_the_game(game):
    spec = find_game(game)
    assert played(spec, spec.lessons()[-1]).table.game.state.winners == (LEARNER,)


def test_a_lesson_keeps_to_the_reference_edition_whatever_the_default():
    spec = replace(find_game("burger"), default_edition="some-other")
    assert played(spec, spec.lessons()[0]).table.edition.name == "reference"


def test_a_game_need_not_have_lessons(tmp_path, monkeypatch):
    (tmp_path / "untaught" / "words").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    assert replace(find_game("burger"), package="untaught").lessons() == ()


@pytest.mark.parametrize(("game", "minutes"), [("burger", 5), ("goals", 10)])
def test_a_tutorial_takes_about_its_minutes(game, minutes):
    """Reading, clicking, and watching the frames at the normal speed."""
    spec = find_game(game)
    words = clicks = watching = 0
    for lesson in spec.lessons():
        practice = played(spec, lesson, 0)
        scenery = Scenery(practice.table, Voice())
        for tip in lesson.tips:
            words += len(practice.words().split())
            clicks += 1 + len(tip.drafts)
            steps = [] if practice.is_done else practice.advance()
            watching += sum(scenery.frame(step, frozenset([LEARNER]), False).pause for step in steps[:-1])
    estimate = words / WORDS_A_MINUTE[game] + (clicks * SECONDS_A_CLICK + watching / 1000) / 60
    print(f"{game}: {estimate:.1f} minutes ({words} words, {clicks} clicks, {watching // 1000} s watched)")
    assert estimate == pytest.approx(minutes, rel=0.3)
