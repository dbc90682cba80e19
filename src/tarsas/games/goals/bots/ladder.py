"""The opponents of Goals'n'money. `python benchmarks/opponents.py` measures their steps and ratings."""

from tarsas.core.game import Game
from tarsas.games.goals.bots import habits
from tarsas.games.goals.rules.state import State
from tarsas.spec.bots import Ladder, Opponent
from tarsas.words.voice import later


def _spell(game: Game[State]) -> object:
    """A round's auction, loan and field are one plan. On the pitch, each step is one."""
    state = game.state
    return state.round, state.match.step if state.match else None


LADDER = Ladder(
    (
        Opponent(
            "fan",
            "Drukker Dani",
            later("the fan"),
            later("He would rather play a match than train for one, and takes on anybody."),
            face=10,
            skill=1,
            rating=600,
            habit=habits.eager,
        ),
        Opponent(
            "saver",
            "Persely Piri",
            later("the saver"),
            later("She loves a field that pays, and counts her money while others buy stars."),
            face=31,
            skill=1.47,
            rating=660,
            habit=habits.fond_of("collect"),
        ),
        Opponent(
            "gambler",
            "Tuti Tibi",
            later("the gambler"),
            later("He has a third of his cash on every match."),
            face=82,
            skill=1.41,
            rating=840,
            habit=habits.gambling,
        ),
        Opponent(
            "youth-coach",
            "Palánta Paula",
            later("the youth coach"),
            later("She brings up her own players, and never walks past the youth team."),
            face=19,
            skill=1.64,
            rating=980,
            habit=habits.fond_of("recruit"),
        ),
        Opponent(
            "builder",
            "Beton Béni",
            later("the builder"),
            later("First the stadium, then the team: he means to outspend you in the end."),
            face=56,
            skill=1.92,
            rating=1130,
            habit=habits.fond_of("build"),
        ),
        Opponent(
            "early-bird",
            "Korán Kati",
            later("the early bird"),
            later("She bids for the first move in every round that she can afford."),
            face=79,
            skill=2.34,
            rating=1300,
            habit=habits.early,
        ),
        Opponent(
            "agent",
            "Sztár Szabi",
            later("the agent"),
            later("He cannot see a star on the market without buying it."),
            face=40,
            skill=2.73,
            rating=1460,
            habit=habits.fond_of("buy"),
        ),
        Opponent(
            "mastermind",
            "Aranka",
            later("the mastermind"),
            later("She knows the odds of every pass. Nobody in the league is stronger."),
            face=67,
            skill=3,
            rating=1590,
        ),
    ),
    _spell,
    {"random": 100, "easy": 720, "medium": 1260, "expert": 1590},
)
