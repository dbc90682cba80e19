"""How long `match_odds` takes for a match's first question and for the rest, by the cards that are held."""

import time
from random import Random

import tarsas

CARDS = (0, 3, 6, 10, 1000)


def at_kickoff(cards: int) -> tarsas.Game:
    club = {"cash": 0, "teamwork": cards, "speed": cards}
    position = {"round": 2, "players": [club | {"attack": 3}, club]}
    game = tarsas.new_game("goals", ["Anna", "Béla"], "reference", position=position)
    game.play("go 3")
    game.play("challenge 1")
    return game


def timed(game: tarsas.Game) -> float:
    began = time.process_time()
    tarsas.match_odds(game)
    return time.process_time() - began


def main() -> None:
    # Loads NumPy, which is not part of the question.
    tarsas.match_odds(at_kickoff(1))
    print("| cards of each kind, on each side | first answer, ms | the rest of the match, ms each |")
    print("|--:|--:|--:|")
    for cards in CARDS:
        game, rng, later = at_kickoff(cards), Random(1), []
        first = timed(game)
        while game.view(None)["match"]:
            later.append(timed(game))
            game.play(rng.choice(game.legal()))
        print(f"| {cards:,} | {1000 * first:.0f} | {1000 * sum(later) / len(later):.2f} |")


if __name__ == "__main__":
    main()
