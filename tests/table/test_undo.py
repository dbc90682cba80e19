"""Taking a decision back."""

from dataclasses import replace

import pytest

from tarsas.art.palette import COLOURS
from tarsas.core.events import Undone
from tarsas.games import begin
from tarsas.players.player import Identity
from tarsas.table import orders, seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.errors import NotAllowed, Stale, TooLate
from tarsas.table.playing import may_move, persons_move, play
from tarsas.table.state import Proposal
from tests.support.decisions import CLUB, NO_AUCTION, RIVAL, WON
from tests.support.seeding import bot, identity, person

ANNA, BELA, CILI = DEVICES = [identity(name) for name in ("anna", "bela", "cili")]
PEOPLE = [person("Anna", "anna"), person("Béla", "bela"), person("Cili", "cili")]
AGAINST_BOTS = [PEOPLE[0], bot("Robi"), bot("Csipi")]
KITCHEN = {"guests": {"K4": "g35"}, "players": [{"at": "D4"}, {"at": "C8"}, {}]}
ROLLED = ["roll 1", "move D3", "roll 2"]
CLUBS = {"round": 2}
# Anna has won a match, and handing in her cards takes her to the field that shows her mission.
NEAR_THE_MISSION = {"round": 2, "players": [CLUB | {"goal_cards": 4, "victory": 5}, RIVAL, {}]}


def take(table, change):
    table.absorb(change, watched=False)


def move(table, text):
    take(
        table,
        persons_move(table, Identity(table.saved.seats[table.saved.actor].holder), text, table.saved.version),
    )


def undo(table, device=ANNA):
    take(table, votes.ask_to_undo(table, device, table.saved.version))


def answer(table, device, agrees=True):
    take(table, votes.vote(table, device, str(table.saved.proposal and table.saved.proposal.number), agrees))


def test_a_decision_that_nothing_has_followed_is_undone_freely_and_so_is_the_one_before(table_at):
    table = table_at("goals", PEOPLE, CLUBS, NO_AUCTION)
    views = []
    for text in ("go 5", "train speed"):
        views.append(table.game.view(0))
        move(table, text)
    for view in reversed(views):
        undo(table)
        assert table.game.view(0) == view
    assert table.latest == [Undone(0, chance_too=False, reach=3)]
    assert table.game.moves() == NO_AUCTION


def test_an_undo_raises_the_version_so_a_move_chosen_before_it_is_stale(table_at):
    table = table_at("goals", PEOPLE, CLUBS, ["enter"])
    undo(table)
    assert table.saved.version == 2
    for version in (0, 1):
        with pytest.raises(Stale):
            persons_move(table, ANNA, "skip", version)


def test_a_bots_move_does_not_end_the_freedom_to_undo(table_at):
    table = table_at("goals", [PEOPLE[0], bot("Robi"), PEOPLE[1]], CLUBS, ["enter", "enter"])
    undo(table)
    assert table.game.moves() == []


@pytest.mark.parametrize(
    ("game", "position", "moves", "kept"),
    [
        ("burger", KITCHEN, ROLLED, 1),
        ("goals", CLUBS, [*NO_AUCTION, "go 4", "draw"], 4),
        ("goals", CLUBS, ["enter", "enter"], 0),
    ],
    ids=["dice", "a card", "another person's move"],
)
def test_once_something_has_followed_every_other_person_must_agree(table_at, game, position, moves, kept):
    table = table_at(game, PEOPLE, position, moves)
    before = table.game.moves()
    undo(table)
    for device in (ANNA, BELA, BELA):
        answer(table, device)
        assert table.game.moves() == before
    answer(table, CILI)
    assert table.game.moves() == moves[:kept]
    assert (table.saved.actor, table.saved.proposal) == (0, None)


@pytest.mark.parametrize(("device", "notice"), [(CILI, "refused-undo"), (ANNA, "withdrew")])
def test_one_refusal_drops_the_request(table_at, device, notice):
    table = table_at("burger", PEOPLE, KITCHEN, ROLLED)
    undo(table)
    answer(table, BELA)
    answer(table, device, agrees=False)
    assert (table.game.moves(), table.remarks[-1].kind) == (ROLLED, notice)
    with pytest.raises(TooLate):
        answer(table, CILI)


def test_against_bots_alone_an_undo_is_always_granted_and_the_dice_are_rolled_afresh(table_at):
    table = table_at("burger", AGAINST_BOTS, KITCHEN, ROLLED)
    rolls = set()
    for _ in range(30):
        take(table, play(table, table.game.legal()[0], "bot"))
        undo(table)
        assert table.latest[0].chance_too
        assert table.game.moves() == ["roll 1"]
        move(table, "move D3")
        rolls.add(table.game.moves()[2])
    assert len(rolls) > 1


def test_people_at_one_screen_are_asked_too(table_at):
    table = table_at("burger", [PEOPLE[0], person("Béla", "anna"), bot("Robi")], KITCHEN, ROLLED)
    undo(table)
    assert table.game.moves() == ROLLED
    answer(table, ANNA)
    assert table.game.moves() == ["roll 1"]


def test_a_vote_does_not_wait_for_someone_whose_seat_a_bot_has_taken_over(table_at):
    table = table_at("burger", PEOPLE, KITCHEN, ROLLED)
    undo(table)
    answer(table, BELA)
    take(table, seating.hand_to_bot(table, ANNA, list(COLOURS)[2], Attendance()))
    assert table.game.moves() == ["roll 1"]


def test_nobody_moves_while_an_undo_is_voted_on_and_play_goes_on_after_a_refusal(table_at):
    table = table_at("goals", PEOPLE, CLUBS, ["enter", "enter"])
    undo(table)
    assert not may_move(table, frozenset([2]))
    with pytest.raises(TooLate, match="Play waits"):
        move(table, "enter")
    take(table, orders.give(table, CILI, list(COLOURS)[2], "first_move=0"))
    assert table.game.moves() == ["enter", "enter"]
    answer(table, BELA, agrees=False)
    assert table.game.moves() == ["enter", "enter", "skip"]


def test_a_bot_waits_for_the_vote_too(table_at):
    table = table_at("goals", [*PEOPLE[:2], bot("Robi")], CLUBS, ["enter", "enter"])
    undo(table)
    assert not table.saved.due
    answer(table, BELA, agrees=False)
    assert table.saved.due


@pytest.mark.parametrize("seats", [PEOPLE, AGAINST_BOTS])
def test_a_doubled_request_takes_back_one_decision(table_at, seats):
    table = table_at("goals", seats, CLUBS, [*NO_AUCTION, "go 5", "train speed"])
    version = table.saved.version
    take(table, votes.ask_to_undo(table, ANNA, version))
    with pytest.raises(TooLate):
        votes.ask_to_undo(table, ANNA, version)
    assert table.game.moves()[-1] == "go 5"


def test_a_request_is_not_made_stale_by_the_bots_moving_meanwhile(table_at):
    table = table_at("goals", AGAINST_BOTS, CLUBS, ["enter", "enter"])
    take(table, votes.ask_to_undo(table, ANNA, 1))
    assert table.game.moves() == []


def test_one_request_is_settled_before_the_next(table_at):
    table = table_at("goals", PEOPLE, CLUBS, ["enter", "enter"])
    undo(table)
    for device in (ANNA, BELA):
        with pytest.raises(TooLate):
            undo(table, device)


@pytest.mark.parametrize("seats", [PEOPLE, AGAINST_BOTS])
def test_nothing_undoes_the_showing_of_a_mission(table_at, seats):
    table = table_at("goals", seats, NEAR_THE_MISSION, WON)
    assert table.game.view(None)["players"][0]["mission"] is None
    move(table, "redeem 5")
    assert table.game.view(None)["players"][0]["mission"] == "arena"
    for seat in seats:
        if seat.is_person:
            with pytest.raises(NotAllowed, match="secret"):
                undo(table, Identity(seat.holder))


def test_a_stored_request_from_before_a_mission_was_shown_undoes_nothing(table_at):
    table = table_at("goals", PEOPLE, NEAR_THE_MISSION, [*WON, "redeem 5"])
    table.saved = replace(table.saved, proposal=Proposal("undo", 2, (1, 2), 1))
    before = table.game.moves()
    answer(table, ANNA)
    assert (table.game.moves(), table.remarks[-1].kind) == (before, "undo-too-late")


def test_a_decision_after_the_showing_can_be_undone(table_at):
    table = table_at("goals", PEOPLE, NEAR_THE_MISSION, [*WON, "redeem 5"])
    seat, before = table.saved.actor, table.game.moves()
    move(table, table.game.legal()[0])
    undo(table, DEVICES[seat])
    assert table.game.moves() == before


def test_there_is_no_undo_for_a_spectator_before_a_decision_or_after_the_end(table_at):
    table = table_at("goals", AGAINST_BOTS, CLUBS)
    with pytest.raises(NotAllowed, match="no decision"):
        undo(table)
    move(table, "enter")
    with pytest.raises(NotAllowed, match="no seat"):
        undo(table, BELA)
    take(table, votes.propose(table, ANNA, "end"))
    with pytest.raises(TooLate, match="over"):
        undo(table)


def test_a_late_answer_does_not_count_for_a_later_question(table_at):
    table = table_at("burger", PEOPLE, KITCHEN, ROLLED)
    undo(table)
    first = str(table.saved.proposal.number)
    answer(table, ANNA, agrees=False)
    undo(table)
    with pytest.raises(TooLate, match="settled already"):
        votes.vote(table, BELA, first, agrees=True)


def test_undos_deep_in_a_long_game_lead_to_the_same_position_as_its_record(table_at):
    pacing = [*["roll 1", "move D3", "roll 1", "move C7"], *["roll 1", "move D4", "roll 1", "move C8"]] * 26
    table = table_at("burger", AGAINST_BOTS[:2], KITCHEN | {"players": KITCHEN["players"][:2]}, pacing)
    for _ in range(30):
        undo(table)
        replayed = begin(table.game.setup)
        for text in pacing[: table.game.move_count]:
            replayed.play(text)
        assert (table.game.view(0), table.game.moves()) == (replayed.view(0), replayed.moves())
    assert table.game.move_count == len(pacing) - 30 * 4 + 1
