"""In the classic edition, all that the rulebook tells of can happen. Its balance is the lab's to measure."""

import pytest

import tarsas
from tarsas.games.goals import SPEC
from tarsas.games.goals.lab.faults import faults
from tarsas.games.goals.rules.club import Club
from tarsas.games.goals.rules.pitch import GOALS
from tarsas.games.goals.words.guide import offer
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.games.goals.words.names import ANY_STORY
from tarsas.words.voice import Voice

CLASSIC = SPEC.shipped_edition("classic")
OURS = pytest.mark.parametrize("name", ["classic", "house"])


def test_it_is_the_default():
    assert tarsas.new_game("goals", ["Anna", "Béla"]).setup.edition == CLASSIC


def test_the_lab_finds_no_fault_in_its_components():
    assert faults(CLASSIC) == []


@pytest.mark.parametrize("name", ["house", "reference"])
def test_it_keeps_the_ids_of_a_released_edition(name):
    released = SPEC.shipped_edition(name)
    for deck in ("stars", "youths", "missions", "chance"):
        assert list(getattr(CLASSIC, deck)) == list(getattr(released, deck))
    assert CLASSIC.pitch.spots == released.pitch.spots


def test_the_rulebooks_largest_loans_can_follow_one_another():
    game = tarsas.new_game(
        "goals", ["Anna", "Béla"], position={"round": 3, "players": [{"notes": 20000}, {}]}
    )
    while game.state.phase != "borrow-or-go":
        game.play(game.legal()[-1])
    for move in ("borrow 20000", "go 1", "borrow 40000"):
        game.play(move)
    assert game.state.clubs[0].notes == 100000


def test_stars_have_every_stamina_and_values_that_a_die_shows():
    assert {star.stamina for star in CLASSIC.stars.values()} == {0, 1, 2, 3}
    assert {star.value for star in CLASSIC.footballers.values()} <= set(range(1, 7))


def test_a_chance_card_can_take_notes_back_and_each_has_a_story_of_its_own():
    assert any(card.notes < 0 for card in CLASSIC.chance.values())
    stories = {Lexicon(CLASSIC, Voice()).story(card) for card in CLASSIC.chance}
    assert len(stories) == len(CLASSIC.chance) and ANY_STORY not in stories


def test_every_card_spent_skips_a_rank_and_no_free_pass_does():
    ranks = {spot: "abcde".index(spot[0]) for spot in CLASSIC.pitch.spots} | {GOALS[0]: -1, GOALS[1]: 5}
    for a, b, kind in CLASSIC.pitch.lines:
        assert (abs(ranks[a] - ranks[b]) == 1) == (kind == "solid"), (a, b)


@OURS
def test_each_keeper_has_one_dotted_line(name):
    pitch = SPEC.shipped_edition(name).pitch
    assert [[*pitch.passes[goal].values()].count("dotted") for goal in GOALS] == [1, 1]


@OURS
def test_the_pitch_is_the_same_from_either_end(name):
    pitch = SPEC.shipped_edition(name).pitch
    opposite = dict(
        zip((GOALS[0], *pitch.spots, GOALS[1]), (GOALS[1], *pitch.spots[::-1], GOALS[0]), strict=True)
    )
    for spot, lines in pitch.passes.items():
        assert {opposite[target]: kind for target, kind in lines.items()} == pitch.passes[opposite[spot]]
    assert {opposite[spot] for spot in pitch.dark.attacks} == set(pitch.light.attacks)


@pytest.mark.parametrize(
    ("level", "words"), [(2, "One or two levels"), (3, "One level"), (4, "Nothing to gain")]
)
def test_a_training_field_offers_only_what_the_club_can_still_gain(level, words):
    club = Club(0)
    club.defence = level
    assert offer("defence", Lexicon(CLASSIC, Voice()), club).startswith(words)


def test_a_mission_names_a_sponsor_and_no_figure_twice():
    words = Lexicon(CLASSIC, Voice())
    assert [words.condition(it) for name in ("sponsor", "arena") for it in CLASSIC.missions[name]] == [
        "Contract: Main sponsor",
        "Stadium level: at least 3 and more than every rival",
        "Contract: any sponsor",
    ]
    assert all(len({it.stat for it in mission}) == len(mission) for mission in CLASSIC.missions.values())


def test_an_overdue_expert_bids_without_reading_every_sum():
    rich = {"cash": 10**14}
    game = tarsas.new_game("goals", ["Anna", "Béla"], position={"round": 26, "players": [rich, rich]})
    game.play("enter")
    game.play("enter")
    assert tarsas.new_bot("expert", 1).choose(game) == "bid 1000"
