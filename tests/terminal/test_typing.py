"""Moves and commands, as people type them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tarsas
from tarsas.games import find_game
from tarsas.reading.records import record_of
from tarsas.words.voice import Voice
from tests.support import football
from tests.support.keyboard import dialogue, position, saved
from tests.support.playing import play, start

STARS = {"stars": ["fw12", "df7"]}


def kitchen(at="C5", roll="roll 2", **anna):
    scene = {"guests": {"K4": "g01"}, "players": [{"at": at, **anna}, {}]}
    return play(start("burger", position=scene), *[roll] * bool(roll))


SCENES = {
    "walk": kitchen,
    "trade": lambda: kitchen("START", None, hand={"bun": 1, "patty": 1}),
    "bid": lambda: play(football.new_round(), "enter", "enter"),
    "field": lambda: football.before_field("bank"),
    "camp": lambda: football.on_field("camp"),
    "rival": lambda: football.on_field("match", {}, {}, {}),
    "lineup": lambda: football.at_lineup(STARS),
    "bet": lambda: football.skip_all(football.at_lineup(STARS), "lineup"),
    "pass": lambda: play(football.at_kickoff({"teamwork": 1}), "kickoff c1"),
}


def typing(folder, scene, lines, *arguments):
    """The first move that these lines made, if any, and the output."""
    record, file = record_of(SCENES[scene]()), folder / "game.json"
    file.unlink(missing_ok=True)
    output = dialogue([record["game"], position(folder, **record), "--save", file, *arguments], lines)
    return next(iter(saved(file)["moves"][len(record["moves"]) :]), None), output


@pytest.mark.parametrize(
    ("scene", "lines", "move"),
    [
        ("walk", ["move C7"], "move C7"),
        ("walk", ["  MOVE   c7 "], "move C7"),
        ("walk", ["c7"], "move C7"),
        ("walk", ["1"], "move A5"),
        ("walk", ["Lettuce"], "move A5"),
        ("walk", ["CALL4"], "call 4"),
        ("trade", ["Trade PATTY bun Cheese"], "trade bun patty cheese"),
        ("trade", ["patty", "bun", "coffee"], "trade bun patty coffee"),
        ("trade", ["patty", "", "1"], "skip"),
        ("bid", ["Bid $7,000"], "bid 7000"),
        ("bid", ["7 000"], "bid 7000"),
        ("bid", ["7K"], "bid 7000"),
        ("bid", ["2."], "bid 2000"),
        ("field", ["2"], "go 2"),
        ("field", ["MATCH"], "go 2"),
        ("camp", ["train SPEED attack"], "train attack speed"),
        ("rival", ["challenge BELA"], "challenge 1"),
        ("rival", ["cili"], "challenge 2"),
        ("lineup", ["PLACE FW12 E1"], "place fw12 e1"),
        ("lineup", ["attacker", "e2"], "place fw12 e2"),
        ("bet", ["9000"], "bet dark 9000"),
        ("pass", ["D1"], "pass d1"),
    ],
)
def test_a_move_by_its_number_its_words_or_its_text_in_any_case(folder, scene, lines, move):
    assert typing(folder, scene, lines)[0] == move


@pytest.mark.parametrize(
    ("scene", "line", "move"), [("walk", "SALATA", "move A5"), ("field", "MÉRKŐZÉS", "go 2")]
)
def test_hungarian_words_with_or_without_accents(folder, scene, line, move):
    assert typing(folder, scene, [line], "--lang", "hu")[0] == move


@pytest.mark.parametrize(
    ("scene", "line", "answer"),
    [
        ("walk", "99", "The list goes from 1 to"),
        ("walk", "0", "The list goes from 1 to"),
        ("walk", "move", "Type a number from the list"),
        ("walk", "e10", "E10"),
        ("bid", "bid 1500", "$1,000"),
        ("bid", "99000", "$24,000"),
        ("pass", "shoot", "A side shoots only from its two front spots."),
        ("pass", "\x1b[2Jhello", "\\x1b[2Jhello"),
    ],
)
def test_what_is_no_legal_move_is_explained_and_plays_nothing(folder, scene, line, answer):
    move, output = typing(folder, scene, [line])
    assert move is None
    assert answer in output.split("\n> ")[1].partition("\n")[2]
    assert "\x1b" not in output


@pytest.mark.full
@pytest.mark.parametrize("scene", ["walk", "bid", "pass"])
def test_no_line_ends_the_game_with_an_error(folder, scene):
    words = [
        "move",
        "bid",
        "pass",
        "place",
        "trade",
        "bet",
        "go",
        "c1",
        "béla",
        "$",
        "k",
        "²",
        "٣",
        "9" * 5000,
    ]
    line = st.lists(st.sampled_from(words) | st.text(max_size=4), max_size=4).map(" ".join)

    @settings(max_examples=12)
    @given(st.lists(line, min_size=15, max_size=15))
    def check(lines):
        assert "The game is saved" in typing(folder, scene, lines)[1]

    check()


@pytest.mark.parametrize(("scene", "language", "word"), [("walk", "en", "HINT"), ("pass", "hu", "tipp")])
def test_a_hint_is_the_experts_move_by_its_number_with_the_coachs_reason(folder, scene, language, word):
    made, output = typing(folder, scene, [word], "--seed", 5, "--lang", language)
    game = SCENES[scene]()
    best, spec = tarsas.new_bot("expert", 5).choose(game), find_game(game.setup.rules.game)
    hint = " ".join(output.split("\n> ")[1].split())
    assert made is None and best in hint
    assert (
        " ".join(spec.coach().reason(game, best, Voice(game.setup.names, language, spec.package)).split())
        in hint
    )
    assert typing(folder, scene, [re.search(r": (\d+)\. ", hint)[1]])[0] == best


def test_odds_are_shown_to_a_lone_person_and_among_people_only_on_request(folder):
    exact = f"Anna {tarsas.match_odds(SCENES['pass']()):.1%}"
    assert exact in typing(folder, "pass", [], "--bots", "easy")[1]
    assert exact.split()[1] not in typing(folder, "pass", [])[1]
    output = typing(folder, "pass", ["odds"])[1]
    assert exact in output
    assert re.findall(r"(?m)^ +([\d.]+%)  \d+\. Pass", output)[0] == exact.split()[1]


def test_a_lone_person_sees_their_own_mission_and_not_the_bots(folder):
    scene = {"round": 2, "players": [{"mission": "tycoon"}, {"mission": "arena"}]}
    output = dialogue(
        ["goals", position(folder, "goals", position=scene), "--bots", "easy"], ["board", "words", "secret"]
    )
    assert "Tycoon" in output and "Arena" not in output


def test_no_mission_is_told_when_people_draw_them_at_one_screen():
    alone, together = (
        dialogue(["goals", "--seed", 1, "--name", "Anna", *more]) for more in ([], ["--name", "Béla"])
    )
    mission = re.search(r"Anna draws a secret mission: (.*)\.", alone)[1]
    assert "Anna draws a secret mission." in together and mission not in together


def test_a_standing_order_decides_from_then_on_and_is_saved(folder):
    move, _ = typing(folder, "bet", ["orders", "4", "2"])
    assert move == "skip"
    assert saved(folder / "game.json")["about"]["terminal"]["seats"][0]["orders"] == {"bets": "skip"}
