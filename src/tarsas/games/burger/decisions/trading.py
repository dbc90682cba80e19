"""On START: two cards for one. The draft is the cards picked to give."""

from collections import Counter
from collections.abc import Iterator

from tarsas.core.moves import SKIP
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.turns import CARDS_GIVEN_IN_TRADE
from tarsas.games.burger.rules.view import View
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.spec.decision import Choice, Decision, Group
from tarsas.spec.moment import Moment


def decision(words: Lexicon, moment: Moment[View], seat: int) -> Decision:
    say, hand = words.voice.say, moment.view["players"][seat]["hand"]
    given = moment.draft.split()[:CARDS_GIVEN_IN_TRADE]
    if minus(Counter(given), hand):
        given = []
    has_both = len(given) == CARDS_GIVEN_IN_TRADE
    parts = [
        Group(
            tuple(_cards(hand, given, words)), say("Pick two cards to give"), "tiles", is_listed=not has_both
        )
    ]
    step = say("Pick the second card to give.") if given else ""
    if has_both:
        offers = tuple(
            Choice(words.food(kind), f"trade {' '.join(sorted(given))} {kind}", icon=("food_icon", kind))
            for kind in dict.fromkeys(words.edition.floor.ingredients.values())
        )
        parts.append(Group(offers, step := say("Now pick the one to take"), "tiles"))
    done = say("No trade: roll the die") if moment.view["phase"] == "trade" else say("No trade: end my turn")
    parts.append(Group((Choice(done, SKIP, look="main", leads=not given),)))
    prompt = say("{name}, trade on START?", name=words.voice.names[seat])
    return Decision(seat, prompt, say("Any two cards buy any one."), tuple(parts), ("sign", "trade"), step)


def _cards(hand: dict[str, int], given: list[str], words: Lexicon) -> Iterator[Choice]:
    """A picked card is put back, and any other joins the one that was picked last."""
    for kind, held in hand.items():
        for copy in range(min(held, CARDS_GIVEN_IN_TRADE)):
            if chosen := copy < given.count(kind):
                draft = list((Counter(given) - Counter([kind])).elements())
            else:
                draft = [*([kind] if kind in given else given[-1:]), kind]
            yield Choice(
                words.voice.say("Give: {food}", food=words.food(kind).lower()),
                icon=("food_icon", kind),
                look="chosen" if chosen else "plain",
                draft=" ".join(draft),
                label=words.food(kind),
            )
