"""The box of Goals'n'money. Whatever the rules keep track of has a piece or a place in it."""

from tarsas.art import lettering
from tarsas.games.goals.art import Artist
from tarsas.games.goals.press.boards import HEIGHT, WIDTH, Boards
from tarsas.games.goals.press.cards import CARD, Cards
from tarsas.games.goals.press.supplies import STAMINAS
from tarsas.games.goals.rules import challenge, first_move, loans, result
from tarsas.games.goals.rules.edition import KINDS, Edition
from tarsas.games.goals.rules.victory import EXCHANGE
from tarsas.games.goals.words.lexicon import Lexicon
from tarsas.spec.kit import Box, Kit, Part, Piece, in_units
from tarsas.words.voice import Voice


def box(edition: Edition, voice: Voice, players: int) -> Box:
    say, words = voice.say, Lexicon(edition, voice)
    draw = Artist(edition, voice, ()).macros.of(
        "print_aid.html",
        lettering=lettering,
        challenge_rules=challenge,
        loan_rules=loans,
        result_rules=result,
        CARD=in_units(CARD),
        ENTRY_FEE=first_move.ENTRY_FEE,
        EXCHANGE=EXCHANGE["standard"],
        KINDS=KINDS,
        STAMINAS=STAMINAS,
    )
    cards = Cards(words, draw)
    parts = [
        *cards.decks(),
        *cards.small_cards(),
        *Boards(words, draw).all(players),
        Part(say("Player aid"), (WIDTH, HEIGHT), [Piece(draw("aid", *in_units((WIDTH, HEIGHT))))]),
        *cards.money(),
        *cards.markers(players),
    ]
    needs = say("Two dice, or better two for each side, and two pawns of one colour for each player.")
    return Box(parts, needs, _notes(voice), frozenset({"star-cards", "chance-cards"}))


def _notes(voice: Voice) -> list[tuple[str, str]]:
    say = voice.say
    return [
        (
            say("Your club"),
            say(
                "Take a club board, and the four club markers and two bet markers of its colour. Put the club "
                "markers on the yellow fields of their tracks. Keep your money, loan notes, stars and cards "
                "open beside the board, and your mission face down."
            ),
        ),
        (
            say("The pawns"),
            say(
                "One goes on field 0 of the victory track, and the other on START of the activity board. "
                "The pawns' column shows the round, and their rows who stands highest. "
                "Whoever moves first in a round holds the starter's disc."
            ),
        ),
        (
            say("Market"),
            say(
                "Shuffle the stars, the youths and the chance cards, and put each deck face down on its place. "
                "The stars for sale and the contracts lie face up. A contract stays there, since every club "
                "may sign it: move your marker. When a card goes back to a deck, shuffle the deck."
            ),
        ),
        (
            say("Money and cards"),
            say(
                "One player keeps the bank: the money, the loan notes, and the goal, teamwork and speed cards. "
                "A card with a number counts as that many. Change them freely, and if the bank runs out, "
                "write the amount on a slip of paper."
            ),
        ),
        (
            say("Star markers"),
            say(
                "To field a star, move the card forward, and put a marker of the same value on your shirt of "
                "the spot. Turn it so that the star's stamina is at the top: the yellow pointer then faces "
                "down for 0, left for 1, up for 2 and right for 3. "
                "The symbol on a shirt says whether attack or defence counts there, and so who may stand on it."
            ),
        ),
        (
            say("Bet markers"),
            say("Put your stake aside, and on it your marker with the shirt of the side that you back."),
        ),
        (
            say("The match"),
            say(
                "The ball lies beside the shirt that has it. A whistle marks a centre spot, and a target a shirt "
                "that may shoot. Move the step disc on before each pass or shot. For each goal in the two "
                "halves, put a goal card from the bank on that side of the scoreboard: only the winner keeps them."
            ),
        ),
        (
            say("Penalties"),
            say(
                "Put a disc on the scoreboard for each of the first kicks that scores, and turn a star's card "
                "sideways after their kick. The step disc counts the extra pairs."
            ),
        ),
    ]


KIT: Kit = box
