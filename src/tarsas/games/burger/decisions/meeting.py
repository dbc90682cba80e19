"""On a rival's field. With several there, the draft is the seat of the one picked."""

from tarsas.core.moves import SKIP, number_of
from tarsas.games.burger.rules.view import View
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.decision import Choice, Decision, Group
from tarsas.spec.moment import Moment


def decision(words: Lexicon, moment: Moment[View], seat: int) -> Decision:
    say, names, parts = words.voice.say, words.voice.names, []
    rivals = [number_of(move) for move in moment.legal if move.startswith("stop ")]
    picked = next((rival for rival in rivals if str(rival) == moment.draft), rivals[0])
    if len(rivals) > 1:
        tabs = (Choice(names[it], draft=str(it), look="chosen" if it == picked else "plain") for it in rivals)
        parts.append(Group(tuple(tabs), say("Pick one rival"), is_listed=False))
    steals = tuple(
        Choice(
            say("Steal {card} from {name}", card=words.cards(kind), name=names[rival]),
            f"steal {rival} {kind}",
            icon=("food_icon", kind),
            label=words.food(kind),
            is_folded=rival != picked,
        )
        for rival in rivals
        for kind in moment.view["players"][rival]["hand"]
    )
    stops = (
        Choice(
            say("Send {name} to STOP", name=names[it]),
            f"stop {it}",
            "",
            ("sign", "stop"),
            is_folded=it != picked,
        )
        for it in rivals
    )
    parts.append(Group(steals, say("Steal one card from {name}", name=names[picked]), "tiles"))
    parts.append(Group((*stops, Choice(say("Do neither"), SKIP, look="quiet"))))
    prompt = say("{name}, you caught a rival", name=names[seat])
    return Decision(
        seat, prompt, say("Take a card, or send the pawn to STOP."), tuple(parts), ("sign", "steal")
    )
