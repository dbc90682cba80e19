"""The bar for each decision of Kocka Burger."""

from collections import Counter
from collections.abc import Callable
from unicodedata import normalize

from markupsafe import Markup

from tarsas.art.controls import Bar, Button, Group, die_faces
from tarsas.art.scene import Moment
from tarsas.core.moves import SKIP, number_of, word_of
from tarsas.games.burger.rules.hands import minus
from tarsas.games.burger.rules.turns import CARDS_GIVEN_IN_TRADE
from tarsas.games.burger.words.lexicon import Lexicon


def draft_for(move: str) -> str:
    match move.split():
        case ["trade", *given, _]:
            return " ".join(given)
        case ["steal" | "stop", rival, *_]:
            return rival
    return ""


class Controls:
    def __init__(self, words: Lexicon, cached: Callable[..., Markup]) -> None:
        self.words = words
        self.cached = cached
        self.say = words.voice.say
        self.names = words.voice.names

    def move(self, moment: Moment, seat: int, die: Markup) -> Bar:
        say = self.say
        may_call = any(move.startswith("call") for move in moment.legal)
        if any(move.removeprefix("move ") in self.words.edition.floor.tills for move in moment.legal):
            hint = say("You can serve a guest: pick the glowing till.")
        elif may_call:
            hint = say("Pick a glowing field, or ring a bell to call a guest instead.")
        else:
            hint = say("Pick a glowing field.")
        prompt = say("{name}, you rolled a {roll}", name=self.names[seat], roll=moment.view["roll"])
        return Bar(seat, prompt, hint, (Group(self._errands(moment), layout="tiles", for_phones=True),), die)

    def _errands(self, moment: Moment) -> tuple[Button, ...]:
        """The moves that bring a card or serve a guest."""
        floor, buttons = self.words.edition.floor, []
        for move in moment.legal:
            field = move.removeprefix("move ")
            if kind := floor.ingredients.get(field):
                buttons.append(Button(self.words.food(kind), move, picture=self._food(kind)))
            elif field in floor.tills:
                buttons.append(Button(field, move, picture=self.cached("sign", "till"), look="main"))
        return tuple(buttons)

    def trade(self, moment: Moment, seat: int) -> Bar:
        """The draft is the cards picked to give."""
        say, hand = self.say, moment.view["players"][seat]["hand"]
        given = moment.draft.split()[:CARDS_GIVEN_IN_TRADE]
        if minus(Counter(given), hand):
            given = []
        cards = []
        for kind, held in hand.items():
            for copy in range(min(held, CARDS_GIVEN_IN_TRADE)):
                chosen = copy < given.count(kind)
                draft = (
                    list((Counter(given) - Counter([kind])).elements())
                    if chosen
                    else [*([kind] if kind in given else given[-1:]), kind]
                )
                cards.append(
                    Button(
                        self.words.food(kind),
                        draft=" ".join(draft),
                        picture=self._food(kind),
                        look="chosen" if chosen else "plain",
                    )
                )
        parts = [Group(tuple(cards), say("Pick two cards to give"), "tiles")]
        if len(given) == CARDS_GIVEN_IN_TRADE:
            offers = tuple(
                Button(
                    self.words.food(kind), f"trade {' '.join(sorted(given))} {kind}", picture=self._food(kind)
                )
                for kind in dict.fromkeys(self.words.edition.floor.ingredients.values())
            )
            parts.append(Group(offers, say("Now pick the one to take"), "tiles"))
        done = (
            say("No trade: roll the die") if moment.view["phase"] == "trade" else say("No trade: end my turn")
        )
        parts.append(Group((Button(done, SKIP, look="main"),)))
        prompt = say("{name}, trade on START?", name=self.names[seat])
        return Bar(
            seat, prompt, say("Any two cards buy any one."), tuple(parts), self.cached("sign", "trade")
        )

    def meet(self, moment: Moment, seat: int) -> Bar:
        """With several rivals on the field, the draft is the seat of the one picked."""
        say, parts = self.say, []
        rivals = [number_of(move) for move in moment.legal if move.startswith("stop ")]
        rival = next((rival for rival in rivals if str(rival) == moment.draft), rivals[0])
        if len(rivals) > 1:
            tabs = (
                Button(self.names[other], draft=str(other), look="chosen" if other == rival else "plain")
                for other in rivals
            )
            parts.append(Group(tuple(tabs), say("Pick one rival")))
        name, hand = self.names[rival], moment.view["players"][rival]["hand"]
        if steals := tuple(
            Button(self.words.food(kind), f"steal {rival} {kind}", picture=self._food(kind)) for kind in hand
        ):
            parts.append(Group(steals, say("Steal one card from {name}", name=name), "tiles"))
        stop = Button(
            say("Send {name} to STOP", name=name), f"stop {rival}", picture=self.cached("sign", "stop")
        )
        parts.append(Group((stop, Button(say("Do neither"), SKIP, look="quiet"))))
        prompt = say("{name}, you caught a rival", name=self.names[seat])
        return Bar(
            seat,
            prompt,
            say("Take a card, or send the pawn to STOP."),
            tuple(parts),
            self.cached("sign", "steal"),
        )

    def roll(self, moment: Moment, seat: int) -> Bar:
        faces = die_faces(
            self.say("The die shows"),
            lambda pips: self.cached("rolled", pips, False),
            lambda pips, title: Button(title, f"roll {pips}"),
        )
        return Bar(seat, self.say("{name}, roll the die", name=self.names[seat]), moment.caption, (faces,))

    def guest(self, moment: Moment, place: str) -> Bar:
        words, prices = self.words, self.words.edition.diner.prices
        guests = tuple(
            Button(
                words.guest(it),
                f"deal {it}",
                None,
                words.voice.number(prices[it]),
                self.cached("portrait", it),
            )
            for it in sorted(map(word_of, moment.legal), key=lambda it: normalize("NFD", words.guest(it)))
        )
        prompt = self.say("Which guest is dealt to {place}?", place=place)
        hint = self.say("Turn up the top card of the deck, and pick it here.")
        return Bar(None, prompt, hint, (Group(guests, layout="tiles"),))

    def _food(self, kind: str) -> Markup:
        return self.cached("food_icon", kind)
