"""What `medium` cares about. Sums are in cards: 1 is what an average card earns when it is served.

Tuned by self-play with `python benchmarks/tune_burger.py`.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # The share of a guest's price that a whole order in hand is worth, and what each missing card leaves.
    in_hand: float = 0.75
    card_missing: float = 0.78
    # How steeply the race for a guest goes to whoever lacks fewer cards.
    race: float = 0.6
    # What is left of an order's worth by a call still to be made, and by each guest ahead in the queue.
    uncalled: float = 0.85
    guest_ahead: float = 0.75
    # What a guest on J, one call from walking out, has lost. The rows before it lose much less.
    last_row: float = 0.45
    # How much each further order counts beside the one before, and a card that is in no plan.
    next_order: float = 0.75
    spare_card: float = 0.08
    # What a turn's delay leaves of a gain.
    delay: float = 0.8
    # What comes after each kind of move, as a share of the best card's gain.
    after_card: float = 1.0
    after_serving: float = 1.3
    after_meeting: float = 1.2
    # The rivals' loss beside one's own gain, and how much more it counts with a safe lead.
    rivalry: float = 0.9
    lead: float = 0.5
    # The loss of a pawn that is sent to STOP, for each turn that it can expect to lose.
    turn_on_stop: float = 0.3
    # The fear of standing in a rival's reach, and the hope that a rival stays to be met.
    caution: float = 0.4
    pursuit: float = 0.4
    # Added to every call, so that a game moves on when nothing better offers.
    impatience: float = 0.02


WEIGHTS = Weights()
