"""What a page can ask of its table."""

from collections.abc import Callable
from dataclasses import replace

from tarsas.core.errors import BadInput, quoted
from tarsas.hosting.presence import mark
from tarsas.table import chat, coaching, opening, orders, playing, seating, votes
from tarsas.table.changes import changed
from tarsas.table.errors import NoSuchTable, NotAllowed, Stale, TooLate
from tarsas.table.state import Change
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
    "undo": lambda table, device, it: votes.ask_to_undo(table, device, it.version),
    "end": lambda table, device, it: votes.propose(table, device, "end"),
    "coaching-on": lambda table, device, it: votes.propose(table, device, "coaching"),
    "coaching-off": lambda table, device, it: coaching.switch_off(table, device),
    "agree": lambda table, device, it: votes.vote(table, device, it.value, agrees=True),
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
            case "preview" | "near-miss":
                return await _preview(action, page, audience)
            case "hint":
                await ask_for_hint(page, audience, action.version)
            case "link":
                return await _personal_link(visitor, table_id, action.seat)
            case "hand-over":
                await visitor.change(table_id, lambda table: _hand_over(table, visitor, action))
            case "share":
                await _share(visitor)
                audience.people_changed()
            case "again":
                return {"go": f"/tables/{await _play_again(visitor, table_id)}"}
            case name if name in CHANGES:
                await visitor.change(table_id, lambda table: CHANGES[name](table, device, action))
            case name:
                raise BadInput("A page cannot ask for {action}.", action=quoted(name))
    except Stale:
        raise TooLate("The game had moved on since you chose that, so it was not played.") from None
    return {}


async def _preview(action: Action, page: OpenPage, audience: Audience) -> Message:
    """What a weighty move or a near miss would do, to be confirmed. Any other move is played at once."""
    visitor, table_id = page.visitor, audience.table.id
    events, weighty = await visitor.hall.check(
        table_id, lambda table: playing.preview(table, visitor.device, action.value, action.version)
    )
    if not weighty and action.do == "preview":
        return await act(action.model_copy(update={"do": "move"}), page, audience)
    lines = audience.table_view(page).lines(events, frozenset())
    return {"preview": " ".join(line.text for line in lines) or visitor.voice.say("Make this move?")}


def _hand_over(table: Table, visitor: Visitor, action: Action) -> Change | None:
    present, colour = visitor.hall.presence.at(table.id), action.seat
    is_here = any(seat.colour == colour and mark(seat.holder) in present for seat in table.saved.seats)
    return seating.hand_to_bot(table, visitor.device, colour, is_here, action.value or seating.STAND_IN)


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
        "regions": [people_macros(visitor.voice)("personal_link", name, f"{link}#seat={token}")],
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
        return changed(saved, replace(saved, rematch=fresh.id)) if saved.rematch == earlier else None

    chosen = str((await visitor.change(table_id, link)).saved.rematch)
    if chosen != fresh.id:
        await visitor.hall.delete(fresh.id)
    return chosen
