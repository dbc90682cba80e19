"""Putting a game's decisions to its players."""

from typing import Generic

from tarsas.core.draws import Draw
from tarsas.core.moves import Amounts
from tarsas.core.rules import V
from tarsas.spec.decision import Choice, Decision, Group
from tarsas.spec.moment import Moment
from tarsas.words.voice import Voice, later

# A run of sums can be endless. Of so long a list a bar has both ends, where `skip` and the limits are.
MOST_CHOICES = 200
MOST_LISTED = 60


class Prompter(Generic[V]):
    """For one table and language. A game that has none of its own gets this: each move as it is written."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def decision(self, moment: Moment[V]) -> Decision:
        if moment.actor is None:
            return Decision(None, self.voice.say("The game is over"), moment.caption)
        if draw := moment.draw:
            return self.ask_for_draw(moment, draw) if moment.legal else self._wait_for_draw(moment, draw)
        if moment.legal and isinstance(moment.actor, int):
            return self.ask(moment, moment.actor)
        return self.wait(moment)

    def ask(self, moment: Moment[V], seat: int) -> Decision:
        """The viewer's own move."""
        moves = listed = moment.legal
        if isinstance(moves, Amounts):
            # Any other sum can be typed.
            listed = [*(f"{verb} {moves.sums[0]}" for verb in moves.verbs), *moves.others]
        if len(moves) > MOST_CHOICES:
            moves = [*moves[: MOST_CHOICES // 2], *moves[-MOST_CHOICES // 2 :]]
        parts = (
            Group([Choice(move, move) for move in moves], is_listed=False),
            Group([Choice(move, move, is_folded=True) for move in listed[:MOST_LISTED]]),
        )
        prompt = self.voice.say("{name}, your move", name=self.voice.names[seat])
        more = self.voice.say("There are more moves than these: type any.") if listed[MOST_LISTED:] else ""
        return Decision(seat, prompt, moment.caption, parts, list_hint=more)

    def ask_for_draw(self, moment: Moment[V], draw: Draw) -> Decision:
        """The roll or card that the viewer enters at a real table."""
        choices = Group(tuple(Choice(move, move) for move in moment.legal))
        return Decision(draw.seat, self.voice.say("What was rolled or drawn?"), moment.caption, (choices,))

    def wait(self, moment: Moment[V]) -> Decision:
        """While others move."""
        if not isinstance(seat := moment.actor, int):
            return Decision(None, self.voice.say("The game goes on"), moment.caption)
        return Decision(
            seat, self.voice.say("{name} is playing", name=self.voice.names[seat]), moment.caption
        )

    def draft_for(self, move: str) -> str:
        """The draft with which a bar offers this move."""
        return ""

    def _wait_for_draw(self, moment: Moment[V], draw: Draw) -> Decision:
        say = self.voice.say
        if draw.seat is None or moment.bots[draw.seat]:
            return Decision(None, say("A card is being turned up"), moment.caption)
        prompt = later("{name} is rolling") if draw.kind == "dice" else later("{name} is drawing a card")
        return Decision(draw.seat, say(prompt, name=self.voice.names[draw.seat]), moment.caption)
