"""The kinds of field on the activity board."""

from typing import Literal, get_args

Kind = Literal[
    "match", "bank", "teamwork", "speed", "attack", "defence", "camp", "youth", "chance",
    "joker", "tv", "income", "stadium", "purchase", "auction", "transfer", "sale", "contract",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)

LEVELS = ("attack", "defence")
SKILLS = (*LEVELS, "speed", "teamwork")
