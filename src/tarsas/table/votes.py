"""What may need the others' agreement: taking a move back, ending a game early, and hints and odds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from tarsas.table.changes import advance, changed, notice, without_one_off_orders
from tarsas.table.errors import NotAllowed, TooLate
from tarsas.table.playing import check_playing, seats_held
from tarsas.table.real_table import awaited, carry_on, start_of_deal, withdraw_secret
from tarsas.table.state import Change, Entry, Proposal, Remark, SavedTable
from tarsas.table.table import Table


def still_to_agree(saved: SavedTable, proposal: Proposal) -> list[int]:
    """Every person has a say. One whose seat a bot is playing has it only on hints, which go on."""
    return [
        n
        for n, seat in enumerate(saved.seats)
        if seat.is_person and (not seat.bot or proposal.kind == "coaching") and n not in proposal.agreed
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


def ask_to_undo(table: Table, visitor: str | None, version: int) -> Change:
    seats = seats_held(table, visitor)
    _check_free_to_propose(table)
    # A second tap must not take back a second decision. The others' moves, though, make no request stale.
    if table.history.acted_at(seats) > version:
        raise TooLate("The game has moved on since you asked, so nothing was taken back.")
    if withdrawal := withdraw_secret(table, seats):
        return withdrawal
    decision, *since = table.history.moves[last_decision(table, seats) :]
    assert decision.seat is not None
    proposal = Proposal("undo", decision.seat, (decision.seat,), table.saved.sequence)
    if all(entry.maker == "bot" or entry.seat == decision.seat for entry in since):
        return _undo(table, decision.seat)
    return settle(table, proposal=proposal)


def propose(table: Table, visitor: str | None, kind: Literal["end", "coaching"]) -> Change:
    """The page has asked everyone at its own screen already."""
    seats = seats_held(table, visitor)
    _check_free_to_propose(table)
    return settle(table, proposal=Proposal(kind, min(seats), tuple(sorted(seats)), table.saved.sequence))


def vote(table: Table, visitor: str | None, number: str, agrees: bool) -> Change:
    """A device answers for all its seats. One refusal, even the asker's own, drops the proposal."""
    seats, saved = seats_held(table, visitor), table.saved
    proposal = saved.proposal
    if proposal is None or str(proposal.number) != number:
        raise TooLate("That question is settled already.")
    if not agrees:
        seat = min(seats - {proposal.seat}, default=proposal.seat)
        told = "withdrew" if seat == proposal.seat else f"refused-{proposal.kind}"
        return changed(saved, remarks=notice(told, saved, seat), proposal=None)
    return settle(table, proposal=replace(proposal, agreed=tuple(sorted({*proposal.agreed, *seats}))))


def _check_free_to_propose(table: Table) -> None:
    check_playing(table)
    if table.saved.proposal:
        raise TooLate("The table has another question to settle first.")


def settle(table: Table, remarks: Sequence[Remark] = (), **fields: Any) -> Change:
    """Changes these fields, and carries out the table's proposal if nobody is then left to agree to it."""
    saved = table.saved
    proposal = fields.pop("proposal", saved.proposal)
    if proposal is None or still_to_agree(replace(saved, **fields), proposal):
        if awaited(table):
            return carry_on(table, remarks, proposal=proposal, **fields)
        return changed(saved, remarks=remarks, proposal=proposal, **fields)
    if proposal.kind == "end":
        return changed(saved, remarks=remarks, status="ended", **fields)
    if proposal.kind == "coaching":
        told, settings = [*remarks, Remark("coaching-on", "", "")], replace(saved.settings, coaching=True)
        return changed(saved, remarks=told, proposal=None, settings=settings, **fields)
    return _undo(table, proposal.seat, remarks, **fields)


def _undo(table: Table, seat: int, remarks: Sequence[Remark] = (), **fields: Any) -> Change:
    saved = table.saved
    try:
        keeps = last_decision(table, frozenset([seat]))
    except NotAllowed:
        return changed(
            saved, remarks=[*remarks, *notice("undo-too-late", saved, seat)], proposal=None, **fields
        )
    if saved.settings.real_table:
        keeps = start_of_deal(table, keeps)
    # An order given for this one match or auction would make the decision again at once.
    seats = list(fields.get("seats", saved.seats))
    seats[seat] = without_one_off_orders(saved.game, seats[seat])
    fields["seats"] = tuple(seats)
    undo = Entry("person", seat, keeps=keeps)
    return advance(saved, table.history.game_after(keeps), [undo], remarks, proposal=None, **fields)
