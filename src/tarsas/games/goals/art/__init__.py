"""Goals'n'money, drawn: the manager's desk, and the pitch that takes it over for a match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tarsas.art import scene
from tarsas.art.controls import Bar
from tarsas.art.scene import Moment, Region
from tarsas.games.goals.art import field_controls, match_controls, pitch_plan, round_controls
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
        yield from self._match(moment, view["match"]) if view["match"] else self._desk(moment)
        own = next(iter(moment.seats)) if len(moment.seats) == 1 else None
        for seat, club in enumerate(view["players"]):
            # At a shared screen a mission is face down, like a card that its owner peeks at.
            face_down = own is None and club["victory"] < MISSION_FIELD and moment.actor is not None
            facts = club | {"row": None}
            yield Region(
                f"club-{seat}", "club", (seat, facts, seat == moment.actor, moment.bots[seat], face_down)
            )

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
        return replace(bar, picture=self.macros("star_picture", view["lot"])) if view["lot"] else bar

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
        yield Region("teams", "teams", (match["lineup"], bonuses(self._edition, moment.view)))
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
