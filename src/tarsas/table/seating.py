"""Who sits where: before the game begins, and when a seat changes hands during it."""

from collections.abc import Sequence
from dataclasses import replace

from tarsas.art.palette import COLOURS
from tarsas.bots.levels import checked_bot
from tarsas.bots.names import BOT_NAMES
from tarsas.core.errors import BadInput
from tarsas.players.player import Identity
from tarsas.table.attendance import Attendance
from tarsas.table.changes import changed, notice
from tarsas.table.errors import NotAllowed, NotHost, TooLate
from tarsas.table.names import check_reads_apart, player_named, read_alike
from tarsas.table.opening import begin_game, by_lot, check_seats, persons_seat
from tarsas.table.playing import check_playing
from tarsas.table.state import STAND_IN, Change, Remark, SavedTable, Seat
from tarsas.table.table import Table
from tarsas.table.votes import settle

# A seat is named by its colour, which stays with it while the host changes the order.


def _find(saved: SavedTable, colour: str) -> tuple[int, Seat]:
    for number, seat in enumerate(saved.seats):
        if seat.colour == colour:
            return number, seat
    raise TooLate("That seat is no longer at the table.")


def check_host(table: Table, who: Identity) -> None:
    if not who.holds(table.saved.host):
        raise NotHost


def succeed_host(table: Table, who: Identity, attendance: Attendance) -> Change | None:
    """The host's powers pass on for good only once they are needed, so a phone that sleeps loses nothing."""
    saved = table.saved
    if not who.holds(host := attendance.host(saved)):
        raise NotHost
    if saved.host == host:
        return None
    return changed(saved, replace(saved, host=host), remarks=notice("new-host", saved, min(attendance.here)))


def _rearranged(table: Table, seats: Sequence[Seat], remarks: Sequence[Remark] = ()) -> Change:
    saved = table.saved
    if saved.status != "gathering":
        raise TooLate("The game has begun, so the seats are fixed.")
    check_seats(table.spec, table.edition, seats, saved.options, saved.position, saved.rules)
    return changed(saved, replace(saved, seats=tuple(seats)), remarks=remarks)


def sit(table: Table, who: Identity, name: str) -> Change:
    """Anyone who has the table's address may take its first open seat."""
    for number, seat in enumerate(table.saved.seats):
        if seat.is_open:
            check_reads_apart(name, [other.name for other in table.saved.seats])
            guest = persons_seat(who, name, seat.colour, table.saved.settings.orders)
            seats = table.saved.with_seat(number, guest).seats
            player = player_named(who, name)
            return _rearranged(table, _recoloured(seats, guest, player.looks.colour) if player else seats)
    raise TooLate("Every seat is taken. You can stay and watch.")


def _recoloured(seats: Sequence[Seat], guest: Seat, wanted: str) -> Sequence[Seat]:
    """A player gets their own colour, unless another person has it."""
    if any(seat.colour == wanted and seat.is_person for seat in seats):
        return seats
    swap = {guest.colour: wanted, wanted: guest.colour}
    return [replace(seat, colour=swap.get(seat.colour, seat.colour)) for seat in seats]


def open_seat(table: Table, who: Identity, colour: str) -> Change:
    number, seat = _find(table.saved, colour)
    if not who.holds(seat.holder):
        check_host(table, who)
    told = notice("unseated", table.saved, number) if seat.holder and not who.holds(seat.holder) else []
    return _rearranged(table, table.saved.with_seat(number, Seat("", colour)).seats, told)


def seat_bot(table: Table, who: Identity, colour: str, level: str) -> Change:
    check_host(table, who)
    number, seat = _find(table.saved, colour)
    if not seat.is_open:
        raise TooLate("{name} has just taken that seat.", name=seat.name)
    taken = [seat.name for seat in table.saved.seats]
    own = [opponent.name] if (opponent := table.spec.opponents().get(level)) else []
    name = next(name for name in (*own, *BOT_NAMES) if not any(read_alike(name, other) for other in taken))
    return _rearranged(table, table.saved.with_seat(number, Seat(name, colour, bot=level)).seats)


def add_seat(table: Table, who: Identity) -> Change:
    check_host(table, who)
    seats = table.saved.seats
    free = [colour for colour in COLOURS if colour not in [seat.colour for seat in seats]]
    # With no colour left there are too many players, which is what the check then says.
    return _rearranged(table, [*seats, Seat("", free[0] if free else "")])


def remove_seat(table: Table, who: Identity, colour: str) -> Change:
    check_host(table, who)
    _, gone = _find(table.saved, colour)
    if not gone.is_open:
        raise TooLate("{name} has just taken that seat.", name=gone.name)
    return _rearranged(table, [seat for seat in table.saved.seats if seat is not gone])


def move_up(table: Table, who: Identity, colour: str) -> Change:
    check_host(table, who)
    number, _ = _find(table.saved, colour)
    seats = list(table.saved.seats)
    seats.insert(max(0, number - 1), seats.pop(number))
    return _rearranged(table, seats)


def draw_lots(table: Table, who: Identity) -> Change:
    check_host(table, who)
    return _rearranged(table, by_lot(table.saved.seats, table.dice))


def start(table: Table, who: Identity) -> Change:
    check_host(table, who)
    if table.saved.status != "gathering":
        raise TooLate("The game has begun already.")
    if any(seat.is_open for seat in table.saved.seats):
        raise BadInput("A seat is still open. Wait for its player, give it to a bot, or remove it.")
    return begin_game(table.saved, table.edition, table.dice)


def _find_person(saved: SavedTable, colour: str) -> tuple[int, Seat]:
    number, seat = _find(saved, colour)
    if not seat.is_person:
        raise NotAllowed("That is not a person's seat.")
    return number, seat


def issue_link(table: Table, who: Identity, colour: str, key: str, attendance: Attendance) -> Change:
    """A new personal link voids the one before. The host could take a seat this way, so the table is told."""
    saved = table.saved
    number, seat = _find_person(saved, colour)
    after = saved.with_seat(number, replace(seat, key=key))
    if who.holds(seat.holder):
        return changed(saved, after)
    check_host(table, who)
    _check_time_is_up(saved, number, attendance)
    if seat.player and not table.is_over:
        after = replace(after, settings=after.settings.unrated_for("stand-in"))
    return changed(saved, after, remarks=notice("reissued", saved, number))


def _check_time_is_up(saved: SavedTable, number: int, attendance: Attendance) -> None:
    if saved.settings.move_seconds and saved.status == "playing" and number not in attendance.gone:
        raise NotAllowed(
            "{name} still has time, and cannot be replaced until it is up.", name=saved.seats[number].name
        )


def claim(table: Table, who: Identity, key: str) -> Change | None:
    """A personal link moves its seat to the device that opens it, once.

    A host's last seat takes the role along. A program's table has no host, and its tokens go on serving it.
    """
    saved = table.saved
    for number, seat in enumerate(saved.seats):
        if seat.key == key:
            if who.holds(seat.holder):
                return None
            after = saved.with_seat(number, replace(seat, holder=who.device, key=None if saved.host else key))
            was_hosts = seat.holder is not None and seat.holder == saved.host
            if was_hosts and all(other.holder != saved.host for other in after.seats):
                after = replace(after, host=who.device)
            return changed(saved, after, remarks=notice("moved", saved, number))
    if table.seats_of(who):
        # Its own holder may well open it again.
        return None
    raise NotAllowed("This personal link has been used or replaced. The host can issue a new one.")


def hand_to_bot(
    table: Table, who: Identity, colour: str, attendance: Attendance, level: str = STAND_IN
) -> Change | None:
    """One's own seat; as the host, that of anyone who is away; and as any player, that of one who is gone."""
    check_playing(table)
    saved = table.saved
    number, seat = _find_person(saved, colour)
    if seat.bot:
        return None
    own = who.holds(seat.holder)
    if not own:
        if number in attendance.here:
            raise NotAllowed("{name} is connected, and can decide that alone.", name=seat.name)
        _check_time_is_up(saved, number, attendance)
        if not (number in attendance.gone and table.seats_of(who)):
            check_host(table, who)
    told = notice("handed" if own else "host-handed", saved, number)
    # A vote may have been waiting for this player alone.
    return settle(table, saved.with_seat(number, replace(seat, bot=checked_bot(level, table.spec))), told)


def resign(table: Table, who: Identity, colour: str) -> Change | None:
    check_playing(table)
    saved = table.saved
    number, seat = _find(saved, colour)
    if not who.holds(seat.holder):
        raise NotAllowed("Only {name} can resign for that seat.", name=seat.name)
    if seat.has_resigned:
        return None
    after = saved.with_seat(number, replace(seat, bot=seat.bot or STAND_IN, has_resigned=True))
    # To resign is no agreement to end the game or to take anything back.
    if saved.proposal and (saved.proposal.kind != "coaching" or saved.proposal.seat == number):
        after = replace(after, proposal=None)
    return settle(table, after, notice("resigned", saved, number))


def take_back(table: Table, who: Identity, colour: str) -> Change | None:
    check_playing(table)
    saved = table.saved
    number, seat = _find(saved, colour)
    if not who.holds(seat.holder):
        raise NotAllowed("Only {name} can take that seat back.", name=seat.name)
    if seat.has_resigned:
        raise NotAllowed("You have resigned from this game.")
    if not seat.bot:
        return None
    return changed(
        saved,
        saved.with_seat(number, replace(seat, bot=None, is_late=False)),
        remarks=notice("back", saved, number),
    )
