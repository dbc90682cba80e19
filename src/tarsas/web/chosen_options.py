"""A table's options in words, for its lobby and its rules page."""

from tarsas.core.editions import Edition
from tarsas.core.models import parse
from tarsas.spec import GameSpec
from tarsas.words.voice import Voice


def chosen_options(spec: GameSpec, edition: Edition, options: object, voice: Voice) -> list[tuple[str, str]]:
    """Each one's title and value. An option that was left unset has its first value."""
    settings = parse(spec.rules.options, options, "options")
    return [
        (option.title, dict(option.choices).get(getattr(settings, option.key), option.choices[0][1]))
        for option in spec.narrator(edition, voice).options()
    ]
