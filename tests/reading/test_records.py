"""Records: saved, replayed and broken."""

import json
import re
from pathlib import Path

import pytest

from tarsas import IllegalMove
from tarsas.reading.files import parse_json, read_text
from tarsas.reading.records import as_meant, record_of
from tests.support.football import at_kickoff, win
from tests.support.kitchen import kitchen
from tests.support.playing import GONE, play, player, replay

SAMPLES = Path(__file__).parents[1] / "samples"
LEAST = {"game": "burger", "players": ["Anna", "Béla"], "moves": ["deal g07"]}


@pytest.mark.parametrize(
    ("game", "key", "figures", "winners"),
    [("burger", "revenue", [0, 1300, 250], [1]), ("goals", "cash", [9000, 10000, 50000], [2])],
)
def test_a_record_of_format_1_still_replays(game, key, figures, winners):
    path = SAMPLES / f"{game}-record-1.json"
    view = replay(parse_json(read_text(path), path.name)).view(None)
    assert ([entry[key] for entry in view["players"]], view["winners"]) == (figures, winners)


def test_a_record_that_names_no_edition_is_played_with_the_reference():
    assert replay(LEAST).setup.edition.name == "reference"


def test_a_saved_record_carries_its_versions_position_options_and_edition():
    game = win(at_kickoff({"cash": 0}, changes={"board.victory.1": 77_000}, options={"target": 9}))
    record = json.loads(json.dumps(record_of(game)))
    assert (record["format"], record["rules"]) == (1, 1)
    replayed = replay(record)
    assert (player(replayed, 0, "cash"), replayed.view(None)) == (77_000, game.view(None))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": GONE}, "moves is missing"),
        ({"players": GONE}, "players is missing"),
        ({"game": GONE}, "game is missing"),
        ({"game": "chess"}, "There is no game “chess”"),
        ({"moves": "deal g07"}, "moves: must be a list"),
        ({"moves": ["deal g07", 4]}, "moves[1]: must be text"),
        ({"players": ["Anna"]}, "takes 2 to 5 players"),
        ({"option": {}}, "did you mean “options”?"),
        ({"options": {"guests": 1}}, "Bad options"),
        ({"position": {}}, "Bad position"),
        ({"edition": {}}, "Bad edition in the record"),
        ({"edition": str(SAMPLES / "burger-edition-1.toml")}, "There is no edition"),
        ({"format": 2}, "format “2” needs a newer version"),
        ({"rules": 2}, "revision 2 of the rules needs a newer version"),
    ],
)
def test_a_broken_record_is_refused(changes, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        replay({key: value for key, value in (LEAST | changes).items() if value != GONE})


def test_an_illegal_move_of_a_record_is_numbered_from_1():
    with pytest.raises(IllegalMove) as caught:
        replay(LEAST | {"moves": ["deal g07", "deal g07"]})
    assert str(caught.value) == "Move 2 of the record, “deal g07”: The guest g07 has been dealt already."


@pytest.mark.parametrize(
    ("typed", "meant"), [(" Move  c6 ", "move C6"), ("CALL 4", "call 4"), ("Fly", "Fly")]
)
def test_a_typed_move_is_read_as_it_was_meant(typed, meant):
    assert as_meant(typed, play(kitchen("C5"), "roll 1")) == meant
