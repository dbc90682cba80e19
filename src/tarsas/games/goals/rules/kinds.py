"""The kinds of field on the activity board, and what can be done on each.

Both lists are closed, so that mypy names whatever forgets a new kind or verb. What must know them all is a
table made by `each_kind`, or a `match` that ends in `assert_never`. The rest asks `allowing`.
"""

from typing import Generic, Literal, TypedDict, TypeVar, get_args

T = TypeVar("T")

FieldKind = Literal[
    "match", "bank", "teamwork", "speed", "attack", "defence", "camp", "youth", "chance",
    "joker", "tv", "income", "stadium", "purchase", "auction", "transfer", "sale", "contract",
]  # fmt: skip
KINDS: tuple[FieldKind, ...] = get_args(FieldKind)
# Each kind of field is a phase of that name.
KIND_OF_PHASE: dict[str, FieldKind] = {kind: kind for kind in KINDS}

# The first word of a move that uses a field, by what follows it.
BareVerb = Literal["collect", "build", "draw", "recruit", "auction"]
VerbWithWord = Literal["as", "buy", "sell"]
VerbWithNumber = Literal["borrow", "sign", "challenge"]
Verb = Literal[BareVerb, VerbWithWord, VerbWithNumber, "train"]
VERB_OF_WORD: dict[str, Verb] = {verb: verb for verb in get_args(Verb)}

LEVELS = ("attack", "defence")
SKILLS = (*LEVELS, "speed", "teamwork")


class EachKind(TypedDict, Generic[T]):
    match: T
    bank: T
    teamwork: T
    speed: T
    attack: T
    defence: T
    camp: T
    youth: T
    chance: T
    joker: T
    tv: T
    income: T
    stadium: T
    purchase: T
    auction: T
    transfer: T
    sale: T
    contract: T


def each_kind(table: EachKind[T]) -> dict[str, T]:
    """A table that is sure to be complete, to be read by kind or by phase."""
    return {kind: table[kind] for kind in KINDS}


VERBS: dict[str, tuple[Verb, ...]] = each_kind({
    "match": ("challenge",), "bank": ("borrow",), "teamwork": ("train",), "speed": ("train",),
    "attack": ("train",), "defence": ("train",), "camp": ("train",), "youth": ("recruit",),
    "chance": ("draw",), "joker": ("as",), "tv": ("collect",), "income": ("collect",),
    "stadium": ("build", "collect"), "purchase": ("buy",), "auction": ("auction",),
    "transfer": ("auction", "buy"), "sale": ("sell",), "contract": ("sign",),
})  # fmt: skip
# A camp that is named for a skill teaches that one, and any other teaches all.
TEACHES: dict[str, tuple[str, ...]] = {
    kind: (kind,) if kind in SKILLS else SKILLS for kind in KINDS if "train" in VERBS[kind]
}


def verb_of(move: str) -> Verb | None:
    """None for `skip`, and for the moves that no field offers."""
    return VERB_OF_WORD.get(move.partition(" ")[0])


def allowing(*verbs: Verb) -> frozenset[str]:
    """The kinds of field on which any of these can be done, the joker among them."""
    return frozenset(kind for kind in KINDS if {*verbs, "as"}.intersection(VERBS[kind]))


def teaching(skill: str) -> frozenset[str]:
    """The kinds of field on which this can be trained, the joker among them."""
    return allowing("as").union(kind for kind in TEACHES if skill in TEACHES[kind])


MATCH_FIELDS = allowing("challenge")
