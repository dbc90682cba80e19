"""What a page can ask of its table."""

from collections.abc import Callable
from dataclasses import replace

from tarsas.core.errors import BadInput, quoted
from tarsas.table import chat, coaching, opening, orders, playing, seating, votes
from tarsas.table.attendance import Attendance
from tarsas.table.changes import changed
from tarsas.table.errors import NoSuchTable, NotAllowed, Stale, TooLate
from tarsas.table.state import Change, Remark
from tarsas.table.table import Table
from tarsas.table.tokens import hashed, new_token
from tarsas.web.live.open_page import Message, OpenPage
from tarsas.web.live.socket import Action
from tarsas.web.table.audience import Audience
from tarsas.web.table.hints import ask_for_hint
from tarsas.web.table.people import people_macros
from tarsas.web.visitor import Visitor

LONGEST_DRAFT = 100


# The actions that only change the table: (table, device, action) -> the change.
CHANGES: dict[str, Callable[[Table, str, Action], Change | None]] = {
    "move": lambda table, device, it: playing.persons_move(table, device, it.value, it.version),
    "coaching-on": lambda table, device, it: votes.propose(table, device, "coaching"),
    "coaching-off": lambda table, device, it: coaching.switch_off(table, device),
    "refuse": lambda table, device, it: votes.vote(table, device, it.value, agrees=False),
    "chat": lambda table, device, it: chat.say(table, device, it.value),
    "sit": lambda table, device, it: seating.sit(table, device, it.value),
    "open": lambda table, device, it: seating.open_seat(table, device, it.seat),
    "bot": lambda table, device, it: seating.seat_bot(table, device, it.seat, it.value),
    "add": lambda table, device, it: seating.add_seat(table, device),
    "remove": lambda table, device, it: seating.remove_seat(table, device, it.seat),
    "up": lambda table, device, it: seating.move_up(table, device, it.seat),
    "lots": lambda table, device, it: seating.draw_lots(table, device),
    "start": lambda table, device, it: seating.start(table, device),
    "claim": lambda table, device, it: seating.claim(table, device, hashed(it.value)),
    "order": lambda table, device, it: orders.give(table, device, it.seat, it.value),
    "take-back": lambda table, device, it: seating.take_back(table, device, it.seat),
}
# Those that also depend on who is there.
ATTENDED: dict[str, Callable[[Table, str, Action, Attendance], Change | None]] = {
    "undo": lambda table, device, it, who: votes.ask_to_undo(table, device, it.version, who.gone),
    "end": lambda table, device, it, who: votes.propose(table, device, "end", who.gone),
    "agree": lambda table, device, it, who: votes.vote(table, device, it.value, True, who.gone),
    "hand-over": lambda table, device, it, who: seating.hand_to_bot(
        table, device, it.seat, who, it.value or seating.STAND_IN
    ),
}


async def act(action: Action, page: OpenPage, audience: Audience) -> Message:
    """The answer for this page alone. What changes at the table reaches every page by itself."""
    visitor, table_id, device = page.visitor, audience.table.id, page.device
    if device is None:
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
                await ask_for_hint(page, audience, action.version)
            case "link":
                return await _personal_link(visitor, table_id, action.seat)
            case "share":
                await _share(visitor)
                audience.people_changed()
            case "again":
                return {"go": f"/tables/{await _play_again(visitor, table_id)}"}
            case name if name in CHANGES:
                await visitor.change(table_id, lambda table: CHANGES[name](table, device, action))
            case name if name in ATTENDED:
                await visitor.change(
                    table_id, lambda table: ATTENDED[name](table, device, action, visitor.attendance(table))
                )
            case name:
                raise BadInput("A page cannot ask for {action}.", action=quoted(name))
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
            table.id, lambda table: playing.preview(table, visitor.device, action.value, action.version)
        )
        if found.is_final or action.do == "near-miss" or (found.is_weighty and action.do == "preview"):
            view = audience.table_view(page)
            told = [line.text for line in view.lines(found.events, frozenset())]
            move, *rest = told or [view.button_for(table.game, action.value)]
            warning = [say("Check it: you may not be able to take this back.")] if found.is_final else []
            return {"preview": " ".join([f"{move.rstrip('.!')}?", *rest, *warning])}
    return await act(action.model_copy(update={"do": "move"}), page, audience)


async def _personal_link(visitor: Visitor, table_id: str, colour: str) -> Message:
    if (link := visitor.link_to(table_id)) is None:
        raise BadInput("Other devices cannot reach this computer yet. Share it on the home network first.")
    token = new_token()
    table = await visitor.change(
        table_id, lambda table: seating.issue_link(table, visitor.device, colour, hashed(token))
    )
    name = next(seat.name for seat in table.saved.seats if seat.colour == colour)
    # After the #, the token is sent in no request, so no log or referrer can hold it.
    return {
        "regions": [people_macros(visitor.voice, table.spec)("personal_link", name, f"{link}#seat={token}")],
        "open": "link",
    }


async def _share(visitor: Visitor) -> None:
    if not (visitor.site.share and visitor.at_this_computer):
        raise NotAllowed("Only the computer that runs Társas can share it.")
    await visitor.site.share()


async def _play_again(visitor: Visitor, table_id: str) -> str:
    """The next game's table. Whoever asks first sets it up, and the others are led to the same one."""
    table = await visitor.hall.table(table_id)
    if earlier := table.saved.rematch:
        try:
            return (await visitor.hall.table(earlier)).id
        except NoSuchTable:
            pass
    fresh = await visitor.open(opening.rematch(table, visitor.device))

    def link(table: Table) -> Change | None:
        saved = table.saved
        if saved.rematch != earlier:
            return None
        return changed(saved, replace(saved, rematch=fresh.id), remarks=[Remark("again", "", "")])

    chosen = str((await visitor.change(table_id, link)).saved.rematch)
    if chosen != fresh.id:
        await visitor.hall.delete(fresh.id)
    return chosen
