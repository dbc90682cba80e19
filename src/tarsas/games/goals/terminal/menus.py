"""The numbered moves of each decision. They are the page's own controls, less what needs a pointer."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from tarsas.art.controls import Group
from tarsas.art.palette import COLOURS
from tarsas.art.scene import Moment
from tarsas.core.moves import SKIP, Amounts, word_of
from tarsas.games.goals.art import Artist
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.match_controls import placeable
from tarsas.games.goals.art.teams import bonuses
from tarsas.games.goals.orders import occasion
from tarsas.games.goals.rules import training
from tarsas.games.goals.rules.edition import Edition
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.rules.result import losses, winnings
from tarsas.games.goals.words.guide import offer
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.terminal import Choice, Menu, Sight
from tarsas.words.voice import Voice

# The sums on offer, by how many thousands they are above the least. Any other can be typed.
RAISES = (0, 1, 2, 5)
STAKES = (0, 3, 8)


@lru_cache(maxsize=1)
def _artist(edition: Edition, voice: Voice) -> Artist:
    return Artist(edition, voice, list(COLOURS)[: len(voice.names)])


def menu(sight: Sight) -> Menu:
    artist, seats = _artist(sight.edition, sight.voice), len(sight.voice.names)
    moment = Moment(
        sight.view,
        sight.seat,
        frozenset({sight.seat}),
        (False,) * seats,
        legal=sight.legal,
        draft=sight.draft,
    )
    bar = artist.controls(moment, sight.seat)
    buttons = [button for part in bar.parts if isinstance(part, Group) for button in part.buttons]
    d = Decision(Lexicon(sight.edition, sight.voice), artist, moment, sight.seat)
    choices = [_with_terms(Choice(it.title, it.move, it.detail), d) for it in buttons if it.move]
    found = Menu(bar.prompt, bar.hint, choices)
    if d.phase in OWN_WAYS:
        found = OWN_WAYS[d.phase](found, d)
    return replace(found, choices=[*found.choices, *_orders(d)])


def _with_terms(choice: Choice, d: Decision) -> Choice:
    """What a page has on a star's card, or over a row of buttons."""
    match (choice.move or "").split():
        case ["buy", star]:
            terms = f"{d.dollars(d.edition.stars[star].price)}, {_wage(star, d)}"
        case ["sell", star]:
            terms = _wage(star, d)
        case ["borrow", _] if d.phase == "borrow-or-go":
            terms = d.say("double notes")
        case _:
            return choice
    return replace(choice, detail="; ".join(filter(None, [terms, choice.detail])))


def _wage(star: str, d: Decision) -> str:
    return d.say("wage {sum}", sum=d.dollars(d.edition.footballers[star].wage))


def _orders(d: Decision) -> Iterator[Choice]:
    match, now = d.view["match"], occasion(d.view["round"], len(d.view["moved"]))
    if d.phase == "lineup" and set(d.view["played_last"]) & set(placeable(d.legal)):
        yield Choice(d.say("My last line-up"), order=f"same_lineup_in={now}")
    if match and d.seat in (match["dark"], match["light"]):
        yield Choice(d.say("Play this match for me"), order=f"play_for_me_in={now}")


def _go(menu: Menu, d: Decision) -> Menu:
    """Taken fields stay in the list, so that each number is the field's row."""
    fields = [
        Choice(d.words.field(kind), f"go {row}", offer(kind, d.words, d.club))
        for row, kind in enumerate(d.edition.column(d.view["round"]), 1)
    ]
    loans = [choice for choice in menu.choices if str(choice.move).startswith("borrow")]
    return replace(menu, choices=[*fields, *loans])


def _camp(menu: Menu, d: Decision) -> Menu:
    courses = [
        Choice(
            d.voice.all_of(d.words.change(*gain) for gain in training.gains(move)).capitalize(),
            move,
            d.priced(training.price(d.edition, move)),
        )
        for move in d.legal
        if move != SKIP
    ]
    return replace(menu, choices=[*courses, *_skip(menu)])


def _joker(menu: Menu, d: Decision) -> Menu:
    kinds = [
        choice
        if choice.move == SKIP
        else replace(choice, detail=offer(word_of(str(choice.move)), d.words, d.club))
        for choice in menu.choices
    ]
    return replace(menu, choices=kinds)


def _skip(menu: Menu) -> list[Choice]:
    return [choice for choice in menu.choices if choice.move == SKIP]


def _some_sums(d: Decision, steps: tuple[int, ...]) -> list[int]:
    sums = d.sums()
    return [sums[step] for step in steps if step < len(sums)]


def _bid(menu: Menu, d: Decision) -> Menu:
    note, wage = menu.note, 0
    if star := d.view["lot"]:
        note, wage = f"{d.words.star_in_full(star)}, {_wage(star, d)}. {note}", d.edition.stars[star].wage
    bids = [
        Choice(d.say("Bid {sum}", sum=d.dollars(amount)), f"bid {amount}", d.aftermath(amount, -wage))
        for amount in _some_sums(d, RAISES)
    ]
    return replace(menu, note=note, choices=[*bids, *_skip(menu)])


def _bet(menu: Menu, d: Decision) -> Menu:
    assert isinstance(d.legal, Amounts)
    bets = [
        Choice(
            f"{d.say('Bet {sum}', sum=d.dollars(stake))} "
            + d.say("that {name} wins", name=d.names[d.view["match"][word_of(verb)]]),
            f"{verb} {stake}",
            d.say("Win {win}, or lose {lose}", win=d.dollars(winnings(stake)), lose=d.dollars(losses(stake))),
        )
        for verb in d.legal.verbs
        for stake in _some_sums(d, STAKES)
    ]
    return replace(menu, choices=[*_skip(menu), *bets])


def _lineup(menu: Menu, d: Decision) -> Menu:
    """The draft is the star that is to be placed. One who has a single post goes there at once."""
    stars = placeable(d.legal)
    posts = {star: [move for move in d.legal if move.startswith(f"place {star} ")] for star in stars}
    if star := d.draft or (stars[0] if len(stars) == 1 else ""):
        note = d.say("Pick a spot: {star}.", star=d.words.star_in_full(star))
        choices = [
            Choice(d.words.spot(word_of(move)), move, _duel_on(word_of(move), d)) for move in posts[star]
        ]
    else:
        note = d.say("Pick a star, and then a spot.")
        choices = [
            Choice(d.words.star_in_full(star), moves[0], d.words.spot(word_of(moves[0])))
            if len(moves) == 1
            else Choice(d.words.star_in_full(star), draft=star)
            for star, moves in posts.items()
        ]
    return replace(menu, note=note, choices=[*choices, *_skip(menu)])


def _own_side_first(d: Decision) -> tuple[str, ...]:
    return SIDES if d.view["match"]["dark"] == d.seat else SIDES[::-1]


def _duel_on(spot: str, d: Decision) -> str:
    added = bonuses(d.edition, d.view)
    ours, theirs = (added[side].get(spot) for side in _own_side_first(d))
    return "" if theirs is None else d.say("+{ours} against +{theirs}", ours=ours, theirs=theirs)


def _on_the_ball(menu: Menu, d: Decision) -> Menu:
    formation = d.edition.pitch.formations[SIDES.index(_own_side_first(d)[0])]
    spots = d.voice.one_of(map(d.words.spot, formation.shoots_from))
    return replace(menu, note=d.say("{name} shoots from {spots}.", name=d.name, spots=spots))


OWN_WAYS: dict[str, Callable[[Menu, Decision], Menu]] = {
    "go": _go,
    "borrow-or-go": _go,
    "camp": _camp,
    "joker": _joker,
    "first-move-bid": _bid,
    "star-bid": _bid,
    "bet": _bet,
    "lineup": _lineup,
    "kickoff": _on_the_ball,
    "step": _on_the_ball,
}
