"""What the ingredients, dishes and guests are called."""

from collections.abc import Iterable
from functools import cached_property

from tarsas.games.burger.rules.edition import Edition
from tarsas.words import narrator
from tarsas.words.voice import later

FOOD = {
    "bun": later("Bun"),
    "patty": later("Patty"),
    "lettuce": later("Lettuce"),
    "ketchup": later("Ketchup"),
    "mustard": later("Mustard"),
    "cheese": later("Cheese"),
    "fries": later("Fries"),
    "chicken": later("Chicken"),
    "ice-cream": later("Ice cream"),
    "cola": later("Cola"),
    "light-cola": later("Light cola"),
    "coffee": later("Coffee"),
    "tomato": later("Tomato"),
    "onion": later("Onion"),
    "pickle": later("Pickle"),
    "bacon": later("Bacon"),
    "egg": later("Egg"),
    "fish": later("Fish"),
    "mushroom": later("Mushroom"),
    "apple": later("Apple"),
    "hamburger": later("Hamburger"),
    "cheeseburger": later("Cheeseburger"),
    "double-burger": later("Double burger"),
    "chicken-burger": later("Chicken burger"),
    "nuggets": later("Nuggets"),
    "salad": later("Salad"),
    "dressed-fries": later("Fries with ketchup"),
}
# One card of an ingredient, or one dish, as the object of a sentence.
ONE_CARD = {
    "bun": later("a bun"),
    "patty": later("a patty"),
    "lettuce": later("lettuce"),
    "ketchup": later("ketchup"),
    "mustard": later("mustard"),
    "cheese": later("cheese"),
    "fries": later("fries"),
    "chicken": later("chicken"),
    "ice-cream": later("an ice cream"),
    "cola": later("a cola"),
    "light-cola": later("a light cola"),
    "coffee": later("a coffee"),
    "tomato": later("a tomato"),
    "onion": later("an onion"),
    "pickle": later("a pickle"),
    "egg": later("an egg"),
    "mushroom": later("a mushroom"),
    "apple": later("an apple"),
    "hamburger": later("a hamburger"),
    "cheeseburger": later("a cheeseburger"),
    "double-burger": later("a double burger"),
    "chicken-burger": later("a chicken burger"),
    "salad": later("a salad"),
}
# Men and women by turns, as the faces are drawn.
GUESTS = (
    "Lajos", "Gizi", "Tibor", "Piroska", "Ernő", "Manci", "Dezső", "Lenke", "Gyula", "Aranka", "Vilmos",
    "Rozi", "Jenő", "Ibolya", "Kázmér", "Böbe", "Elemér", "Jolán", "Frici", "Etelka", "Rezső", "Mimi",
    "Ottó", "Olga", "Hugó", "Sarolta", "Alfonz", "Irma", "Ignác", "Emőke", "Taszi", "Vilma", "Oszkár",
    "Hédi", "Lipót", "Berta", "Aladár", "Lujza", "Tódor", "Matild", "Guszti", "Terka", "Rudi", "Amália",
    "Zénó", "Paula", "Arnold", "Szidi",
)  # fmt: skip


class Lexicon(narrator.Lexicon[Edition]):
    @cached_property
    def guest_numbers(self) -> dict[str, int]:
        return {guest: number for number, guest in enumerate(self.edition.guests)}

    def food(self, kind: str) -> str:
        return self.name(kind, FOOD)

    def cards(self, kind: str, count: int = 1) -> str:
        if count > 1:
            return self.voice.say("{count} × {food}", count=count, food=self.food(kind).lower())
        if kind in ONE_CARD and not self.own_name(kind):
            return self.voice.say(ONE_CARD[kind])
        return self.food(kind).lower()

    def all_cards(self, cards: Iterable[tuple[str, int]]) -> str:
        return self.voice.all_of(self.cards(kind, count) for kind, count in cards)

    def guest(self, guest: str) -> str:
        return self.own_name(guest) or GUESTS[self.guest_numbers[guest] % len(GUESTS)]

    def order(self, guest: str) -> str:
        return self.voice.all_of(self.cards(dish) for dish in self.edition.guests[guest])
