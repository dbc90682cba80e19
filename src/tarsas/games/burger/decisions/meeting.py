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
    choices = {move: _choice(move, words) for move in moment.legal}
    steals = [choice for move, choice in choices.items() if move.startswith(f"steal {picked} ")]
    parts += [
        Group(steals, say("Steal one card from {name}", name=names[picked]), "tiles", is_listed=False),
        Group([choices[f"stop {picked}"], choices[SKIP]], is_listed=False),
        Group([choice._replace(is_folded=True) for choice in choices.values()]),
    ]
    prompt = say("{name}, you caught a rival", name=names[seat])
    hint = say("Take a card, or send the pawn to STOP.")
    return Decision(seat, prompt, hint, tuple(parts), ("sign", "steal"))


def _choice(move: str, words: Lexicon) -> Choice:
    say, names = words.voice.say, words.voice.names
    match move.split():
        case ["steal", rival, kind]:
            title = say("Steal {card} from {name}", card=words.cards(kind), name=names[int(rival)])
            return Choice(title, move, icon=("food_icon", kind), label=words.food(kind))
        case ["stop", rival]:
            return Choice(say("Send {name} to STOP", name=names[int(rival)]), move, icon=("sign", "stop"))
    return Choice(say("Do neither"), move, look="quiet")
