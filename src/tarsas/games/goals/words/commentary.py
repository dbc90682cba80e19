"""The events of a match, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.result import WINNINGS_PERCENT
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line
from tarsas.words.voice import later

PASSES = {
    "solid": later("{name} passes to {spot}."),
    "dotted": later("{name} spends a teamwork card and passes to {spot}."),
    "double": later("{name} spends a speed card and passes to {spot}."),
}
PERIODS = {
    "first-half": later("First half"),
    "second-half": later("Second half"),
    "golden-goal": later("Golden goal"),
    "penalties": later("Penalties"),
}


def tell_build_up(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.Challenged(seat, rival):
            return Line(say("{name} challenges {rival}.", name=names[seat], rival=names[rival]), seat)
        case events.Refused(seat, cash):
            return Line(say("{name} refuses, and pays {fee}.", name=names[seat], fee=dollars(-cash)), seat)
        case events.Compensated(seat, cash):
            return Line(
                say(
                    "{name} gets the {fee}, and must pick another rival.", name=names[seat], fee=dollars(cash)
                ),
                seat,
                "quiet",
            )
        case events.MatchSet(dark, light):
            return Line(
                say("Match: {dark} (dark) against {light} (light)", dark=names[dark], light=names[light]),
                None,
                "heading",
            )
        case events.Placed(seat, star, spot):
            return Line(
                say(
                    "{name} places {star}: {spot}.",
                    name=names[seat],
                    star=words.star(star),
                    spot=words.spot(spot),
                ),
                seat,
                "quiet",
            )
        case events.BetMade(seat, on, stake):
            return Line(
                say(
                    "{name} bets {stake} that {club} wins.",
                    name=names[seat],
                    stake=dollars(stake),
                    club=names[on],
                ),
                seat,
            )
    return None


def tell_play(event: Event, words: Lexicon) -> Line | None:
    say, names = words.voice.say, words.voice.names
    match event:
        case events.KickedOff(seat, spot):
            return Line(
                say("{name} kicks off on {spot}.", name=names[seat], spot=words.spot(spot)), seat, "quiet"
            )
        case events.Passed(seat, target, line):
            return Line(say(PASSES[line], name=names[seat], spot=words.spot(target)), seat, "quiet")
        case events.Shot(seat):
            return Line(say("{name} shoots!", name=names[seat]), seat)
        case events.PenaltyTaken(seat, _, True):
            return Line(say("{name} takes a penalty; only the dice count now.", name=names[seat]), seat)
        case events.PenaltyTaken(seat, None):
            return Line(
                say("{name} has no star left, so a plain player takes the penalty.", name=names[seat]), seat
            )
        case events.PenaltyTaken(seat, str(star)):
            return Line(
                say("{name} sends {star} to take the penalty.", name=names[seat], star=words.star(star)), seat
            )
        case events.Rolled():
            return Line(_roll(event, words), event.seat, "quiet")
        case events.Rerolled(seat):
            return Line(say("{name} uses stamina to roll again.", name=names[seat]), seat, "quiet")
        case events.Kept(seat, total):
            return Line(say("{name} keeps {total}.", name=names[seat], total=total), seat, "quiet")
        case events.DuelDecided():
            return _duel(event, words)
        case events.Scored(seat, None):
            return Line(say("Golden goal! {name} scores.", name=names[seat]), seat, "big")
        case events.Scored(seat, (dark, light)):
            return Line(
                say("Goal! {name} makes it {dark}–{light}.", name=names[seat], dark=dark, light=light),
                seat,
                "big",
            )
        case events.PeriodBegan(period):
            return Line(say(PERIODS[period]), None, "heading")
    return None


def _roll(event: events.Rolled, words: Lexicon) -> str:
    say, player = words.voice.say, event.player
    terms = [str(pips) for pips in event.dice]
    if player.skill:
        terms.append(say("{figure} {source}", figure=player.level, source=words.stat(player.skill).lower()))
    if player.star and player.value:
        terms.append(say("{figure} {source}", figure=player.value, source=words.surname(player.star)))
    return say(
        "{name} rolls {terms} = {total}.",
        name=words.voice.names[event.seat],
        terms=" + ".join(terms),
        total=event.total,
    )


def _duel(event: events.DuelDecided, words: Lexicon) -> Line:
    ours, theirs = event.totals
    if event.kind == "pass" and ours == theirs:
        text = later("{ours} each: a tie favours the passer, so {name} keeps the ball.")
    elif event.kind == "pass":
        text = (
            later("{ours} beats {theirs}: {name} keeps the ball.")
            if event.striker_won
            else later("{theirs} beats {ours}: {name} wins the ball.")
        )
    elif ours == theirs:
        text = later("{ours} each: a tie favours the keeper, so {name} saves.")
    else:
        text = (
            later("{ours} beats {theirs}: {name} finds the net.")
            if event.striker_won
            else later("{theirs} beats {ours}: {name} saves.")
        )
    seat = event.striker if event.striker_won else event.rival
    return Line(words.voice.say(text, ours=ours, theirs=theirs, name=words.voice.names[seat]), seat)


def tell_result(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    say, names, dollars = voice.say, voice.names, voice.dollars
    match event:
        case events.MatchWon():
            return Line(_result(event, words), event.seat, "big")
        case events.BetSettled(seat, cash, stake, True):
            return Line(
                say(
                    "{name} wins the bet: {percent}% of {stake}, to the nearest thousand = {sum}.",
                    name=names[seat],
                    percent=WINNINGS_PERCENT,
                    stake=dollars(stake),
                    sum=dollars(cash, signed=True),
                ),
                seat,
                "sum",
            )
        case events.BetSettled(seat, cash, stake):
            return Line(
                say(
                    "{name} loses the bet: half of {stake}, rounded up = {sum}.",
                    name=names[seat],
                    stake=dollars(stake),
                    sum=dollars(cash),
                ),
                seat,
                "sum",
            )
        case events.Tired(seats):
            return Line(
                say(
                    "{names} each lose a level of attack and of defence.",
                    names=voice.players(seats),
                ),
                None,
                "quiet",
            )
    return None


def _result(event: events.MatchWon, words: Lexicon) -> str:
    voice = words.voice
    values = {
        "name": voice.names[event.seat],
        "loser": voice.names[event.loser],
        "score": "{}–{}".format(*event.goals),
    }
    cards = voice.count("{n} goal card", "{n} goal cards", event.goal_cards)
    if event.period == "penalties":
        kicks = "{}–{}".format(*event.penalties)
        return voice.say(
            "After {score}, {name} beats {loser} {kicks} on penalties, and takes {cards}.",
            kicks=kicks,
            cards=cards,
            **values,
        )
    if event.period == "golden-goal":
        return voice.say(
            "After {score}, {name} beats {loser} with a golden goal, and takes {cards}.",
            cards=cards,
            **values,
        )
    return voice.say("{name} beats {loser} {score}, and takes {cards}.", cards=cards, **values)
