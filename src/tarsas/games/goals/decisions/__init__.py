"""Each decision of Goals'n'money, in words."""

from collections.abc import Callable

from tarsas.core.draws import Draw
from tarsas.games.goals.decisions import fields, match, pitch, rounds
from tarsas.games.goals.decisions.draws import DrawEntry
from tarsas.games.goals.decisions.mover import Mover
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.rules.view import View
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec import prompter
from tarsas.spec.decision import Decision
from tarsas.spec.moment import Moment
from tarsas.words.voice import Voice

BY_PHASE: dict[str, Callable[[Mover], Decision]] = {
    **rounds.BY_PHASE,
    **fields.BY_PHASE,
    **match.BY_PHASE,
    **pitch.BY_PHASE,
}


class Prompter(prompter.Prompter[View]):
    def __init__(self, edition: Edition, voice: Voice) -> None:
        super().__init__(voice)
        self._words = Lexicon(edition, voice)

    def ask(self, moment: Moment[View], seat: int) -> Decision:
        return BY_PHASE[moment.view["phase"]](Mover(self._words, moment, seat))

    def ask_for_draw(self, moment: Moment[View], draw: Draw) -> Decision:
        return DrawEntry(self._words, moment, draw.seat).decision()

    def wait(self, moment: Moment[View]) -> Decision:
        view = moment.view
        if (playing := view["match"]) and view["phase"] not in ("lineup", "bet"):
            dark, light = (self.voice.names[playing[side]] for side in SIDES)
            return Decision(
                None, self.voice.say("{dark} against {light}", dark=dark, light=light), moment.caption
            )
        shown = super().wait(moment if isinstance(moment.actor, int) else moment._replace(actor=view["turn"]))
        return shown._replace(icon=("star_card", view["lot"])) if view["lot"] else shown

    def draft_for(self, move: str) -> str:
        match move.split():
            case ["bid" | "bet", *choice]:
                return " ".join(choice)
            case ["place" | "train", first, *_]:
                return first
        return ""
