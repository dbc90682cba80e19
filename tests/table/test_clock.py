"""Who counts as gone at a timed table, and what its clock and a resignation do to a vote."""

from dataclasses import replace

import pytest

from tarsas.table import seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.clock import clocked
from tarsas.table.errors import NotAllowed
from tarsas.table.playing import persons_move, play_for_the_late
from tests.support.seeding import bot, identity, person

ANNA, BELA = identity("anna"), identity("bela")
PEOPLE = [person("Anna", "anna"), person("Béla", "bela")]


def take(table, change, now=1000):
    table.absorb(clocked(table.saved, change, now), watched=False)


def test_a_late_player_can_be_replaced_only_until_their_next_clock_starts(table_at):
    table = table_at("goals", PEOPLE, {"round": 2}, move_seconds=60)

    def replace_anna():
        attendance = Attendance(frozenset({1}), frozenset({0}), True).at(table.saved)
        return seating.hand_to_bot(table, BELA, "red", attendance)

    take(table, play_for_the_late(table, "skip"))
    assert replace_anna().table.seats[0].bot == "medium"
    take(table, persons_move(table, BELA, "skip", table.saved.version))
    with pytest.raises(NotAllowed, match="Anna still has time"):
        replace_anna()


def test_a_bot_finishes_a_late_players_turn_and_the_next_player_gets_the_whole_time(table_at):
    table = table_at("goals", PEOPLE, {"round": 2}, ["skip", "skip"], move_seconds=60)
    deadline = table.saved.deadline
    take(table, play_for_the_late(table, "borrow 10000"))
    assert (table.saved.actor, table.saved.deadline) == (0, deadline)
    while table.saved.actor == 0:
        take(table, play_for_the_late(table, table.game.legal()[-1]))
    assert table.saved.deadline == 1060


@pytest.mark.parametrize("third", [bot("Robi"), person("Cili", "cili")])
def test_a_vote_that_holds_play_lapses_when_time_is_up(table_at, third):
    table = table_at("goals", [*PEOPLE, third], {"round": 2}, ["skip", "skip"], move_seconds=60)
    take(table, votes.ask_to_undo(table, ANNA, table.saved.version))
    assert table.saved.is_held and table.saved.deadline
    take(table, play_for_the_late(table, "skip"))
    assert (table.saved.proposal, table.saved.seats[2].is_late) == (None, third.is_person)


def test_to_resign_is_no_agreement_to_end_the_game(table_at):
    table = table_at("goals", PEOPLE, {"round": 2})
    take(table, votes.propose(table, ANNA, "end"))
    take(table, seating.resign(table, BELA, "blue"))
    assert (table.saved.status, table.saved.proposal) == ("playing", None)


def test_a_link_that_the_host_reissues_for_a_player_takes_the_rating_away(table_at):
    table = table_at("goals", [PEOPLE[0], replace(PEOPLE[1], player="béla")])
    issued = [
        seating.issue_link(table, who, "blue", "key", Attendance()).table.is_rated for who in (BELA, ANNA)
    ]
    assert issued == [True, False]
