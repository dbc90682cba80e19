"""The dice and the drawn cards that people enter at a real table."""

from tarsas.core.moves import word_of
from tarsas.games.goals.rules.top_order import alphabetical
from tarsas.games.goals.rules.view import View
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.decision import Choice, Decision, Group, Icon, die_faces
from tarsas.spec.moment import Moment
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


class DrawEntry:
    def __init__(self, words: Lexicon, moment: Moment[View], seat: int | None) -> None:
        self.words, self.moment, self.seat = words, moment, seat
        self.say = words.voice.say
        self.name = "" if seat is None else words.voice.names[seat]
        self.cards = [word_of(move) for move in moment.legal]

    def decision(self) -> Decision:
        by_phase = {"roll": self._dice, "mission": self._mission, "chance-card": self._chance_card}
        return by_phase.get(self.moment.view["phase"], self._star)()

    def _dice(self) -> Decision:
        """The draft is the first die."""
        say, draft, match = self.say, self.moment.draft, self.moment.view["match"]
        first = int(draft) if f"roll {draft} 1" in self.moment.legal else None
        is_dark = match is not None and match["dark"] == self.seat

        def face(pips: int) -> Icon:
            return ("die_face", pips, is_dark)

        def first_die(pips: int, title: str) -> Choice:
            return Choice(title, draft="", look="chosen") if pips == first else Choice(title, draft=str(pips))

        def second_die(pips: int, title: str) -> Choice:
            return Choice(title, f"roll {first} {pips}") if first else Choice(title, draft="", look="off")

        return Decision(
            self.seat,
            say("{name}, roll two dice", name=self.name),
            self.moment.caption,
            (
                die_faces(say("First die"), face, first_die, by_keys=first is None),
                die_faces(say("Second die"), face, second_die, by_keys=first is not None),
            ),
        )

    def _star(self) -> Decision:
        """The draft is the role on show."""
        words, footballers = self.words, self.words.edition.footballers
        stars, parts = sorted(self.cards, key=lambda star: alphabetical(words.star(star))), []
        if len(stars) > STARS_AT_ONCE:
            roles = {footballers[star].role: words.role(star) for star in self.cards}
            shown = next((role for role in roles if role == self.moment.draft), next(iter(roles)))
            tabs = (
                Choice(title, icon=("sign", role), look="chosen" if role == shown else "plain", draft=role)
                for role, title in roles.items()
            )
            parts.append(Group(tuple(tabs), layout="tiles"))
            stars = [star for star in stars if footballers[star].role == shown]
        cards = (Choice(words.star_in_full(it), f"star {it}", icon=("star_card", it)) for it in stars)
        prompt = self.say(STAR_PROMPTS[self.moment.view["phase"]], name=self.name)
        return Decision(
            self.seat, prompt, self._from_the_deck(), (*parts, Group(tuple(cards), layout="cards"))
        )

    def _chance_card(self) -> Decision:
        words = self.words
        cards = (
            Choice(words.story(card), f"card {card}", detail=words.effect(card))
            for card in sorted(self.cards, key=lambda card: alphabetical(words.story(card)))
        )
        prompt = self.say("Which chance card does {name} draw?", name=self.name)
        return Decision(self.seat, prompt, self._from_the_deck(), (Group(tuple(cards), layout="list"),))

    def _from_the_deck(self) -> str:
        return self.say("Turn up the top card of the deck, and pick it here.")

    def _mission(self) -> Decision:
        """The draft is the mission picked. Confirming it leaves no trace of it for the next player to see."""
        say, words, draft = self.say, self.words, self.moment.draft
        prompt = say("{name}, draw a mission", name=self.name)
        if draft in self.cards:
            answers = (
                Choice(say("That is my card"), f"mission {draft}", detail=words.mission(draft), look="main"),
                Choice(say("Pick another"), draft=UNCOVERED, look="quiet"),
            )
            demands = ". ".join(map(words.condition, words.edition.missions[draft]))
            return Decision(self.seat, words.mission(draft), demands, (Group(answers),), ("sign", "mission"))
        if len(self.moment.seats) > 1 and draft != UNCOVERED:
            uncover = Choice(say("Nobody else is looking"), draft=UNCOVERED, look="main")
            hint = say("Take the screen aside to enter it.")
            return Decision(self.seat, prompt, hint, (Group((uncover,)),), ("sign", "mission"))
        missions = sorted(self.cards, key=lambda mission: alphabetical(words.mission(mission)))
        choices = tuple(Choice(words.mission(mission), draft=mission) for mission in missions)
        hint = say("Pick the card that you drew. Only you will see it.")
        return Decision(self.seat, prompt, hint, (Group(choices, layout="pairs"),), ("sign", "mission"))
