"""After the roll: where to go, or which guest to call."""

from functools import cache
from typing import assert_never

from tarsas.core.moves import word_of
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.rules.events import Rolled
from tarsas.games.burger.rules.view import View, queue_at
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.decision import Choice, Decision, Group, Icon
from tarsas.spec.moment import Moment

# What a field in reach has before it, where it cannot glow.
IN_REACH = "›"


def decision(words: Lexicon, moment: Moment[View], seat: int) -> Decision:
    """What serves a guest, brings a card or catches a rival comes first, then the calls, then the rest."""
    say, floor, view = words.voice.say, words.edition.floor, moment.view
    errands, calls, steps = [], [], []
    occupied = {player["at"] for player in view["players"]}
    for move in moment.legal:
        field = word_of(move)
        if move.startswith("call"):
            effect = _called(int(field), words, view)
            calls.append(Choice(title(move, words), move, icon=("sign", "bell"), label=effect, terms=effect))
        elif field in floor.exits or (field in floor.plain and field not in occupied):
            steps.append(_step(move))
        else:
            errands.append(_errand(move, words, view))
    if any(errand.leads for errand in errands):
        hint = say("You can serve a guest: pick the glowing till.")
    elif calls:
        hint = say("Pick a glowing field, or ring a bell to call a guest instead.")
    else:
        hint = say("Pick a glowing field.")
    return Decision(
        seat,
        say("{name}, you rolled a {roll}", name=words.voice.names[seat], roll=view["roll"]),
        hint,
        (Group((*errands, *calls, *steps), layout="tiles", for_phones=True),),
        die(moment),
        say("{mark} marks the fields in reach. Type a number, or the name of a field.", mark=IN_REACH),
    )


def title(move: str, words: Lexicon) -> str:
    """The board's targets have it too."""
    say, floor, field = words.voice.say, words.edition.floor, word_of(move)
    if move.startswith("call"):
        return say("Call at till {column}", column=field)
    match kind := floor.field_kinds[field]:
        case "till":
            return say("Serve the guest at {field}", field=field)
        case "ingredient":
            return say(
                "Move to {field} and take {card}", field=field, card=words.cards(floor.ingredients[field])
            )
        case "plain" | "start" | "stop":
            return say("Move to {field}", field=field)
    assert_never(kind)


def die(moment: Moment[View]) -> Icon:
    return "rolled", moment.view["roll"], Rolled in map(type, moment.events)


@cache
def _step(move: str) -> Choice:
    return Choice(word_of(move), move, is_folded=True)


def _errand(move: str, words: Lexicon, view: View) -> Choice:
    voice, floor, field = words.voice, words.edition.floor, word_of(move)
    if field in floor.tills:
        _, guest = queue_at(floor.column(field), view)[0]
        price = voice.forints(words.edition.diner.prices[guest])
        return Choice(
            title(move, words), move, "", ("sign", "till"), "main", label=field, terms=price, leads=True
        )
    if kind := floor.ingredients.get(field):
        return Choice(title(move, words), move, icon=("food_icon", kind), label=words.food(kind))
    rivals = [seat for seat, player in enumerate(view["players"]) if player["at"] == field]
    catch = voice.say("catch: {names}", names=voice.players(rivals))
    return Choice(title(move, words), move, catch, label=field)


def _called(column: int, words: Lexicon, view: View) -> str:
    say = words.voice.say
    place, guest = queue_at(column, view)[0]
    if place[0] not in COUNTER_ROWS:
        return say("{guest} comes to the counter", guest=words.guest(guest))
    if place[0] == COUNTER_ROWS[-1]:
        return say("{guest} walks out", guest=words.guest(guest))
    return say("{guest} loses patience", guest=words.guest(guest))
