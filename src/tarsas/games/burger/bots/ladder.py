"""The opponents of Kocka Burger. `python benchmarks/opponents.py` measures their steps and ratings."""

from tarsas.core.game import Game
from tarsas.games.burger.bots import habits
from tarsas.games.burger.rules.state import State
from tarsas.spec.bots import Ladder, Opponent
from tarsas.words.voice import later


def _spell(game: Game[State]) -> object:
    """A plan lasts until a guest is called or served."""
    return [tuple(queue) for queue in game.state.queues]


LADDER = Ladder(
    (
        Opponent(
            "trainee",
            "Panni",
            later("the trainee"),
            later("It is her first day. She minds one guest at a time, and would never take your cards."),
            face=7,
            skill=1.57,
            rating=600,
            habit=habits.gentle,
        ),
        Opponent(
            "bell-ringer",
            "Csengő Csabi",
            later("the bell-ringer"),
            later("He cannot bear an empty till, so he calls guests long before their food is ready."),
            face=46,
            skill=1.23,
            rating=760,
            habit=habits.ringing,
        ),
        Opponent(
            "hoarder",
            "Hörcsög Hanna",
            later("the hoarder"),
            later("She picks up every card that she passes, in case someone orders it later."),
            face=13,
            skill=1.33,
            rating=940,
            habit=habits.hoarding,
        ),
        Opponent(
            "trader",
            "Csere Feri",
            later("the trader"),
            later("He is forever back at START, trading two cards for the one that he needs."),
            face=6,
            skill=1.65,
            rating=1110,
            habit=habits.trading,
        ),
        Opponent(
            "thief",
            "Szarka Sári",
            later("the thief"),
            later("If she can reach you, she will, and your best card goes with her."),
            face=93,
            skill=1.72,
            rating=1250,
            habit=habits.thieving,
        ),
        Opponent(
            "bouncer",
            "Stop Tóbi",
            later("the bouncer"),
            later("Stand in his way, and you are sent to STOP."),
            face=12,
            skill=2.3,
            rating=1380,
            habit=habits.bouncing,
        ),
        Opponent(
            "gourmet",
            "Ínyenc Ilka",
            later("the gourmet"),
            later("She goes for the longest orders, and usually gets them."),
            face=47,
            skill=2.53,
            rating=1560,
            habit=habits.aiming_high,
        ),
        Opponent(
            "chef",
            "Gusztáv",
            later("the head chef"),
            later("He sees every roll coming. Nobody in the kitchen is stronger."),
            face=30,
            skill=3,
            rating=1720,
        ),
    ),
    _spell,
    {"random": 100, "easy": 670, "medium": 1400, "expert": 1720},
)
