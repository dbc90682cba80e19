"""How the printed parts keep track of what the screen would."""

from tarsas.words.voice import later

NOTES = {
    later("Your club"): later(
        "Take a club board, and the four club markers and two bet markers of its colour. Put the "
        "club markers on the bold yellow fields of their tracks. Keep your money, loan notes, "
        "stars and cards open beside the board, and your mission face down."
    ),
    later("The pawns"): later(
        "One goes on field 0 of the victory track, and the other on START of the activity board. The "
        "pawns' column shows the round, and their rows who stands highest. Whoever moves first in a "
        "round holds the starter's disc."
    ),
    later("Market"): later(
        "Shuffle the stars, the youths and the chance cards, and put each deck face down on its "
        "place. The stars for sale and the contracts lie face up. A contract stays there, since "
        "every club may sign it: move your marker. When a card goes back to a deck, shuffle the "
        "deck."
    ),
    later("Money and cards"): later(
        "One player keeps the supply: the money, the loan notes, and the goal, teamwork and speed "
        "cards. A card with a number counts as that many. Change them freely, and if the supply runs "
        "out, write the amount on a slip of paper."
    ),
    later("Star markers"): later(
        "To field a star, move the card forward, and put a marker of the same value on your shirt of "
        "the spot. Turn it so that the star's stamina is at the top: the yellow pointer then faces "
        "down for 0, left for 1, up for 2 and right for 3. The symbol on a shirt says whether attack "
        "or defence counts there, and so who may stand on it."
    ),
    later("The match"): later(
        "The ball lies beside the shirt that has it. A whistle marks a centre spot, and a small goal "
        "a shirt that may shoot. Move the step disc on before each pass or shot. For each goal in "
        "the two halves, put a goal card from the supply on that side of the scoreboard: only the "
        "winner keeps them."
    ),
    later("Bet markers"): later(
        "Put your stake aside, and on it your marker with the shirt of the side that you back."
    ),
    later("Penalties"): later(
        "Put a disc on the scoreboard for each of the first kicks that scores, and turn a star's "
        "card sideways after their kick. The step disc counts the extra pairs."
    ),
}
