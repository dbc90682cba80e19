"""When a table has hints and odds, and what taking a hint leaves behind."""

import pytest

from tarsas.table import coaching, seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.errors import NotAllowed, Stale
from tarsas.table.events import Hinted
from tarsas.table.playing import persons_move
from tests.support.seeding import bot, identity, person

ANNA, BELA = identity("anna"), identity("bela")
PEOPLE = [person("Anna", "anna"), person("Béla", "bela")]
KITCHEN = {"guests": {"K4": "g35"}, "players": [{"at": "D4"}, {"at": "C8"}]}


def take(table, change):
    table.absorb(change, watched=False)


def hint(table, device=ANNA):
    return coaching.take_hint(table, device, table.saved.version)


def test_a_hint_is_logged_once_for_a_decision_and_is_no_move_of_the_record(table_at):
    table = table_at("burger", [PEOPLE[0], bot("Robi")], KITCHEN, ["roll 1"])
    take(table, hint(table))
    assert (table.latest, hint(table), table.game.moves()) == ([Hinted(0)], None, ["roll 1"])
    with pytest.raises(Stale):
        coaching.take_hint(table, ANNA, table.saved.version - 1)
    take(table, persons_move(table, ANNA, "move D3", table.saved.version))
    take(table, votes.ask_to_undo(table, ANNA, table.saved.version))
    take(table, hint(table))
    assert table.history.hints == {0: 2}


def test_two_people_have_hints_only_while_both_want_them(table_at):
    table = table_at("burger", PEOPLE, KITCHEN, ["roll 1"])
    take(table, votes.propose(table, ANNA, "coaching"))
    with pytest.raises(NotAllowed, match="until everyone agrees"):
        hint(table)
    take(table, votes.vote(table, BELA, str(table.saved.proposal.number), agrees=True))
    assert hint(table).entries
    with pytest.raises(NotAllowed, match="not your move"):
        hint(table, BELA)
    take(table, coaching.switch_off(table, BELA))
    assert not coaching.is_coached(table)


def test_the_host_cannot_get_hints_by_handing_an_absent_players_seat_to_a_bot(table_at):
    table = table_at("burger", PEOPLE, KITCHEN, ["roll 1"])
    take(table, votes.propose(table, ANNA, "coaching"))
    take(table, seating.hand_to_bot(table, ANNA, table.saved.seats[1].colour, Attendance()))
    assert not coaching.is_coached(table)
