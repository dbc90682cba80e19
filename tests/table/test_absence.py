"""Nobody who stays away can block a table."""

from dataclasses import replace

import pytest

from tarsas.hosting import presence
from tarsas.table import seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.errors import NotAllowed, NotHost
from tarsas.table.state import Seat
from tests.support.seeding import identity, person

ANNA, BELA, CILI = (identity(name) for name in ("anna", "bela", "cili"))
PEOPLE = [person("Anna", "anna"), person("Béla", "bela"), person("Cili", "cili")]
JUST_LEFT = Attendance(here=frozenset({1, 2}))
GONE = Attendance(here=frozenset({1, 2}), gone=frozenset({0}), host_is_gone=True)


@pytest.fixture
def table(table_at):
    return table_at("goals", PEOPLE, {"round": 2}, ["enter"] * 3)


def take(table, change):
    table.absorb(change, watched=False)


def test_any_player_hands_the_hosts_seat_to_a_bot_but_only_after_the_grace(table):
    with pytest.raises(NotHost):
        seating.hand_to_bot(table, CILI, "red", JUST_LEFT)
    with pytest.raises(NotHost):
        seating.hand_to_bot(table, identity("a spectator"), "red", GONE)
    with pytest.raises(NotAllowed, match="connected"):
        seating.hand_to_bot(table, CILI, "blue", GONE)
    assert seating.hand_to_bot(table, CILI, "red", GONE).table.seats[0].bot == "medium"


def test_the_hosts_powers_pass_to_the_first_player_who_is_there(table):
    for device, attendance in ((BELA, JUST_LEFT), (CILI, GONE)):
        with pytest.raises(NotHost):
            seating.succeed_host(table, device, attendance)
    change = seating.succeed_host(table, BELA, GONE)
    assert (change.table.host, change.reseated, change.remarks[0].name) == (BELA.device, True, "Béla")


def test_those_who_are_there_end_the_game_without_one_who_is_gone(table):
    take(table, votes.propose(table, BELA, "end", GONE.gone))
    assert not table.is_over
    take(table, votes.vote(table, CILI, str(table.saved.proposal.number), True, GONE.gone))
    assert table.saved.status == "ended"


def test_a_vote_goes_ahead_once_its_last_voter_is_gone(table):
    take(table, votes.ask_to_undo(table, BELA, table.saved.version))
    number = str(table.saved.proposal.number)
    take(table, votes.vote(table, CILI, number, True))
    assert table.saved.is_held
    take(table, votes.vote(table, BELA, number, True, GONE.gone))
    assert (table.game.moves(), table.saved.is_held) == (["enter"], False)


def test_hints_still_need_everyone(table):
    take(table, votes.propose(table, BELA, "coaching", {0, 2}))
    assert not table.saved.settings.coaching


def test_a_question_about_hints_gives_way_to_ending_the_game(table):
    take(table, votes.propose(table, ANNA, "coaching"))
    take(table, votes.propose(table, BELA, "end", {0, 2}))
    assert table.saved.status == "ended"


def test_a_program_is_never_gone_and_no_vote_stops_it(table, monkeypatch):
    take(table, votes.ask_to_undo(table, BELA, table.saved.version))
    saved = replace(table.saved.with_seat(0, Seat("Program", "red", key=ANNA.device)), host=None)
    monkeypatch.setattr(presence, "GRACE", 0)
    watch = presence.Presence(lambda table_id: None)
    watch.set_here(table.id, [BELA.device])
    watch.end_graces()
    assert (watch.attendance(saved).gone, table.saved.is_held, saved.is_held) == ({2}, True, False)


def test_each_absence_is_timed_from_its_own_beginning(table, monkeypatch):
    clock, told = [0], []
    monkeypatch.setattr(presence.time, "monotonic", lambda: clock[0])
    watch = presence.Presence(told.append)

    def gone_at(seconds, *devices):
        clock[0] = seconds
        watch.end_graces()
        found = watch.attendance(table.saved)
        watch.set_here(table.id, devices)
        return set(found.gone), found.host(table.saved)

    assert gone_at(0, BELA.device, CILI.device) == (set(), ANNA.device)
    assert gone_at(100, BELA.device) == (set(), ANNA.device)
    told.clear()
    assert gone_at(121, BELA.device) == ({0}, BELA.device) and told == [table.id]
    assert gone_at(221, ANNA.device, BELA.device) == ({0, 2}, BELA.device)
    assert gone_at(222) == ({2}, ANNA.device)
    # With nobody left the table is forgotten, and whoever comes next waits afresh.
    assert gone_at(400, CILI.device) == (set(), ANNA.device)
    assert gone_at(500, CILI.device) == (set(), ANNA.device)
