"""The bar for each decision round a match: the challenge, the line-ups, the bets and the goal cards."""

from collections.abc import Callable, Sequence

from tarsas.art.coaching import percent
from tarsas.art.controls import Bar, Button, Group
from tarsas.core.moves import SKIP
from tarsas.games.goals.art.decision import Decision
from tarsas.games.goals.art.field_controls import rivals, strength
from tarsas.games.goals.rules.challenge import REFUSAL_FEE
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.loans import forced_loan
from tarsas.games.goals.rules.money import Money
from tarsas.games.goals.rules.pitch import SIDES
from tarsas.games.goals.rules.result import expected_gain, losses, winnings
from tarsas.games.goals.rules.victory import EXCHANGE, MISSION_LEADS_TO


def answer(d: Decision) -> Bar:
    challenger = d.view["turn"]
    cost = d.say("pay {name} {fee}", name=d.names[challenger], fee=d.dollars(REFUSAL_FEE))
    if loan := forced_loan(d.club.cash - REFUSAL_FEE):
        cost = d.say("{cost}, with a forced loan of {loan}", cost=cost, loan=d.dollars(loan))
    return d.bar(
        d.say("{name}, {rival} challenges you", name=d.name, rival=d.names[challenger]),
        d.say("Theirs: {theirs}. Yours: {ours}.", theirs=strength(d, challenger), ours=strength(d, d.seat)),
        Group((d.button(d.say("Play"), "accept", main=True), d.button(d.say("Refuse"), "refuse", cost))),
        symbol="whistle",
    )


def challenge_another(d: Decision) -> Bar:
    hint = d.say("{name} refused. The next one must play.", name=d.names[d.view["challenged"]])
    return d.bar(d.say("{name}, pick another rival", name=d.name), hint, *rivals(d), symbol="match")


def placeable(legal: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(move.split()[1] for move in legal if move != SKIP))


def star_in_hand(legal: Sequence[str], draft: str) -> str:
    """The draft is the star that is to be placed; at first it is the first that can be."""
    stars = placeable(legal)
    return draft if draft in stars else stars[0]


def lineup(d: Decision) -> Bar:
    chosen = star_in_hand(d.legal, d.draft)
    cards = tuple(
        Button(
            d.words.star_in_full(star),
            draft=star,
            picture=d.cached("star_card", star),
            look="chosen" if star == chosen else "plain",
        )
        for star in placeable(d.legal)
    )
    return d.bar(
        d.say("{name}, place a star", name=d.name),
        d.say("Pick a glowing spot for {star}, or another card first.", star=d.words.star(chosen)),
        Group(cards, layout="cards"),
        *d.orders(
            *(
                [(d.say("My last line-up"), "same_lineup_in={now}")]
                if set(d.view["played_last"]) & set(placeable(d.legal))
                else []
            ),
            d.play_for_me(),
        ),
        Group((d.skip(d.say("Leave the rest on the bench")),)),
    )


def bet(d: Decision) -> Bar:
    """The draft is the side and the stake."""
    match, stake = d.view["match"], d.amount()
    sides = [side for side in SIDES if f"bet {side} {stake}" in d.legal]
    side = next((side for side in sides if d.draft.startswith(side)), sides[0])
    choice = Group(
        tuple(
            Button(
                d.names[match[other]],
                None,
                f"{other} {stake}",
                "",
                d.cached("shirt_icon", other),
                "chosen" if other == side else "plain",
                chance=None if (chance := _chance_of(d, other)) is None else percent(chance),
            )
            for other in sides
        )
    )
    outcome = d.say(
        "Win {win}, or lose {lose}", win=d.dollars(winnings(stake)), lose=d.dollars(losses(stake))
    )
    confirm = d.button(
        d.say("Bet {sum}", sum=d.dollars(stake)),
        f"bet {side} {stake}",
        d.say("that {name} wins", name=d.names[match[side]]),
        main=True,
    )
    return d.bar(
        d.say("{name}, a bet?", name=d.name),
        d.say("Pick the winner and a stake.") if len(sides) > 1 else d.say("You may bet only on yourself."),
        *([choice] if len(sides) > 1 else []),
        d.stepper(outcome, f"{side} ", _expected_gain(d, side, stake)),
        Group((confirm, d.skip(d.say("No bet")))),
        symbol="bet",
    )


def _chance_of(d: Decision, side: str) -> float | None:
    if d.outlook is None or d.outlook.chance is None:
        return None
    return d.outlook.of(d.view["match"][side], d.outlook.chance)


def _expected_gain(d: Decision, side: str, stake: Money) -> str:
    if (chance := _chance_of(d, side)) is None:
        return ""
    gain = int(round(expected_gain(stake, chance), -2))
    return d.say(
        "Expected gain: {gain}, as it wins {chance}% of the time",
        gain=d.dollars(gain, signed=True),
        chance=percent(chance),
    )


def redeem(d: Decision) -> Bar:
    buttons = [
        d.button(
            d.say("Hand in {cards} goal cards", cards=cards),
            f"redeem {cards}",
            _leads_to(d, 1 + more),
            "goal_cards",
        )
        for cards, more in EXCHANGE[d.view["exchange"]].items()
    ]
    buttons.append(d.button(d.say("Keep the cards"), SKIP, _leads_to(d, 1), "victory"))
    hint = d.voice.count("You have {n} goal card.", "You have {n} goal cards.", d.club.goal_cards)
    return d.bar(
        d.say("{name}, you won! Go further?", name=d.name),
        hint,
        Group(tuple(buttons), layout="list"),
        symbol="cup",
    )


def _leads_to(d: Decision, steps: int) -> str:
    """Both outcomes of the mission are given, since others may be looking at this screen."""
    start, target = d.club.victory, d.view["target"]
    if not start < MISSION_FIELD <= start + steps:
        return d.say("to field {field}", field=min(start + steps, target))
    further = min(start + steps + MISSION_LEADS_TO - MISSION_FIELD, target)
    text = d.say(
        "to field {met} if your mission is met, or else only to {unmet}", met=further, unmet=MISSION_FIELD
    )
    lost = start + steps - MISSION_FIELD
    return text + (d.voice.count(", losing {n} step", ", losing {n} steps", lost) if lost else "")


BARS: dict[str, Callable[[Decision], Bar]] = {
    "answer": answer,
    "challenge-another": challenge_another,
    "lineup": lineup,
    "bet": bet,
    "redeem": redeem,
}
