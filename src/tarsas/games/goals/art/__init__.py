"""Goals'n'money, drawn: the manager's desk, and the pitch that takes it over for a match."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tarsas.art import scene
from tarsas.art.coaching import Outlook
from tarsas.art.controls import Bar
from tarsas.art.scene import Cue, Moment, Region
from tarsas.core.draws import Draw
from tarsas.core.events import Event, Won
from tarsas.games.goals.art import (
    chances,
    field_controls,
    match_controls,
    pitch_controls,
    pitch_plan,
    round_controls,
)
from tarsas.games.goals.art.clubs import clubs_of, nearness
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.draw_controls import DrawControls
from tarsas.games.goals.art.teams import shirt_figures
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.match import FIRST_KICKS, FULL_TIME, HALF
from tarsas.games.goals.rules.pitch import GOALS, SIDES
from tarsas.games.goals.rules.rounds import is_payday, payslip
from tarsas.games.goals.rules.victory import MISSION_LEADS_TO
from tarsas.games.goals.words.commentary import PERIODS
from tarsas.games.goals.words.guide import offer
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import Voice

BARS = round_controls.BARS | field_controls.BARS | match_controls.BARS | pitch_controls.BARS
STATS_SHOWN = ("attack", "defence", "teamwork", "speed", "victory", "goal_cards", "stadium", "contract")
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
        # For each viewer, the clubs' regions and what they were made from.
        self._clubs_seen: dict[frozenset[int], tuple[object, list[Region]]] = {}
        places, lines = pitch_plan.plan(edition)
        offers = partial(offer, words=self._words)
        super().__init__(
            edition,
            voice,
            colours,
            words=self._words,
            places=places,
            lines=lines,
            offer=offers,
            shirt_figures=partial(shirt_figures, edition),
            **RULES_SHOWN,
        )

    def board_regions(self, moment: Moment) -> Iterator[Region]:
        view = moment.view
        yield Region("mode", "mode", (view["match"] is not None,), is_cached=True)
        yield from self._match(moment, view["match"]) if view["match"] else self._desk(moment)
        # Through most of a match no club changes, and through most of a round only one does.
        facts = (view["players"], moment.own_seat(view["turn"]), moment.bots, moment.actor is None)
        seen = self._clubs_seen.get(moment.seats)
        if seen is None or seen[0] != facts:
            seen = self._clubs_seen[moment.seats] = (facts, list(self._clubs(moment)))
        yield from seen[1]

    def _clubs(self, moment: Moment) -> Iterator[Region]:
        view, edition = moment.view, self._edition
        clubs, own = clubs_of(view), moment.own_seat(view["turn"])
        near = (
            None
            if own is None
            else tuple(nearness(edition, clubs, own, c.conditions) for c in edition.contracts)
        )
        yield Region("contracts", "contracts", (near,), is_cached=True)
        for seat, club in enumerate(view["players"]):
            mission = club["mission"]
            # Once a mission has been checked, only its title is left to show.
            ahead = mission and club["victory"] < MISSION_FIELD and moment.actor is not None
            progress = nearness(edition, clubs, seat, edition.missions[mission]) if ahead else None
            # At a shared screen a mission is face down, like a card that its owner peeks at.
            face_down = bool(ahead) and len(moment.seats) > 1
            yield Region(f"manager-{seat}", "manager", (seat, moment.bots[seat]))
            yield Region(
                f"money-{seat}",
                "money",
                (seat, club["cash"], club["notes"], payslip(edition, clubs[seat]).net),
            )
            yield Region(f"stats-{seat}", "stats", (seat, [(stat, club[stat]) for stat in STATS_SHOWN]))
            yield Region(f"squad-{seat}", "squad", (seat, club["stars"]))
            yield Region(f"errand-{seat}", "errand", (seat, mission, progress, face_down))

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
        return BARS[moment.view["phase"]](Decision(self._words, self, moment, seat))

    def draw_controls(self, moment: Moment, draw: Draw) -> Bar:
        return DrawControls(self._words, self.cached, moment, draw.seat).bar()

    def draft_for(self, move: str) -> str:
        match move.split():
            case ["bid" | "bet", *choice]:
                return " ".join(choice)
            case ["place" | "train", first, *_]:
                return first
        return ""

    def odds_regions(self, outlook: Outlook | None) -> list[Region]:
        return chances.regions(outlook)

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
        return replace(bar, picture=self.cached("star_card", view["lot"])) if view["lot"] else bar

    def _desk(self, moment: Moment) -> Iterator[Region]:
        view, clubs = moment.view, moment.view["players"]
        rows = (
            [int(move.split()[1]) for move in moment.legal if move.startswith("go ")]
            if "go" in view["phase"]
            else []
        )
        pawns = [(club["row"], seat in view["moved"]) for seat, club in enumerate(clubs)]
        yield Region("runners", "runners", ([club["victory"] for club in clubs], view["target"]))
        yield Region(
            "column",
            "column",
            ((view["round"] - 1) % len(self._edition.board.columns) + 1, tuple(rows)),
            is_cached=True,
        )
        yield Region("pawns", "pawns", (view["round"], pawns))
        yield Region(
            "market", "market", ([(star, f"buy {star}" in moment.legal) for star in view["market"]],)
        )
        shown = (events.CardDrawn, events.YouthJoined, events.Payday, events.MissionChecked)
        event = next((event for event in moment.events if isinstance(event, shown)), None)
        yield Region("spotlight", "spotlight", (type(event).__name__, event))

    def _match(self, moment: Moment, match: dict[str, Any]) -> Iterator[Region]:
        phase, duel, period = moment.view["phase"], match["duel"], match["period"]
        yield Region("score", "score", (*match["score"].values(), period, match["step"]), is_cached=True)
        for number, side in enumerate(SIDES):
            club = moment.view["players"][match[side]]
            kicks = match["kicks"][side] if period == "penalties" else None
            yield Region(f"side-{side}", "side", (side, match[side], club["teamwork"], club["speed"], kicks))
            yield Region(
                f"team-{side}", "shirts", (number, club["attack"], club["defence"], match["lineup"][side])
            )
        targets, star = {}, None
        if moment.legal and phase == "lineup":
            star = match_controls.star_in_hand(moment.legal, moment.draft)
            targets = {move.split()[2]: move for move in moment.legal if move.startswith(f"place {star} ")}
        elif phase in ("kickoff", "step"):
            goal = GOALS[match["holder"] == "dark"]
            targets = {move.partition(" ")[2] or goal: move for move in moment.legal}
        yield Region("tries", "tries", (star, phase == "kickoff" and bool(targets)), is_cached=True)
        yield Region("spots", "spots", (targets,))
        carrier = duel["striker"] if duel and not duel["winner"] else match["holder"]
        scored = any(isinstance(event, events.Scored) for event in moment.events)
        yield Region("ball", "ball", (match["ball"], carrier, scored), is_cached=True)
        rolled = [event.seat for event in moment.events if isinstance(event, events.Rolled)]
        fresh = [side for side in SIDES if match[side] in rolled]
        yield Region("duel", "duel", (duel, fresh, match["bets"], {side: match[side] for side in SIDES}))
