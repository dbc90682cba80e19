"""The dice and decks of Goals'n'money, for a real table."""

from tarsas.core.draws import Draw
from tarsas.core.game import Game
from tarsas.games.goals.rules.state import State


def next_draw(game: Game[State]) -> Draw:
    state = game.state
    match state.phase:
        case "roll":
            return Draw("dice", state.playing.seats[state.playing.side])
        case "mission":
            return Draw("secret", [club.mission for club in state.clubs].index(None))
        case "chance-card" | "youth-card":
            return Draw("card", state.turn)
    return Draw("card")
