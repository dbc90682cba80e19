"""Drawing one table in one language. All that a viewer gets is made here, from their view and events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice, takewhile
from typing import Any

from markupsafe import Markup

from tarsas.art.templating import Macros
from tarsas.core.events import Event, Undone
from tarsas.core.game import Game
from tarsas.spec.artist import Region
from tarsas.spec.decision import Group, Icon
from tarsas.spec.moment import Moment, moment_of_mover
from tarsas.spec.odds import Outlook, without_moves
from tarsas.table.coaching import is_coached
from tarsas.table.events import Hinted, SecretEntered, SecretWithdrawn, TableEvent
from tarsas.table.playing import may_move
from tarsas.table.real_table import awaited
from tarsas.table.results import places, series_after
from tarsas.table.table import Step, Table
from tarsas.web.live.frames import Frame
from tarsas.web.live.score_chart import score_lines
from tarsas.web.rendering import PACKAGE
from tarsas.words.narrator import Line, Tone
from tarsas.words.short_names import short_names
from tarsas.words.voice import Voice, later

# Milliseconds for which a page dwells on a line at the normal speed.
DWELL: dict[Tone, int] = {"quiet": 450, "plain": 850, "heading": 600, "sum": 1700, "big": 2000}
MOST_NEWS = 4
# In letters. A longer name would push the prompt onto a second line.
NAME_IN_A_PROMPT = 16
TABLE_EVENTS = {
    Hinted: later("{name} asks for a hint."),
    SecretEntered: later("{name} has entered a secret card."),
    SecretWithdrawn: later("{name} must enter a secret card again."),
}
# In place of a game's macro: the platform draws the region, with the macro of its id in regions.html.
_OURS = "web:"


@dataclass(frozen=True, slots=True)
class Advice:
    """A hint for the decision in hand. With no move, it can be asked for or is being worked out."""

    title: str
    ask_why: str
    move: str = ""
    # The move in words, and what speaks for it.
    what: str = ""
    why: str = ""
    is_coming: bool = False
    # At a shared screen the reason may betray a secret. It is then shown only on request, after this warning.
    warning: str = ""


@dataclass(frozen=True, slots=True)
class Desk:
    """What one page has in hand for the present decision."""

    draft: str = ""
    advice: Advice | None = None
    outlook: Outlook | None = None


CLEAR_DESK = Desk()


class TableView:
    def __init__(self, table: Table, voice: Voice, has_coach: bool = True) -> None:
        seats = table.saved.seats
        self.table = table
        self.voice = voice = voice.about([seat.name for seat in seats])
        self._colours = colours = [seat.colour for seat in seats]
        self._has_coach = has_coach
        self.advice = partial(Advice, voice.say("Hint"), voice.say("Why?"))
        self.narrator = table.spec.narrator(table.edition, voice)
        self.prompter = table.spec.prompter(table.edition, voice.about(short_names(voice, NAME_IN_A_PROMPT)))
        self.artist = table.spec.artist(table.edition, voice, colours)
        self.macros = Macros(
            PACKAGE,
            "regions.html",
            voice=voice,
            say=voice.say,
            names=voice.names,
            short_names=short_names(voice),
            colours=colours,
            table_id=table.id,
        )

    def lines(self, events: Iterable[Event], seats: frozenset[int]) -> list[Line]:
        return self._tell([event.seen_by(_readers(seats)) for event in events])

    def _tell(self, events: Iterable[Event]) -> list[Line]:
        lines: list[Line] = []
        for are_ours, run in groupby(events, lambda event: isinstance(event, TableEvent)):
            alike = list(run)
            lines += map(self._tell_ours, alike) if are_ours else self.narrator.lines(alike)
        return lines

    def _tell_ours(self, event: Any) -> Line:
        return Line(self.voice.say(TABLE_EVENTS[type(event)], name=self.voice.names[event.seat]), event.seat)

    def move_in_words(self, game: Game[Any], move: str) -> str:
        """What the log would say of this move itself; if that is nothing, what its button says."""
        lines = self.lines(next(game.copy().steps(move)), frozenset())
        if told := [line.text for line in lines if line.tone != "heading"]:
            return " ".join(told)
        return f"{self.button_for(game, move)}."

    def button_for(self, game: Game[Any], move: str) -> str:
        if not isinstance(game.actor, int):
            return move
        parts = self.prompter.decision(moment_of_mover(game, self.prompter.draft_for(move))).parts
        choices = (choice for part in parts if isinstance(part, Group) for choice in part.choices)
        return next((choice.title for choice in choices if choice.move == move), move)

    def log(self, events: Iterable[Event], seats: frozenset[int]) -> Markup:
        """What an undo among these events has taken back is struck out."""
        told = list(events)
        undos = [(place, event) for place, event in enumerate(told) if isinstance(event, Undone)]
        void = {earlier for place, undo in undos for earlier in range(max(0, place - undo.reach), place)}
        return Markup().join(
            self.macros("log", self.lines([event for _, event in run], seats), is_void)
            for is_void, run in groupby(enumerate(told), lambda it: it[0] in void)
        )

    def frame(
        self,
        step: Step,
        seats: frozenset[int],
        newest: bool,
        desk: Desk = CLEAR_DESK,
        beside: Frame | None = None,
    ) -> Frame:
        """`beside` is another viewer's frame of this step, whose drawings serve where the data is equal."""
        table, game = self.table, step.game
        over = newest and table.is_over
        seen = [event.seen_by(_readers(seats)) for event in step.events]
        alike = beside if beside and beside.seen == seen else None
        lines = alike.lines if alike else self._tell(seen)
        has_controls = newest and may_move(table, seats)
        if beside and not game.setup.rules.forget:
            # With no secrets in the game, all viewers have the same.
            view = beside.view
        else:
            view = game.view_for(table.seats_shown_to(seats) if newest else seats)
        moment = Moment(
            view=view,
            actor=None if over else game.actor,
            seats=seats,
            bots=tuple([seat.bot is not None for seat in table.saved.seats]),
            events=seen,
            caption=_caption(lines),
            legal=game.legal() if has_controls else (),
            draft=desk.draft,
            takes_orders=has_controls and any(table.saved.seats[seat].orders for seat in seats),
            outlook=desk.outlook if desk.advice else without_moves(desk.outlook),
            draw=awaited(table) if newest else None,
        )
        may_ask = has_controls and not moment.draw and self._is_coached()
        advice = (desk.advice or self.advice()) if may_ask else None
        regions = [
            *self.artist.regions(moment),
            Region("turn", _OURS, seat=None if moment.actor is None else self.artist.on_turn(moment)),
            Region(
                "bar",
                _OURS,
                decision=self.prompter.decision(moment),
                mine=bool(moment.legal),
                advice=advice,
                news=self._news(seats, step.told),
            ),
            Region(
                "standings",
                _OURS,
                figures=[self.narrator.figures(view, n)[:1] for n in range(len(self._colours))],
            ),
            Region("progress", _OURS, text=self.narrator.progress(view)),
            self._result(seats) if over else Region("result", _OURS),
        ]
        pause = 0 if has_controls else _pause(lines)
        cues = [cue for event in moment.events if (cue := self.artist.cue(event, seats))]
        if table.saved.settings.real_table:
            # Those who have rolled real dice are not asked to roll them again.
            cues = ["dice" if cue == "my-dice" else cue for cue in cues]
        log = alike.log if alike else self.macros("log", lines)
        drawn = beside.drawn if beside else {}
        recent = None
        if any(isinstance(event, Undone) for event in seen):
            recent = self.log(list(table.recent)[: max(0, len(table.recent) - table.told + step.told)], seats)
        return Frame(
            self._draw, view, regions, log, step.told, pause, has_controls, recent, cues, seen, lines, drawn
        )

    def present(self, seats: frozenset[int], desk: Desk = CLEAR_DESK) -> Frame:
        frame = self.frame(self.table.present(), seats, newest=True, desk=desk)
        frame.cues, frame.recent = [], None
        return frame

    def text_form(self) -> Markup:
        return self.macros("text_form", self.narrator.describe(self.table.game.view(None)))

    def _news(self, seats: frozenset[int], told: int) -> list[str]:
        """What has befallen these players since they last decided. It stays in view until they decide."""
        if not seats or self.table.is_over:
            return []
        table = self.table
        since = islice(reversed(table.recent), table.told - told, table.history.told_since(seats))
        news = [
            event for event in takewhile(lambda it: not isinstance(it, Undone), since) if event.befalls(seats)
        ]
        return [self.lines([event], seats)[0].text for event in reversed(news[:MOST_NEWS])]

    def _draw(self, region: Region) -> Markup:
        if region.id == "bar":
            return self.macros("bar", colours=self._colours, icon=self._icon, **region.data)
        return self.macros(region.id, **region.data) if region.macro == _OURS else self.artist.draw(region)

    def _icon(self, icon: Icon | None) -> Markup | None:
        match icon:
            case ("badge", int(seat)):
                return self.macros("badge", self._colours[seat])
        return self.artist.cached(*icon) if icon else None

    def _is_coached(self) -> bool:
        return self._has_coach and is_coached(self.table) and self.table.spec.coach() is not None

    def _who_may_play_again(self, seats: frozenset[int]) -> str | None:
        return "anyone" if seats or not any(seat.is_person for seat in self.table.saved.seats) else "host"

    def _result(self, seats: frozenset[int]) -> Region:
        table, view = self.table, self.table.game.view(None)
        saved, winners = table.saved, table.game.state.winners
        ranked = sorted((place, seat) for seat, place in enumerate(places(saved, table.game)))
        resigned = [number for number, seat in enumerate(saved.seats) if seat.has_resigned]
        return Region(
            "result",
            _OURS,
            standings=[(place, seat, self.narrator.figures(view, seat)) for place, seat in ranked],
            resigned=resigned,
            series=series_after(saved, table.game) if saved.settings.series else (),
            has_players=saved.status == "finished" and any(seat.player for seat in saved.seats),
            winners=[seat for place, seat in ranked if place == 1] if resigned and winners else winners,
            score_lines=score_lines(table),
            has_review=self._is_coached(),
            who_may_play_again=self._who_may_play_again(seats),
            rematch=table.saved.rematch,
        )


def _readers(seats: frozenset[int]) -> frozenset[int]:
    """Several people read a shared screen, so its log holds no more than a spectator's."""
    return seats if len(seats) == 1 else frozenset()


def _caption(lines: Sequence[Line]) -> str:
    told = [line for line in lines if line.tone != "heading"] or lines
    return " ".join(line.text for line in told[-2:])


def _pause(lines: Sequence[Line]) -> int:
    """The weightiest line in full, and half of each other."""
    dwells = [DWELL[line.tone] for line in lines]
    return (sum(dwells) + max(dwells, default=0)) // 2
