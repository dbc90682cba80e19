"""Every sentence of the coach is read back, and its claim is checked by playing the move."""

import re
from collections import Counter
from random import Random

import pytest

import tarsas
from tarsas.games.burger import SPEC
from tarsas.games.burger.words.lexicon import Lexicon
from tarsas.words.voice import Voice
from tests.support.playing import NAMES, play, start

EDITION = SPEC.shipped_edition("reference")
DINER, BOARD = EDITION.diner, EDITION.diner.board
WORDS = Lexicon(EDITION, Voice())
# What each blank of a sentence may hold, and what that stands for.
BLANKS = {
    "guest": {WORDS.guest(guest): guest for guest in DINER.orders},
    "rival": {name: seat for seat, name in enumerate(NAMES)},
    "card": {WORDS.cards(kind): kind for kind in BOARD.kinds},
    "price": {Voice().forints(price): price for price in DINER.prices.values()},
    "n": {str(number): number for number in range(40)},
    "corner": {"START": "START", "STOP": "STOP"},
}


class Case:
    """A move, with the views before and after it."""

    def __init__(self, game, move):
        self.game, self.move, self.me, self.there = game, move, game.actor, game.copy()
        next(self.there.steps(move))
        self.before, self.after = game.view(), self.there.view()
        self.rivals = [seat for seat in range(len(game.setup.names)) if seat != self.me]
        self.field = self.after["players"][self.me]["at"]
        self.stayed = self.field == self.before["players"][self.me]["at"]
        self.gained, self.lost = self.change(self.me)

    def hand(self, seat, view=None):
        return Counter((view or self.after)["players"][seat]["hand"])

    def change(self, seat):
        before, after = self.hand(seat, self.before), self.hand(seat)
        return after - before, before - after

    def rise(self, key):
        return self.before["players"][self.me][key], self.after["players"][self.me][key]

    def lack(self, seat, guest, view=None):
        assert self.place(guest, self.before)
        return (Counter(DINER.orders[guest]) - self.hand(seat, view)).total()

    def nearer(self, seat, guest):
        return self.lack(seat, guest, self.before) - self.lack(seat, guest)

    def place(self, guest, view=None):
        return next((place for place, its in (view or self.after)["guests"].items() if its == guest), "")

    def served(self, guest):
        before, after = self.rise("served")
        return after == [*before, guest]

    def came(self, guest):
        return self.place(guest, self.before)[0] == "K" and self.place(guest)[0] == "G"

    def offers(self, seat, view=None):
        """The moves that each roll would offer the seat, were it to roll now."""
        view = view or self.after
        players = [{"at": player["at"], "hand": player["hand"]} for player in view["players"]]
        position = {"guests": view["guests"], "to_come": 0, "turn": seat, "players": players}
        game = start("burger", len(players), None, {"stop": self.game.setup.options.stop}, position)
        if game.actor != "chance":
            game.play("skip")
        for roll in game.legal():
            next((rolled := game.copy()).steps(roll))
            yield set(rolled.legal())

    def rolls(self, seat, fields, view=None):
        return sum(any(f"move {field}" in moves for field in fields) for moves in self.offers(seat, view))

    def fetches(self, guest):
        needed = Counter(DINER.orders[guest]) - self.hand(self.me)
        return self.rolls(self.me, [field for field, kind in BOARD.ingredients.items() if kind in needed])

    def demand(self):
        (kind,) = self.gained
        wanted = sum(DINER.orders[guest].get(kind, 0) for guest in self.after["guests"].values())
        return wanted, self.hand(self.me)[kind]

    def stopped(self, rival, rolls):
        alone = self.after | {"players": [self.after["players"][rival], {"at": "START", "hand": {}}]}
        return alone["players"][0]["at"] == "STOP" and rolls == [
            roll for roll, moves in enumerate(self.offers(0, alone), 1) if moves != {"skip"}
        ]

    def calls_to_leave(self, guest):
        return 0 if guest in self.after["left"] else "JIHG".index(self.place(guest)[0]) + 1

    def is_behind(self, guest):
        return self.place(guest)[0] in "KLM" and self.move == f"call {self.place(guest)[1:]}"


def fates(sequel, holds):
    """A call that tries a guest's patience is told in two halves."""
    return {
        f"{{guest}} walks out, and {sequel}": lambda c, g, *rest: (
            not c.calls_to_leave(g) and holds(c, g, *rest)
        ),
        f"{{guest}} is then {{n}} calls? from walking out, and {sequel}": lambda c, g, n, *rest: (
            c.calls_to_leave(g) == n and c.place(g) != c.place(g, c.before) and holds(c, g, *rest)
        ),
    }


FROM_HERE = "As the pawns stand, {n} rolls? in 6 takes? you from here to"
CLAIMS = {
    "You serve {guest} and earn {price}": lambda c, g, price: (
        c.served(g) and c.rise("revenue")[1] - c.rise("revenue")[0] == price
    ),
    "You serve {guest}, and every guest counts": lambda c, g: (
        c.served(g) and c.game.setup.options.scoring == "guests"
    ),
    "You then hold all that {guest} wants": lambda c, g: c.nearer(c.me, g) and not c.lack(c.me, g),
    "{guest} wants this card, and you then lack (?:only )?{n} more of that order": lambda c, g, n: (
        c.nearer(c.me, g) == 1 and c.lack(c.me, g) == n
    ),
    "The guests want {n} cards of this kind in all, and you then hold {n}": lambda c, *n: c.demand() == n,
    "Nobody can rob you on this field, and a spare card can be traded on START": lambda c: (
        c.field not in BOARD.plain and c.demand()[0] < c.demand()[1]
    ),
    "This turns two cards into one: {card}": lambda c, card: (
        c.move.endswith(f" {card}") and c.lost.total() == c.gained.total() + 1
    ),
    "A trade costs two cards for one, and this way you keep them all": lambda c: (
        not c.lost and c.game.legal()[0].startswith("trade")
    ),
    "On START you can trade two cards for {card}": lambda c, card: (
        c.there.actor == c.me and any(move.endswith(f" {card}") for move in c.there.legal())
    ),
    "You catch {rival} here, and can send that pawn to STOP": lambda c, r: f"stop {r}" in c.there.legal(),
    "You catch {rival} here, and can steal {card}": lambda c, r, card: f"steal {r} {card}" in c.there.legal(),
    "{rival} then no longer holds all that {guest} wants": lambda c, r, g: (
        c.lack(r, g) and not c.lack(r, g, c.before)
    ),
    "{rival} is then one card further from serving {guest}": lambda c, r, g: c.nearer(r, g) == -1,
    "You gain a card, and {rival} loses one": lambda c, r: c.gained.total() == c.change(r)[1].total() == 1,
    "{rival} must then roll a 1 or a 6 to get out of STOP": lambda c, r: c.stopped(r, [1, 6]),
    "{rival} must then walk back from STOP": lambda c, r: c.stopped(r, [1, 2, 3, 4, 5, 6]),
    "This leaves every pawn and every card where it is": lambda c: c.before["players"] == c.after["players"],
    "The last guest walks out, and you win": lambda c: c.after["winners"] == [c.me],
    **fates("{rival} holds that whole order", lambda c, g, r: r != c.me and not c.lack(r, g)),
    **fates("{rival} is nearer to that order than you", lambda c, g, r: c.lack(r, g) < c.lack(c.me, g)),
    **fates(
        "you hold all that {guest} wants, further back",
        lambda c, _, g: c.is_behind(g) and not c.lack(c.me, g),
    ),
    **fates("your pawn can stay where it is", lambda c, _: c.stayed),
    "{guest} comes to the counter, and you hold that whole order": lambda c, g: (
        c.came(g) and not c.lack(c.me, g)
    ),
    "{guest} comes to the counter, and you are the nearest to that order": lambda c, g: (
        c.came(g) and all(c.lack(c.me, g) < c.lack(r, g) for r in c.rivals)
    ),
    "{guest} comes to the counter, so that queue moves on while your pawn stays put": lambda c, g: (
        c.came(g) and c.stayed
    ),
    "You stand in the way, so no roll takes {rival} to a till": lambda c, r: (
        c.rolls(r, BOARD.tills, c.before) and not c.rolls(r, BOARD.tills)
    ),
    "You stand in the only way out of {corner}, where {rival} is": lambda c, corner, r: (
        c.after["players"][r]["at"] == corner and set().union(*c.offers(r)) <= {"skip", f"move {c.field}"}
    ),
    f"{FROM_HERE} a guest whom you can serve": lambda c, n: c.rolls(c.me, BOARD.tills) == n,
    f"{FROM_HERE} a card that you need for {{guest}}": lambda c, n, g: c.place(g) and c.fetches(g) == n,
    "From here you can call {guest}, whose whole order you hold": lambda c, g: (
        c.place(g)[0] == "K"
        and not {row + c.place(g)[1:] for row in "GHIJ"} & set(c.after["guests"])
        and f"call {c.place(g)[1:]}" in next(c.offers(c.me))
        and not c.lack(c.me, g)
    ),
    "On START nobody can rob you or send you to STOP": lambda c: c.field == "START",
    "As the pawns stand, no rival's roll reaches this field": lambda c: (
        not any(c.rolls(r, [c.field]) for r in c.rivals)
    ),
    "From a plain field you may call a guest, if your next roll leads nowhere useful": lambda c: all(
        any(move.startswith("call") for move in moves) for moves in c.offers(c.me)
    ),
}
PATTERNS = {
    claim: re.compile(claim.format(**{key: f"({'|'.join(its)})" for key, its in BLANKS.items()}) + r"\.")
    for claim in CLAIMS
}


def checked_claim(game, move):
    english, hungarian = (
        SPEC.coach().reason(game, move, Voice(game.setup.names, language, SPEC.package))
        for language in ("en", "hu")
    )
    assert not re.search(r"\b(you|the|and|then|of|out|walks|wants)\b", hungarian, re.IGNORECASE), hungarian
    ((claim, found),) = [(claim, found) for claim, it in PATTERNS.items() if (found := it.fullmatch(english))]
    blanks = zip(re.findall("{(.*?)}", claim), found.groups(), strict=True)
    assert CLAIMS[claim](Case(game, move), *(BLANKS[key][text] for key, text in blanks)), (english, move)
    return claim


def rare_positions():
    salad = {"lettuce": 1, "cheese": 1}

    def position(guests, own, rival, roll, **options):
        players = {"guests": guests, "to_come": 0, "players": [own, rival]}
        return play(start("burger", 2, None, options, players), f"roll {roll}")

    for row in "HJ":
        guests = {f"{row}5": "g10", "K5": "g01"}
        for own, rival in (({}, salad), ({}, {"cheese": 1}), ({"coffee": 1}, {}), ({}, {})):
            yield position(guests, {"at": "D5", "hand": own}, {"at": "C8", "hand": rival}, 1)
    yield position({"K5": "g10"}, {"at": "C3", "hand": salad}, {}, 2)
    yield position({"G5": "g01"}, {"at": "B2"}, {"at": "E9"}, 1)
    yield position({"G5": "g10"}, {"at": "B2", "hand": {"lettuce": 1, "cola": 2}}, {"at": "E9"}, 1)
    yield position({"J5": "g10"}, {"at": "B3", "served": ["g01"]}, {}, 1)
    yield position({"J5": "g10"}, {"at": "B3", "hand": {"cola": 2}}, {"at": "C3", "hand": {"fries": 1}}, 2)
    for options in ({}, {"stop": "gentle", "scoring": "guests"}):
        yield position({"G5": "g10"}, {"at": "E5", "hand": salad}, {"at": "E6"}, 1, **options)
        for hand in (salad, {"cheese": 1, "cola": 1}):
            met = position(
                {"G5": "g10"}, {"at": "E5", "hand": salad}, {"at": "E6", "hand": hand}, 1, **options
            )
            yield play(met, "move E6")


def played_positions(games, one_in):
    for seed in range(games):
        options = [{}, {"stop": "gentle"}, {"scoring": "guests", "guests": 14}][seed % 3]
        game, rng = start("burger", 2 + seed % 4, None, options), Random(seed)
        while game.actor is not None:
            if game.actor == "chance":
                game.play(game.draw(rng))
                continue
            if rng.randrange(one_in) == 0:
                yield game.copy()
            game.play(tarsas.new_bot(rng.choice(["random", "easy", "medium"]), seed).choose(game))


def test_every_reason_is_true_and_every_kind_of_reason_is_met(full):
    rng, met = Random(1), set()
    for game in (*rare_positions(), *played_positions(*((6, 6) if full else (2, 20)))):
        legal = game.legal()
        moves = [*rng.sample(legal, 12), "skip"] if legal[0].startswith("trade") else legal
        met |= {checked_claim(game, move) for move in moves}
    assert set(CLAIMS) - met == set()


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("move E5", "You stand in the way, so no roll takes Béla to a till."),
        ("call 5", "Etelka walks out, and Béla holds that whole order."),
    ],
)
def test_the_most_telling_fact_is_the_one_told(move, sentence):
    rival = {"at": "C8", "hand": {"fries": 1, "ketchup": 1, "cola": 1}}
    game = start("burger", position={"guests": {"J5": "g20"}, "players": [{"at": "D5"}, rival]})
    assert SPEC.coach().reason(play(game, "roll 1"), move, Voice(NAMES)) == sentence
