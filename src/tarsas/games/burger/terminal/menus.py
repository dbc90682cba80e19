"""The numbered moves of each decision."""

from collections.abc import Callable

from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.burger.rules.diner import COUNTER_ROWS
from tarsas.games.burger.terminal.kitchen import IN_REACH
from tarsas.games.burger.terminal.people import queue_at
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.terminal import Choice, Menu, Sight


def move(sight: Sight, words: Lexicon) -> Menu:
    """What serves a guest or brings a card comes first, then the calls, then the plain fields."""
    say, floor, diner = words.voice.say, words.edition.floor, words.edition.diner
    serves, cards, calls, steps = [], [], [], []
    for it in sight.legal:
        field = word_of(it)
        if it.startswith("call"):
            title = say("Call at till {column}", column=field)
            calls.append(Choice(title, it, _called(int(field), sight, words)))
        elif field in floor.tills:
            _, guest = queue_at(floor.column(field), sight)[0]
            price = words.voice.forints(diner.prices[guest])
            serves.append(Choice(say("Serve the guest at {field}", field=field), it, price))
        elif field in floor.ingredients:
            card = words.cards(floor.ingredients[field])
            cards.append(Choice(say("Move to {field} and take {card}", field=field, card=card), it))
        elif field in floor.plain and (rivals := _standing_on(field, sight)):
            detail = say("catch: {names}", names=words.voice.players(rivals))
            cards.append(Choice(say("Move to {field}", field=field), it, detail))
        else:
            steps.append(Choice(field, it))
    prompt = say("{name}, you rolled a {roll}", name=sight.voice.names[sight.seat], roll=sight.view["roll"])
    note = say("{mark} marks the fields in reach. Type a number, or the name of a field.", mark=IN_REACH)
    return Menu(prompt, note, [*serves, *cards, *calls, *steps])


def _standing_on(field: str, sight: Sight) -> list[int]:
    return [seat for seat, player in enumerate(sight.view["players"]) if player["at"] == field]


def _called(column: int, sight: Sight, words: Lexicon) -> str:
    say = words.voice.say
    place, guest = queue_at(column, sight)[0]
    if place[0] not in COUNTER_ROWS:
        return say("{guest} comes to the counter", guest=words.guest(guest))
    if place[0] == COUNTER_ROWS[-1]:
        return say("{guest} walks out", guest=words.guest(guest))
    return say("{guest} loses patience", guest=words.guest(guest))


def trade(sight: Sight, words: Lexicon) -> Menu:
    """The draft is the cards picked to give: none, one, then both."""
    say, given = words.voice.say, sight.draft.split()
    trades = [it.split()[1:] for it in sight.legal if it != SKIP]
    if len(given) == 2:
        note = say("Now pick the one to take")
        choices = [
            Choice(words.food(taken), " ".join(["trade", *pair, taken]))
            for *pair, taken in trades
            if pair == sorted(given)
        ]
    else:
        pairs = [pair for a, b, _ in trades for pair in ([a, b], [b, a]) if pair[: len(given)] == given]
        kinds = dict.fromkeys(pair[len(given)] for pair in pairs)
        note = say("Pick the second card to give.") if given else say("Any two cards buy any one.")
        choices = [
            Choice(say("Give: {food}", food=words.food(kind).lower()), draft=" ".join([*given, kind]))
            for kind in kinds
        ]
    done = say("No trade: roll the die") if sight.view["phase"] == "trade" else say("No trade: end my turn")
    prompt = say("{name}, trade on START?", name=sight.voice.names[sight.seat])
    return Menu(prompt, note, [*choices, Choice(done, SKIP)] if given else [Choice(done, SKIP), *choices])


def meet(sight: Sight, words: Lexicon) -> Menu:
    say, names = words.voice.say, words.voice.names
    choices = []
    for it in sight.legal:
        match it.split():
            case ["stop", _]:
                choices.append(Choice(say("Send {name} to STOP", name=names[number_of(it)]), it))
            case ["steal", rival, kind]:
                title = say("Steal {card} from {name}", card=words.cards(kind), name=names[int(rival)])
                choices.append(Choice(title, it))
            case _:
                choices.append(Choice(say("Do neither"), it))
    prompt = say("{name}, you caught a rival", name=names[sight.seat])
    return Menu(prompt, say("Take a card, or send the pawn to STOP."), choices)


MENUS: dict[str, Callable[[Sight, Lexicon], Menu]] = {
    "move": move,
    "trade": trade,
    "trade-on-arrival": trade,
    "meet": meet,
}
