"""A game's page as regions. The board is sent once; after that, only regions whose data changed are drawn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from markupsafe import Markup

from tarsas.art.coaching import Advice, Outlook
from tarsas.art.controls import Bar, Button, Group
from tarsas.art.files import symbols_of
from tarsas.art.templating import REMEMBERED, Macros
from tarsas.core.draws import Draw
from tarsas.core.editions import Edition
from tarsas.core.events import Event
from tarsas.core.rules import Actor, View
from tarsas.words.voice import Voice, later


@dataclass(frozen=True, slots=True)
class Moment:
    """All that one viewer may know of one step."""

    view: View
    actor: Actor
    seats: frozenset[int]
    # Whether a bot is playing each seat.
    bots: tuple[bool, ...]
    # What has just happened, and the last of it in words.
    events: Sequence[Event] = ()
    caption: str = ""
    # Empty unless the viewer is to move, and this is the newest step.
    legal: Sequence[str] = ()
    draft: str = ""
    # Whether the seat to move can be given standing orders.
    takes_orders: bool = False
    # For the controls: None where no hint is on offer, and where the odds are off or not yet known.
    advice: Advice | None = None
    outlook: Outlook | None = None
    # At a real table, the roll or card that someone is to enter.
    draw: Draw | None = None

    def own_seat(self, turn: int) -> int | None:
        """Whose side the page is on: at a shared screen, that of the next of its players to have a turn."""
        return min(self.seats, key=lambda seat: (seat - turn) % len(self.bots), default=None)


# What a step sounds like. A viewer who rolls for themselves is asked before "my-dice".
Cue = Literal["dice", "my-dice", "step", "card", "coin", "cheer", "whistle"]


class Region(NamedTuple):
    """A macro that draws the element with this id from this data, and from nothing else that changes."""

    id: str
    macro: str
    data: tuple[object, ...]
    # It names no player and its data is hashable, so its drawing is kept.
    is_cached: bool = False


class Artist(ABC):
    """Draws one game, for one edition, table and language.

    Its package has `templates/` with `table.html` (a macro `layout`, and one for each region),
    `symbols.svg`, `cover.svg` and `style.css`.
    """

    package: str
    # Whether a second one can be made from the edition and the voice alone, to draw for all tables.
    shares_drawings: ClassVar[bool] = True

    def __init__(self, edition: Edition, voice: Voice, colours: Sequence[str], **values: object) -> None:
        self.voice = voice
        self._labels = edition.labels
        self.macros = Macros(
            self.package,
            "table.html",
            edition=edition,
            voice=voice,
            say=voice.say,
            names=voice.names,
            colours=colours,
            symbol=self.symbol,
            cached=lambda *call: self.cached(*call),
            **values,
        )
        # Draws a macro that names no player. Its drawings are kept, and shared by every table of this edition
        # and language, since Jinja is most of what a move costs.
        self.cached: Callable[..., Markup] = (
            _cached(type(self), edition, voice.about(()))
            if colours and self.shares_drawings
            else lru_cache(REMEMBERED)(self.macros)
        )

    @abstractmethod
    def board_regions(self, moment: Moment) -> Iterable[Region]: ...

    @abstractmethod
    def controls(self, moment: Moment, seat: int) -> Bar:
        """The bar for the viewer's own move."""

    def draw_controls(self, moment: Moment, draw: Draw) -> Bar:
        """The bar in which the viewer enters a roll or a card at a real table."""
        buttons = tuple(Button(move, move) for move in moment.legal)
        return Bar(draw.seat, self.voice.say("What was rolled or drawn?"), moment.caption, (Group(buttons),))

    def draft_for(self, move: str) -> str:
        """The draft with which the controls offer this move."""
        return ""

    def odds_regions(self, outlook: Outlook | None) -> Iterable[Region]:
        """They are drawn apart from the others, once the odds are known. None is for a table without."""
        return ()

    def waiting(self, moment: Moment) -> Bar:
        """The bar while others move."""
        if not isinstance(moment.actor, int):
            return Bar(None, self.voice.say("The game goes on"), moment.caption)
        return Bar(
            moment.actor,
            self.voice.say("{name} is playing", name=self.voice.names[moment.actor]),
            moment.caption,
        )

    def cue(self, event: Event, seats: frozenset[int]) -> Cue | None:
        return None

    def regions(self, moment: Moment) -> list[Region]:
        if moment.actor is None:
            bar = Bar(None, self.voice.say("The game is over"), moment.caption)
        elif draw := moment.draw:
            bar = self.draw_controls(moment, draw) if moment.legal else self._awaiting(moment, draw)
        elif moment.legal and isinstance(moment.actor, int):
            bar = replace(self.controls(moment, moment.actor), advice=moment.advice)
        else:
            bar = self.waiting(moment)
        turn = Region(
            "turn", "turn", (None if moment.actor is None else self.on_turn(moment),), is_cached=True
        )
        return [*self.board_regions(moment), turn, Region("bar", "bar", (bar, bool(moment.legal)))]

    def _awaiting(self, moment: Moment, draw: Draw) -> Bar:
        say = self.voice.say
        if draw.seat is None or moment.bots[draw.seat]:
            return Bar(None, say("A card is being turned up"), moment.caption)
        prompt = later("{name} is rolling") if draw.kind == "dice" else later("{name} is drawing a card")
        return Bar(draw.seat, say(prompt, name=self.voice.names[draw.seat]), moment.caption)

    def on_turn(self, moment: Moment) -> int | None:
        """The seat whose panel is lit."""
        return moment.actor if isinstance(moment.actor, int) else moment.draw.seat if moment.draw else None

    def draw(self, region: Region) -> Markup:
        return (self.cached if region.is_cached else self.macros)(region.macro, *region.data)

    def layout(self, drawn: Mapping[str, Markup]) -> Markup:
        """The whole table round its drawn regions, among them the platform's `result`, `vote` and `talk`."""
        return self.macros("layout", drawn)

    def symbol(self, thing: str) -> str | None:
        """The symbol that the edition gives a thing, or else the one of its name, if we have drawn it."""
        label = self._labels.get(thing)
        wanted = label.symbol if label and label.symbol else thing
        return wanted if wanted in symbols_of(self.package) else None


@lru_cache(maxsize=16)
def _cached(artist: type[Artist], edition: Edition, voice: Voice) -> Callable[..., Markup]:
    return artist(edition, voice, ()).cached
