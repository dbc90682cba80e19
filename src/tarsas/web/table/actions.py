"""What a page can ask of its table."""

from collections.abc import Callable
from dataclasses import replace

from tarsas.core.errors import BadInput, quoted
from tarsas.players.player import Identity
from tarsas.table import chat, coaching, opening, orders, playing, seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.changes import changed
from tarsas.table.errors import NoSuchTable, NotAllowed, Stale, TooLate
from tarsas.table.state import STAND_IN, Change, Remark
from tarsas.table.table import Table
from tarsas.table.tokens import hashed, new_token
from tarsas.web.live.open_page import LONGEST_DRAFT, Message, OpenPage
from tarsas.web.live.socket import Action
from tarsas.web.players.enrolling import enrol
from tarsas.web.table.audience import Audience
from tarsas.web.table.hints import ask_for_hint
from tarsas.web.table.people import people_macros
from tarsas.web.table.warnings import WARNINGS, Unsure, warning_first
from tarsas.web.visitor import Visitor

# The actions that only change the table: (table, who, action) -> the change.
CHANGES: dict[str, Callable[[Table, Identity, Action], Change | None]] = {
    "move": lambda table, who, it: playing.persons_move(table, who, it.value, it.version),
    "coaching-on": lambda table, who, it: votes.propose(table, who, "coaching"),
    "coaching-off": lambda table, who, it: coaching.switch_off(table, who),
    "refuse": lambda table, who, it: votes.vote(table, who, it.value, agrees=False),
    "chat": lambda table, who, it: chat.say(table, who, it.value),
    "resign": lambda table, who, it: seating.resign(table, who, it.seat),
    "open": lambda table, who, it: seating.open_seat(table, who, it.seat),
    "bot": lambda table, who, it: seating.seat_bot(table, who, it.seat, it.value),
    "add": lambda table, who, it: seating.add_seat(table, who),
    "remove": lambda table, who, it: seating.remove_seat(table, who, it.seat),
    "up": lambda table, who, it: seating.move_up(table, who, it.seat),
    "lots": lambda table, who, it: seating.draw_lots(table, who),
    "start": lambda table, who, it: seating.start(table, who),
    "claim": lambda table, who, it: seating.claim(table, who, hashed(it.value)),
    "order": lambda table, who, it: orders.give(table, who, it.seat, it.value),
    "take-back": lambda table, who, it: seating.take_back(table, who, it.seat),
}
# Those that also depend on who is there.
ATTENDED: dict[str, Callable[[Table, Identity, Action, Attendance], Change | None]] = {
    "undo": lambda table, who, it, attendance: votes.ask_to_undo(table, who, it.version, attendance.gone),
    "end": lambda table, who, it, attendance: votes.propose(table, who, "end", attendance.gone),
    "agree": lambda table, who, it, attendance: votes.vote(table, who, it.value, True, attendance.gone),
    "hand-over": lambda table, who, it, attendance: seating.hand_to_bot(
        table, who, it.seat, attendance, it.value or STAND_IN
    ),
}


async def act(action: Action, page: OpenPage, audience: Audience) -> Message:
    """The answer for this page alone. What changes at the table reaches every page by itself."""
    visitor, table_id, who = page.visitor, audience.table.id, page.who
    if who is None:
        raise NotAllowed("The big screen only watches.")
    if not visitor.has_cookie:
        raise NotAllowed("This browser does not keep cookies, so it can only watch.")
    try:
        match action.do:
            case "draft":
                if action.version == audience.table.saved.version:
                    page.draft = action.value[:LONGEST_DRAFT]
                    audience.show_present(page)
            case "pick" | "preview" | "near-miss":
                return await _preview(action, page, audience)
            case "hint":
                await ask_for_hint(page, audience, action)
            case "sit":
                await _sit(visitor, table_id, action.value)
            case "link":
                return await _personal_link(visitor, table_id, action)
            case "share":
                await visitor.share()
                audience.people_changed()
            case "again":
                return {"go": f"/tables/{await _play_again(visitor, table_id)}"}
            case name if name in CHANGES:
                await visitor.change(table_id, lambda table: CHANGES[name](table, who, action))
            case name if name in ATTENDED:
                await visitor.change(
                    table_id,
                    warning_first(
                        action, lambda table: ATTENDED[name](table, who, action, visitor.attendance(table))
                    ),
                )
            case name:
                raise BadInput("A page cannot ask for {action}.", action=quoted(name))
    except Unsure:
        return {"unsure": visitor.voice.say(WARNINGS[action.do])}
    except Stale:
        raise TooLate("The game had moved on since you chose that, so it was not played.") from None
    return {}


async def _preview(action: Action, page: OpenPage, audience: Audience) -> Message:
    """What a move would do, if it is to be confirmed first. Any other is played at once.

    A "near-miss" always is, a "preview" if it is weighty, and even a "pick" if it may be past correcting.
    """
    visitor, table, say = page.visitor, audience.table, page.visitor.voice.say
    if action.do != "pick" or table.saved.settings.real_table:
        found = await visitor.hall.check(
            table.id, lambda table: playing.preview(table, visitor.identity, action.value, action.version)
        )
        if found.is_final or action.do == "near-miss" or (found.is_weighty and action.do == "preview"):
            view = audience.table_view(page)
            told = [line.text for line in view.lines(found.events, frozenset())]
            move, *rest = told or [view.button_for(table.game, action.value)]
            warning = [say("Check it: you may not be able to take this back.")] if found.is_final else []
            return {"preview": " ".join([f"{move.rstrip('.!')}?", *rest, *warning])}
    return await act(action.model_copy(update={"do": "move"}), page, audience)


async def _personal_link(visitor: Visitor, table_id: str, action: Action) -> Message:
    if (link := visitor.link_to(table_id)) is None:
        raise BadInput("Other devices cannot reach this computer yet. Share it on the home network first.")
    token, colour = new_token(), action.seat

    def issue(table: Table) -> Change:
        return seating.issue_link(table, visitor.identity, colour, hashed(token), visitor.attendance(table))

    table = await visitor.change(table_id, warning_first(action, issue))
    name = next(seat.name for seat in table.saved.seats if seat.colour == colour)
    # After the #, the token is sent in no request, so no log or referrer can hold it.
    return {
        "regions": [people_macros(visitor.voice, table.spec)("personal_link", name, f"{link}#seat={token}")],
        "open": "link",
    }


async def _sit(visitor: Visitor, table_id: str, name: str) -> None:
    """A name that is new to this device becomes a player, once it is known to be fit for the seat."""
    # Another tab may have changed the device's players since this page was opened.
    await visitor.identify_again()
    trial = await visitor.hall.check(table_id, lambda table: seating.sit(table, visitor.identity, name))
    await enrol(visitor, [seat for seat in trial.table.seats if seat.name == name.strip()])
    await visitor.change(table_id, lambda table: seating.sit(table, visitor.identity, name))


async def _play_again(visitor: Visitor, table_id: str) -> str:
    """The next game's table. Whoever asks first sets it up, and the others are led to the same one."""
    table = await visitor.hall.table(table_id)
    if earlier := table.saved.rematch:
        try:
            return (await visitor.hall.table(earlier)).id
        except NoSuchTable:
            pass
    await visitor.identify_again()
    fresh = await visitor.open(opening.rematch(table, visitor.identity))

    def link(table: Table) -> Change | None:
        saved = table.saved
        if saved.rematch != earlier:
            return None
        return changed(saved, replace(saved, rematch=fresh.id), remarks=[Remark("again", "", "")])

    chosen = str((await visitor.change(table_id, link)).saved.rematch)
    if chosen != fresh.id:
        await visitor.hall.delete(fresh.id)
    return chosen
