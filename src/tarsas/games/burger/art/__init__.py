"""Kocka Burger, drawn: the kitchen, the queues and the players' hands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from markupsafe import Markup

from tarsas.art import scene
from tarsas.art.controls import Bar
from tarsas.art.scene import Cue, Moment, Region
from tarsas.core.events import Event, Won
from tarsas.games.burger.art import plan
from tarsas.games.burger.art.controls import Controls
from tarsas.games.burger.rules import events
from tarsas.games.burger.rules.diner import COUNTER_ROWS, WAITING_ROWS
from tarsas.games.burger.rules.edition import Edition
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.voice import Voice


class Artist(scene.Artist):
    package = __name__

    def __init__(self, edition: Edition, voice: Voice, colours: Sequence[str]) -> None:
        words = Lexicon(edition, voice)
        self._plan = plan.Plan(edition)
        self._columns = edition.diner.columns
        self._order = cache(self._plan.order)
        super().__init__(
            edition,
            voice,
            colours,
            words=words,
            plan=self._plan,
            sizes=plan,
            order=self._order,
            COUNTER_ROWS=COUNTER_ROWS,
        )
        self._controls = Controls(words, self.macros)

    def board_regions(self, moment: Moment) -> Iterator[Region]:
        view, guests = moment.view, moment.view["guests"]
        players = view["players"]
        hand = {} if (owner := moment.own_seat(view["turn"])) is None else players[owner]["hand"]
        calls = []
        for lane, column in enumerate(self._columns):
            counter = [guests.get(f"{row}{column}") for row in COUNTER_ROWS]
            guest = next(filter(None, counter), None)
            row = counter.index(guest) if guest else None
            waiting = tuple(filter(None, [guests.get(f"{row}{column}") for row in WAITING_ROWS]))
            yield Region(f"lane-{lane}", "lane", (lane, guest, row, waiting))
            held = [
                (place, item)
                for place, other in enumerate((guest, *waiting))
                if other
                for item in self._order(other, place == 0)
                if item.nth <= hand.get(item.kind, 0)
            ]
            yield Region(f"held-{lane}", "held", (lane, held))
            if f"call {column}" in moment.legal:
                calls.append((lane, row))
        fields = [move.removeprefix("move ") for move in moment.legal if move.startswith("move ")]
        yield Region("targets", "targets", (fields, calls))
        walk = next(
            ((event.seat, event.path) for event in moment.events if isinstance(event, events.Moved)), None
        )
        turn = None if moment.actor is None else view["turn"]
        yield Region("pawns", "pawns", ([player["at"] for player in players], turn, walk))
        for seat, player in enumerate(players):
            data = (
                seat,
                player["hand"],
                len(player["served"]),
                player["revenue"],
                seat == turn,
                moment.bots[seat],
            )
            yield Region(f"player-{seat}", "player", data)

    def controls(self, moment: Moment, seat: int) -> Bar:
        match moment.view["phase"]:
            case "move":
                return self._controls.move(moment, seat, self._die(moment))
            case "meet":
                return self._controls.meet(moment, seat)
        return self._controls.trade(moment, seat)

    def waiting(self, moment: Moment) -> Bar:
        """The one who has just acted stays in the bar while their move is shown."""
        acted = [event.seat for event in moment.events if hasattr(event, "seat")]
        seat = moment.actor if isinstance(moment.actor, int) else acted[-1] if acted else moment.view["turn"]
        return replace(super().waiting(replace(moment, actor=seat)), picture=self._die(moment))

    def cue(self, event: Event, seats: frozenset[int]) -> Cue | None:
        match event:
            case events.Rolled(seat):
                return "my-dice" if seat in seats else "dice"
            case events.Moved(_, _, None):
                return "step"
            case events.Moved() | events.Stole() | events.Traded():
                return "card"
            case events.Served():
                return "coin"
            case Won():
                return "cheer"
        return None

    def _die(self, moment: Moment) -> Markup:
        return self.macros(
            "rolled", moment.view["roll"], any(isinstance(event, events.Rolled) for event in moment.events)
        )
