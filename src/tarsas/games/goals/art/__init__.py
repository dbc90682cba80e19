"""Goals'n'money, drawn: the manager's desk, and the pitch that takes it over for a match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tarsas.art import scene
from tarsas.art.controls import Bar
from tarsas.art.scene import Cue, Moment, Region
from tarsas.core.events import Event, Won
from tarsas.games.goals.art import field_controls, match_controls, pitch_plan, round_controls
from tarsas.games.goals.art.clubs import clubs_of, nearness
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.teams import bonuses
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.match import FIRST_KICKS, FULL_TIME, HALF
from tarsas.games.goals.rules.pitch import GOALS, SIDES
from tarsas.games.goals.rules.rounds import is_payday
from tarsas.games.goals.rules.victory import MISSION_FIELD, MISSION_LEADS_TO
from tarsas.games.goals.words.commentary import PERIODS
from tarsas.games.goals.words.guide import offer
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import Voice

BARS = round_controls.BARS | field_controls.BARS | match_controls.BARS
RULES_SHOWN = {
    "FIRST_KICKS": FIRST_KICKS,
    "FULL_TIME": FULL_TIME,
    "GOALS": GOALS,
    "HALF": HALF,
    "MISSION_FIELD": MISSION_FIELD,
    "MISSION_LEADS_TO": MISSION_LEADS_TO,
    "PERIODS": PERIODS,
    "SIDES": SIDES,
    "is_payday": is_payday,
}


class Artist(scene.Artist):
    package = __name__

    def __init__(self, edition: Edition, voice: Voice, colours: Sequence[str]) -> None:
        self._words = Lexicon(edition, voice)
        self._edition = edition
        places, lines = pitch_plan.plan(edition.pitch)
        offers = partial(offer, words=self._words)
        super().__init__(
            edition,
            voice,
            colours,
            words=self._words,
            places=places,
            lines=lines,
            offer=offers,
            **RULES_SHOWN,
        )

    def board_regions(self, moment: Moment) -> Iterator[Region]:
        view = moment.view
        yield Region("mode", "mode", (view["match"] is not None,))
        clubs, edition = clubs_of(view), self._edition
        if view["match"]:
            yield from self._match(moment, view["match"])
        else:
            yield from self._desk(moment)
            own = moment.own_seat(view["turn"])
            near = (
                None
                if own is None
                else [nearness(edition, clubs, own, c.conditions) for c in edition.contracts]
            )
            yield Region("contracts", "contracts", (near,))
        for seat, club in enumerate(view["players"]):
            # At a shared screen a mission is face down, like a card that its owner peeks at.
            face_down = len(moment.seats) > 1 and club["victory"] < MISSION_FIELD and moment.actor is not None
            progress = club["mission"] and nearness(edition, clubs, seat, edition.missions[club["mission"]])
            # In a match the ball shows whose move it is, which spares redrawing the clubs at every step.
            to_move = seat == moment.actor and not view["match"]
            yield Region(
                f"club-{seat}",
                "club",
                (seat, club | {"row": None}, to_move, moment.bots[seat], face_down, progress),
            )

    def cue(self, event: Event, seats: frozenset[int]) -> Cue | None:
        match event:
            case events.Rolled(seat):
                return "my-dice" if seat in seats else "dice"
            case events.Went() | events.Passed() | events.Placed():
                return "step"
            case events.CardDrawn() | events.YouthJoined() | events.AuctionOpened():
                return "card"
            case events.Payment(_, cash) if cash:
                return "coin"
            case events.Scored() | Won():
                return "cheer"
            case events.MatchSet() | events.PeriodBegan() | events.MatchWon():
                return "whistle"
        return None

    def controls(self, moment: Moment, seat: int) -> Bar:
        return BARS[moment.view["phase"]](Decision(self._words, self.macros, moment, seat))

    def waiting(self, moment: Moment) -> Bar:
        view = moment.view
        if match := view["match"]:
            dark, light = (self.voice.names[match[side]] for side in SIDES)
            prompt = self.voice.say("{dark} against {light}", dark=dark, light=light)
            bar = (
                super().waiting(moment)
                if view["phase"] in ("lineup", "bet")
                else Bar(None, prompt, moment.caption)
            )
        else:
            bar = super().waiting(
                moment if isinstance(moment.actor, int) else replace(moment, actor=view["turn"])
            )
        return replace(bar, picture=self.macros("star_card", view["lot"])) if view["lot"] else bar

    def _desk(self, moment: Moment) -> Iterator[Region]:
        view, clubs = moment.view, moment.view["players"]
        rows = (
            [int(move.split()[1]) for move in moment.legal if move.startswith("go ")]
            if "go" in view["phase"]
            else []
        )
        pawns = [(club["row"], seat in view["moved"]) for seat, club in enumerate(clubs)]
        yield Region("runners", "runners", ([club["victory"] for club in clubs], view["target"]))
        yield Region("column", "column", (view["round"], rows))
        yield Region("pawns", "pawns", (view["round"], pawns))
        yield Region(
            "market", "market", ([(star, f"buy {star}" in moment.legal) for star in view["market"]],)
        )
        shown = (events.CardDrawn, events.YouthJoined, events.Payday, events.MissionChecked)
        event = next((event for event in moment.events if isinstance(event, shown)), None)
        yield Region("spotlight", "spotlight", (type(event).__name__, event))

    def _match(self, moment: Moment, match: dict[str, Any]) -> Iterator[Region]:
        phase, duel = moment.view["phase"], match["duel"]
        cards = [
            (club["teamwork"], club["speed"])
            for club in (moment.view["players"][match[side]] for side in SIDES)
        ]
        board = {key: match[key] for key in ("dark", "light", "score", "period", "step", "kicks")}
        yield Region("scoreboard", "scoreboard", (board, cards))
        for side, bonus in bonuses(self._edition, moment.view).items():
            yield Region(f"team-{side}", "team", (side, match["lineup"][side], bonus))
        targets, star = {}, None
        if moment.legal and phase == "lineup":
            star = match_controls.star_in_hand(moment.legal, moment.draft)
            targets = {move.split()[2]: move for move in moment.legal if move.startswith(f"place {star} ")}
        elif phase in ("kickoff", "step"):
            goal = GOALS[match["holder"] == "dark"]
            targets = {move.partition(" ")[2] or goal: move for move in moment.legal}
        yield Region("spots", "spots", (targets, star, phase == "kickoff", match["ball"]))
        carrier = duel["striker"] if duel and not duel["winner"] else match["holder"]
        scored = any(isinstance(event, events.Scored) for event in moment.events)
        yield Region("ball", "ball", (match["ball"], carrier, scored))
        rolled = [event.seat for event in moment.events if isinstance(event, events.Rolled)]
        fresh = [side for side in SIDES if match[side] in rolled]
        yield Region("duel", "duel", (duel, fresh, match["bets"], {side: match[side] for side in SIDES}))
