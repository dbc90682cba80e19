"""What may need the others' agreement: taking a move back, ending a game early, and hints and odds."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from tarsas.players.player import Identity
from tarsas.table.changes import advance, changed, notice, without_one_off_orders
from tarsas.table.errors import NotAllowed, TooLate
from tarsas.table.playing import check_playing, seats_in_the_game
from tarsas.table.real_table import carry_on, start_of_deal, withdraw_secret
from tarsas.table.state import Change, Entry, Proposal, Remark, SavedTable
from tarsas.table.table import Table


def still_to_agree(saved: SavedTable, proposal: Proposal) -> list[int]:
    """Every person has a say. One whose seat a bot is playing has it only on hints, which go on."""
    return [
        n
        for n, seat in enumerate(saved.seats)
        if seat.is_person
        and not seat.has_resigned
        and (not seat.bot or proposal.kind == "coaching")
        and n not in proposal.agreed
    ]


def last_decision(table: Table, seats: frozenset[int]) -> int:
    """The place, among the surviving moves, of the latest that a person made for one of these seats."""
    moves = table.history.moves
    for place in reversed(range(len(moves))):
        if moves[place].maker == "person" and moves[place].seat in seats:
            if place < table.history.sealed:
                raise NotAllowed("A secret has been shown since that decision, so it cannot be taken back.")
            return place
    raise NotAllowed("You have made no decision that could be taken back.")


def ask_to_undo(table: Table, who: Identity | None, version: int, gone: Collection[int] = ()) -> Change:
    seats = seats_in_the_game(table, who)
    _check_free_to_propose(table, "undo")
    # A second tap must not take back a second decision. The others' moves, though, make no request stale.
    if table.history.acted_at(seats) > version:
        raise TooLate("The game has moved on since you asked, so nothing was taken back.")
    if withdrawal := withdraw_secret(table, seats):
        return withdrawal
    decision, *since = table.history.moves[last_decision(table, seats) :]
    assert decision.seat is not None
    proposal = Proposal("undo", decision.seat, (decision.seat,), table.saved.sequence)
    if all(entry.maker == "bot" or entry.seat == decision.seat for entry in since):
        return _undo(table, table.saved, decision.seat)
    return _put(table, proposal, gone)


def propose(
    table: Table, who: Identity | None, kind: Literal["end", "coaching"], gone: Collection[int] = ()
) -> Change:
    """The page has asked everyone at its own screen already."""
    seats = seats_in_the_game(table, who)
    _check_free_to_propose(table, kind)
    proposal = Proposal(kind, min(seats), tuple(sorted(seats)), table.saved.sequence)
    return _put(table, proposal, gone)


def vote(table: Table, who: Identity | None, number: str, agrees: bool, gone: Collection[int] = ()) -> Change:
    """A device answers for all its seats. One refusal, even the asker's own, drops the proposal."""
    seats, saved = seats_in_the_game(table, who), table.saved
    proposal = saved.proposal
    if proposal is None or str(proposal.number) != number:
        raise TooLate("That question is settled already.")
    if not agrees:
        seat = min(seats - {proposal.seat}, default=proposal.seat)
        told = "withdrew" if seat == proposal.seat else f"refused-{proposal.kind}"
        return settle(table, replace(saved, proposal=None), notice(told, saved, seat))
    return _put(table, replace(proposal, agreed=tuple(sorted({*proposal.agreed, *seats}))), gone)


def waits_only_for(saved: SavedTable, proposal: Proposal, gone: Collection[int]) -> bool:
    """Whether it can go ahead without those who are gone. Hints hold nobody up, so they wait for all."""
    return proposal.kind != "coaching" and set(still_to_agree(saved, proposal)) <= set(gone)


def _put(table: Table, proposal: Proposal, gone: Collection[int]) -> Change:
    if waits_only_for(table.saved, proposal, gone):
        proposal = replace(proposal, agreed=(*proposal.agreed, *gone))
    return settle(table, replace(table.saved, proposal=proposal))


def _check_free_to_propose(table: Table, kind: str) -> None:
    """A question about hints may wait for ever, so it gives way to any other."""
    check_playing(table)
    if (asked := table.saved.proposal) and (asked.kind != "coaching" or kind == "coaching"):
        raise TooLate("The table has another question to settle first.")


def settle(table: Table, after: SavedTable, remarks: Sequence[Remark] = ()) -> Change:
    """Goes on to `after`, and carries out its proposal if nobody is then left to agree to it."""
    saved, proposal = table.saved, after.proposal
    if proposal is None or still_to_agree(after, proposal):
        return carry_on(table, after, remarks)
    after = replace(after, proposal=None)
    match proposal.kind:
        case "end":
            return changed(saved, replace(after, status="ended"), remarks=remarks)
        case "coaching":
            after = replace(after, settings=replace(after.settings, coaching=True))
            return changed(saved, after, remarks=[*remarks, Remark("coaching-on", "", "")])
        case "undo":
            return _undo(table, after, proposal.seat, remarks)


def _undo(table: Table, after: SavedTable, seat: int, remarks: Sequence[Remark] = ()) -> Change:
    saved = table.saved
    try:
        keeps = last_decision(table, frozenset([seat]))
    except NotAllowed:
        return changed(saved, after, remarks=[*remarks, *notice("undo-too-late", saved, seat)])
    if saved.settings.real_table:
        keeps = start_of_deal(table, keeps)
    # An order given for this one match or auction would make the decision again at once.
    after = after.with_seat(seat, without_one_off_orders(saved.game, after.seats[seat]))
    undo = Entry("person", seat, keeps=keeps)
    return advance(saved, after, table.history.game_after(keeps), table.dice, [undo], remarks)
