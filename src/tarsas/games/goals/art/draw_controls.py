"""The bar in which people at a real table enter their dice and the cards that they have drawn."""

from collections.abc import Callable

from markupsafe import Markup

from tarsas.art.controls import Bar, Button, Group, die_faces
from tarsas.art.scene import Moment
from tarsas.core.moves import word_of
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.rules.top_order import alphabetical
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.voice import later

# With more stars than this in a deck, they are offered a role at a time.
STARS_AT_ONCE = 12
# The draft of a shared screen whose player has it to themselves.
UNCOVERED = "+"

STAR_PROMPTS = {
    "market-deal": later("Which star is dealt to the market?"),
    "market-refill": later("Which star is dealt to the market?"),
    "auction-card": later("Which star is drawn for the auction?"),
    "youth-card": later("Which youth does {name} draw?"),
}


class DrawControls:
    def __init__(
        self, words: Lexicon, cached: Callable[..., Markup], moment: Moment, seat: int | None
    ) -> None:
        self.words, self.cached, self.moment, self.seat = words, cached, moment, seat
        self.say = words.voice.say
        self.name = "" if seat is None else words.voice.names[seat]
        self.cards = [word_of(move) for move in moment.legal]

    def bar(self) -> Bar:
        bars = {"roll": self._dice, "mission": self._mission, "chance-card": self._chance_card}
        return bars.get(self.moment.view["phase"], self._star)()

    def _dice(self) -> Bar:
        """The draft is the first die."""
        say, draft, match = self.say, self.moment.draft, self.moment.view["match"]
        first = int(draft) if f"roll {draft} 1" in self.moment.legal else None
        side = next(side for side in SIDES if match[side] == self.seat)

        def face(pips: int) -> Markup:
            return self.cached("die_face", pips, side == "dark")

        def first_die(pips: int, title: str) -> Button:
            return Button(title, draft="", look="chosen") if pips == first else Button(title, draft=str(pips))

        def second_die(pips: int, title: str) -> Button:
            return Button(title, f"roll {first} {pips}") if first else Button(title, draft="", look="off")

        return Bar(
            self.seat,
            say("{name}, roll two dice", name=self.name),
            self.moment.caption,
            (
                die_faces(say("First die"), face, first_die, by_keys=first is None),
                die_faces(say("Second die"), face, second_die, by_keys=first is not None),
            ),
        )

    def _star(self) -> Bar:
        """The draft is the role on show."""
        words, footballers = self.words, self.words.edition.footballers
        stars, parts = sorted(self.cards, key=lambda star: alphabetical(words.star(star))), []
        if len(stars) > STARS_AT_ONCE:
            roles = {footballers[star].role: words.role(star) for star in self.cards}
            shown = next((role for role in roles if role == self.moment.draft), next(iter(roles)))
            tabs = (
                Button(
                    title, None, role, "", self.cached("sign", role), "chosen" if role == shown else "plain"
                )
                for role, title in roles.items()
            )
            parts.append(Group(tuple(tabs), layout="tiles"))
            stars = [star for star in stars if footballers[star].role == shown]
        cards = (
            Button(words.star_in_full(it), f"star {it}", picture=self.cached("star_card", it)) for it in stars
        )
        prompt = self.say(STAR_PROMPTS[self.moment.view["phase"]], name=self.name)
        return Bar(self.seat, prompt, self._from_the_deck(), (*parts, Group(tuple(cards), layout="cards")))

    def _chance_card(self) -> Bar:
        words = self.words
        cards = (
            Button(words.story(card), f"card {card}", detail=words.effect(card))
            for card in sorted(self.cards, key=lambda card: alphabetical(words.story(card)))
        )
        prompt = self.say("Which chance card does {name} draw?", name=self.name)
        return Bar(self.seat, prompt, self._from_the_deck(), (Group(tuple(cards), layout="list"),))

    def _from_the_deck(self) -> str:
        return self.say("Turn up the top card of the deck, and pick it here.")

    def _mission(self) -> Bar:
        """The draft is the mission picked. Confirming it leaves no trace of it for the next player to see."""
        say, words, draft = self.say, self.words, self.moment.draft
        prompt = say("{name}, draw a mission", name=self.name)
        if draft in self.cards:
            answers = (
                Button(say("That is my card"), f"mission {draft}", detail=words.mission(draft), look="main"),
                Button(say("Pick another"), draft=UNCOVERED, look="quiet"),
            )
            demands = ". ".join(map(words.condition, words.edition.missions[draft]))
            return Bar(
                self.seat, words.mission(draft), demands, (Group(answers),), self.cached("sign", "mission")
            )
        if len(self.moment.seats) > 1 and draft != UNCOVERED:
            uncover = Button(say("Nobody else is looking"), draft=UNCOVERED, look="main")
            hint = say("Take the screen aside to enter it.")
            return Bar(self.seat, prompt, hint, (Group((uncover,)),), self.cached("sign", "mission"))
        missions = sorted(self.cards, key=lambda mission: alphabetical(words.mission(mission)))
        buttons = tuple(Button(words.mission(mission), draft=mission) for mission in missions)
        hint = say("Pick the card that you drew. Only you will see it.")
        return Bar(self.seat, prompt, hint, (Group(buttons, layout="pairs"),), self.cached("sign", "mission"))
