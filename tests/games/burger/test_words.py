"""Why a move is refused, and why a turn has no choice."""

import pytest

from tarsas.core.errors import Refusal
from tarsas.games.burger.rules import refusals
from tests.support.kitchen import SMALL_DINER, kitchen
from tests.support.playing import log_of, play, refusal, start

NO_PATTY = {"bun": 1, "lettuce": 1, "ketchup": 1, "mustard": 1}


def rolled(roll, *players, **scene):
    return lambda: play(kitchen(*players, **scene), f"roll {roll}")


def dealing():
    return play(start("burger"), "deal g07")


def trading():
    return kitchen({"hand": {"bun": 1, "cola": 1}})


def meeting():
    return play(kitchen("C4", {"at": "C5", "hand": {"bun": 1}}), "roll 1", "move C5")


def arrived():
    return play(kitchen({"at": "B2", "hand": {"bun": 2}}), "roll 1", "move START")


def refilling():
    return play(kitchen("C5"), "roll 1", "call 4")


REFUSALS = [
    (dealing, "roll 3", "Not now: the guests are being dealt."),
    (refilling, "roll 3", "Not now: a new guest is being dealt."),
    (trading, "roll 3", "Not now: Anna is deciding whether to trade before rolling."),
    (arrived, "roll 3", "Not now: Anna is deciding whether to trade."),
    (kitchen, "move B2", "Not now: Anna is rolling the die."),
    (rolled(2), "roll 2", "Not now: Anna has rolled, and must move or call a guest."),
    (meeting, "call 4", "Not now: Anna has met a rival, and may steal a card or send them to STOP."),
    (kitchen, "roll 7", "A die shows 1 to 6, not 7."),
    (dealing, "deal g07", "The guest g07 has been dealt already."),
    (dealing, "deal g99", "There is no guest “g99”."),
    (rolled(2), "move F1", "The kitchen has no field “F1”."),
    (rolled(1, "B2"), "move A2", "A2 is part of START, and the move there is written “move START”."),
    (rolled(1, "B9"), "move STOP", "No move ends on STOP: only a rival can send a pawn there."),
    (rolled(1, "B9"), "move B10", "No move ends on STOP: only a rival can send a pawn there."),
    (rolled(2, "C5"), "move C5", "The pawn stands on C5 already, and a move never ends where it began."),
    (rolled(2, "A3"), "move A5", "A move from an ingredient field (A3) cannot end on another (A5)."),
    (rolled(2, "C5"), "move C9", "C9 is 4 steps away, too far for a 2."),
    (
        rolled(2, "C5", "C6"),
        "move C7",
        "Another pawn blocks the way: C7 is 4 steps away round it, too far for a 2.",
    ),
    (rolled(4, "C5"), "move C6", "C6 is 1 step away, so it takes an odd roll, not a 4."),
    (rolled(3, "C5"), "move C7", "C7 is 2 steps away, so it takes an even roll, not a 3."),
    (rolled(2, "B3", "B2"), "move START", "Other pawns block every way to START."),
    (
        rolled(2, {"at": "B4", "hand": {"tea": 1}}, guests={"G5": "v1"}, changes=SMALL_DINER),
        "move C5",
        "Every way to C5 crosses a till, which no move may do.",
    ),
    (rolled(1, "E4"), "move F4", "F4 is a till, and no guest is at its counter: call one first."),
    (
        rolled(1, {"at": "E4", "hand": NO_PATTY}, guests={"G4": "g35"}),
        "move F4",
        "F4 is a till, and the order still needs a patty.",
    ),
    (
        rolled(1, {"at": "E4", "hand": NO_PATTY}, guests={"G4": "g28"}),
        "move F4",
        "F4 is a till, and the order still needs 2 × patty and cheese.",
    ),
    (rolled(2, "A3"), "call 4", "A guest can be called only from a plain field, and A3 is not one."),
    (rolled(2, "C5"), "call 3", "Column 3 has no till."),
    (rolled(2, "C5"), "call 7", "No guest is left at till 7."),
    (rolled(2, "C5"), "skip", "The turn cannot be skipped while a move or a call is possible."),
    (
        rolled(2, "C5"),
        "trade bun bun cola",
        "Trading takes two cards and a pawn on START, before the roll or straight after arriving.",
    ),
    (trading, "trade bun cola pizza", "There is no ingredient “pizza”."),
    (trading, "trade bun bun cola", "Anna does not hold 2 × bun."),
    (meeting, "steal 1 cola", "Béla does not hold a cola."),
    (
        trading,
        "trade cola bun patty",
        "The two cards given are written in alphabetical order: “trade bun cola patty”.",
    ),
    (meeting, "stop 0", "No rival with seat 0 stands on C5."),
]


@pytest.mark.parametrize(("scene", "move", "sentence"), REFUSALS, ids=[row[2] for row in REFUSALS])
def test_a_refused_move_says_why(scene, move, sentence):
    assert str(refusal(scene(), move)) == sentence


def test_every_kind_of_refusal_is_tried():
    kinds = {kind for kind in Refusal.__subclasses__() if kind.__module__ == refusals.__name__}
    assert {type(refusal(scene(), move).reason) for scene, move, _ in REFUSALS} == kinds


@pytest.mark.parametrize(
    ("players", "roll", "sentence"),
    [
        (["START"], 1, "From START, a 1 leads only to B2."),
        (["STOP"], 3, "Anna stays on STOP: it takes a 1 or a 6 to leave, not a 3."),
        (["STOP", "B9"], 6, "Béla stands on B9, so a 6 cannot leave STOP."),
        (["A3", "B3", "A4"], 2, "Béla stands on B3 and Cili stands on A4, so a 2 leads nowhere from A3."),
        (["E2", "D2", "E3", "E1"], 2, "A 2 leads nowhere from E2, so Anna must call."),
    ],
)
def test_a_turn_with_no_choice_says_why(players, roll, sentence):
    assert log_of(kitchen(*players, guests={"K4": "g01"}), f"roll {roll}")[1] == sentence


def test_an_editions_labels_name_its_things():
    labels = {"labels": {"g35": {"name": {"en": "Uncle Ödön"}}, "patty": {"name": {"hu": "Pogácsa"}}}}
    game = rolled(1, {"at": "E4", "hand": NO_PATTY}, guests={"G4": "g35"}, changes=labels)()
    assert str(refusal(game, "move F4")) == "F4 is a till, and the order still needs pogácsa."
    assert "Uncle Ödön loses patience" in log_of(game, "call 4")[0]
