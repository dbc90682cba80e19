"""The events of the victory track, as sentences."""

from tarsas.core.events import Event
from tarsas.games.goals.rules import events
from tarsas.games.goals.rules.contents import MISSION_FIELD
from tarsas.games.goals.rules.victory import MISSION_LEADS_TO
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.words.narrator import Line
from tarsas.words.voice import later


def tell(event: Event, words: Lexicon) -> Line | None:
    voice = words.voice
    match event:
        case events.Redeemed(seat, cards, fields):
            return Line(
                voice.count(
                    "{name} hands in {cards} goal cards for {n} more field.",
                    "{name} hands in {cards} goal cards for {n} more fields.",
                    fields,
                    name=voice.names[seat],
                    cards=cards,
                ),
                seat,
            )
        case events.Advanced():
            return _advance(event, words)
        case events.MissionChecked():
            return Line(_mission_check(event, words), event.seat, "big")
    return None


def _advance(event: events.Advanced, words: Lexicon) -> Line:
    if not event.instalment:
        message = later("{name} steps on victory field {field}, which pays {net}.")
    elif not event.cash:
        message = later("{name} steps on victory field {field}, but the {due} instalment eats up its {pay}.")
    else:
        message = later("{name} steps on victory field {field}: {pay} − {due} instalment = {net}.")
    pay, due, net = map(words.voice.dollars, (event.pay, event.instalment, event.cash))
    return words.log(message, event.seat, "sum", field=event.field, pay=pay, due=due, net=net)


def _mission_check(event: events.MissionChecked, words: Lexicon) -> str:
    voice, mission = words.voice, event.mission and words.mission(event.mission)
    if mission is None:
        message = later("{name} has no mission, and stays on field {field}.")
    elif event.met:
        message = later("{name} has met the mission {mission}, and jumps to field {field}!")
    else:
        message = later("{name} has not met the mission {mission}, and stays on field {field}.")
    field = MISSION_LEADS_TO if event.met else MISSION_FIELD
    text = voice.say(message, name=voice.names[event.seat], mission=mission, field=field)
    if event.steps_lost:
        text += " " + voice.count("{n} step is lost.", "{n} steps are lost.", event.steps_lost)
    return text
