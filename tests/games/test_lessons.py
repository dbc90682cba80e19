"""Every lesson's script, played by the rules alone. `pytest -s -k minutes` prints each tutorial's length."""

import re
from dataclasses import replace

import pytest

from tarsas.games import all_games, find_game, new_game
from tarsas.web.lessons.practice import Practice
from tarsas.web.live.table_view import TableView
from tarsas.words.catalogs import LANGUAGES
from tarsas.words.lessons import LEARNER, RIVAL_NAME, Tip
from tarsas.words.voice import Voice

SPECS = list(all_games().values())
each_spec = pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
LESSONS = [
    pytest.param(spec, lesson, id=f"{spec.id}-{number}")
    for spec in SPECS
    for number, lesson in enumerate(spec.lessons(), 1)
]
# A child of ten and a teenager, reading something new.
WORDS_A_MINUTE = {"burger": 140, "goals": 170}
MINUTES = {"burger": 5, "goals": 10}
SECONDS_A_CLICK = 3
LONGEST_TIP = 125


def played(spec, lesson, tips_done=1000):
    return Practice(spec, lesson, Voice(), tips_done)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("spec", "lesson"), LESSONS)
def test_a_script_is_legal_and_leaves_the_learners_moves_to_the_learner(spec, lesson, language):
    name = Voice(language=language).of(spec.package).say(lesson.learner)
    game = new_game(spec.id, [name, RIVAL_NAME], spec.default_edition, position=lesson.position)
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


@pytest.mark.parametrize(("spec", "lesson"), [case for case in LESSONS if case.id.startswith("goals")])
def test_a_tip_names_the_field_that_its_move_goes_to(spec, lesson):
    practice = played(spec, lesson, 0)
    while not practice.is_done:
        state, move = practice.table.game.state, practice.tip.move or ""
        if move.startswith("go "):
            assert state.edition.column(state.round)[int(move[3:]) - 1].title() in practice.words()
        practice.advance(watched=False)


def test_the_cards_are_what_the_coach_says_they_are():
    goals = find_game("goals").shipped_edition()
    assert (goals.stars["fw7"].value, goals.team.start_level, goals.team.top_level) == (3, 3, 4)
    assert (goals.stars["fw11"].price, goals.contracts[0].bonus) == (20000, 5000)
    assert {condition.stat for condition in goals.missions["arena"]} == {"stadium", "contract"}


def test_the_football_lessons_end_as_the_coach_says():
    spec = find_game("goals")
    _, _, team, goal, save, counter, sponsor, mission, _ = (
        played(spec, lesson).table.game.state for lesson in spec.lessons()
    )
    assert (team.clubs[0].stars, team.clubs[0].attack, team.clubs[0].defence) == (("fw7", "fw11"), 4, 4)
    assert goal.match.score == counter.match.score == [1, 0]
    assert (save.match.score, save.match.ball) == ([0, 0], "light-goal")
    assert (sponsor.clubs[0].contract, mission.clubs[0].victory) == (1, 9)


def test_the_diners_lessons_gather_and_serve_burgers():
    spec = find_game("burger")
    first, second, *_, last = (played(spec, lesson).table.game.view(None) for lesson in spec.lessons())
    edition = spec.shipped_edition()
    served = [edition.guests[guest] for view in (first, second) for guest in view["players"][0]["served"]]
    assert served == [("cheeseburger",), ("hamburger",)]
    (lost,), (mine, rivals) = last["left"], (player["revenue"] for player in last["players"])
    assert (edition.guests[lost], edition.diner.prices[lost]) == (("hamburger",), 1300)
    assert rivals < mine < rivals + 1300


@each_spec
def test_the_last_lesson_wins_the_game(spec):
    assert played(spec, spec.lessons()[-1]).table.game.state.winners == (LEARNER,)


@each_spec
def test_every_lesson_is_played_on_the_default_edition(spec):
    assert {played(spec, lesson, 0).table.edition.name for lesson in spec.lessons()} == {spec.default_edition}


def test_a_lesson_keeps_to_its_own_edition_if_it_does_not_know_the_default():
    spec = replace(find_game("goals"), default_edition="some-other")
    assert played(spec, spec.lessons()[0]).table.edition.name == "classic"


def test_a_lesson_is_retold_on_a_default_that_it_holds_on():
    spec = replace(find_game("goals"), default_edition="reference")
    welcome = Tip("Welcome to another board!")
    lesson = replace(spec.lessons()[0], opening=()).also_on("reference", {0: (welcome, welcome)})
    practice = played(spec, lesson, 0)
    assert practice.table.edition.name == "reference"
    assert practice.lesson.tips == (welcome, welcome, *lesson.tips[1:])


@each_spec
def test_a_tutorial_takes_about_its_minutes(spec):
    """Reading, clicking, and watching the frames at the normal speed."""
    game = spec.id
    words = clicks = watching = 0
    for lesson in spec.lessons():
        practice = played(spec, lesson, 0)
        table_view = TableView(practice.table, Voice())
        for tip in practice.lesson.tips:
            words += len(practice.words().split())
            clicks += 1 + len(tip.drafts)
            steps = [] if practice.is_done else practice.advance()
            watching += sum(table_view.frame(step, frozenset([LEARNER]), False).pause for step in steps[:-1])
    estimate = words / WORDS_A_MINUTE[game] + (clicks * SECONDS_A_CLICK + watching / 1000) / 60
    print(f"{game}: {estimate:.1f} minutes ({words} words, {clicks} clicks, {watching // 1000} s watched)")
    assert estimate == pytest.approx(MINUTES[game], rel=0.3)
